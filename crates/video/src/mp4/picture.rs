//! The canvas as H.264 takes it: BT.709 planes with half-size colour, padded to a size it accepts.

use openh264::formats::YUVSource;

use crate::canvas::Canvas;
use crate::yuv::Matrix;

/// OpenH264 refuses anything smaller than a macroblock.
const SMALLEST_SIDE: u32 = 16;

pub(super) struct Picture {
    width: usize,
    height: usize,
    matrix: Matrix,
    luma: Vec<u8>,
    cb: Vec<u8>,
    cr: Vec<u8>,
}

impl Picture {
    pub fn new(width: u32, height: u32) -> Picture {
        let [width, height] =
            [width, height].map(|side| side.next_multiple_of(2).max(SMALLEST_SIDE) as usize);
        let [luma, cb, cr] = [1, 4, 4].map(|share| vec![0; width * height / share]);
        Picture { width, height, matrix: Matrix::new(0.2126, 0.0722), luma, cb, cr }
    }

    pub fn size(&self) -> [u16; 2] {
        [self.width as u16, self.height as u16]
    }

    pub fn repaint(&mut self, canvas: &Canvas) {
        let whole = canvas.whole();
        // The padding repeats the last row and column, so it changes when they do.
        let blocks = |changed: std::ops::Range<usize>, side: u32, padded: usize| {
            let end = if changed.end == side as usize { padded } else { changed.end };
            changed.start / 2..end.div_ceil(2)
        };
        // The two rows of a block mostly change alike, so their spans are merged, and each block is done once.
        let mut runs = Vec::new();
        for pair in canvas.spans().chunk_by(|a, b| a.y / 2 == b.y / 2) {
            runs.extend(pair.iter().map(|span| blocks(span.columns(), whole.width, self.width)));
            runs.sort_unstable_by_key(|run| run.start);
            let (y, mut done) = (pair[0].y as usize, 0);
            for run in runs.drain(..) {
                for row in blocks(y..y + 1, whole.height, self.height) {
                    (run.start.max(done)..run.end)
                        .for_each(|column| self.repaint_block(canvas, column, row));
                }
                done = done.max(run.end);
            }
        }
    }

    /// A block is the 2x2 pixels that share a colour sample.
    fn repaint_block(&mut self, canvas: &Canvas, column: usize, row: usize) {
        let whole = canvas.whole();
        let (last_x, last_y) = (whole.width as usize - 1, whole.height as usize - 1);
        let (mut cb_sum, mut cr_sum) = (0, 0);
        for y in [2 * row, 2 * row + 1] {
            for x in [2 * column, 2 * column + 1] {
                let [luma, cb, cr] =
                    self.matrix.convert(canvas.colour(x.min(last_x), y.min(last_y)));
                self.luma[y * self.width + x] = luma;
                cb_sum += u16::from(cb);
                cr_sum += u16::from(cr);
            }
        }
        let at = row * self.width / 2 + column;
        [self.cb[at], self.cr[at]] = [cb_sum, cr_sum].map(|sum| ((sum + 2) / 4) as u8);
    }
}

impl YUVSource for Picture {
    fn dimensions(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    fn strides(&self) -> (usize, usize, usize) {
        (self.width, self.width / 2, self.width / 2)
    }

    fn y(&self) -> &[u8] {
        &self.luma
    }

    fn u(&self) -> &[u8] {
        &self.cb
    }

    fn v(&self) -> &[u8] {
        &self.cr
    }
}
