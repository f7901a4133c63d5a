//! The current frame and exactly where it differs from the last. A caller's frame is checked and
//! compared here once, so no encoder does either.

use std::ops::Range;

use crate::{Error, Rect, Spec};

/// Part of a row whose first and last pixels changed. It may bridge a few that did not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub y: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn columns(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(crate) struct Canvas {
    width: u32,
    height: u32,
    depth: usize,
    palette: Option<Vec<[u8; 3]>>,
    /// Empty until the first frame.
    pixels: Vec<u8>,
    spans: Vec<Span>,
}

impl Canvas {
    pub fn new(spec: &Spec) -> Canvas {
        Canvas {
            width: spec.width,
            height: spec.height,
            depth: spec.depth(),
            palette: spec.palette.clone(),
            pixels: Vec::new(),
            spans: Vec::new(),
        }
    }

    /// Takes the next frame. One that is refused leaves the pixels as they were.
    pub fn update(&mut self, pixels: &[u8], changed: Rect) -> Result<(), Error> {
        let expected = self.width as usize * self.height as usize * self.depth;
        if pixels.len() != expected {
            return Err(Error::FrameLength { expected, actual: pixels.len() });
        }
        self.spans.clear();
        if self.is_blank() {
            self.check_indices(pixels)?;
            self.pixels = pixels.to_vec();
            self.spans.extend((0..self.height).rev().map(|y| Span {
                y,
                start: 0,
                end: self.width,
            }));
        } else if !changed.is_empty() {
            if changed.x.saturating_add(changed.width) > self.width
                || changed.y.saturating_add(changed.height) > self.height
            {
                return Err(Error::RectOutside(changed));
            }
            self.find_spans(pixels, changed);
            for span in &self.spans {
                self.check_indices(&pixels[self.bytes(span.y as usize, span.columns())])?;
            }
            for span in &self.spans {
                let bytes = self.bytes(span.y as usize, span.columns());
                self.pixels[bytes.clone()].copy_from_slice(&pixels[bytes]);
            }
        }
        Ok(())
    }

    fn find_spans(&mut self, pixels: &[u8], changed: Rect) {
        let depth = self.depth as u32;
        for y in changed.rows().rev() {
            let bytes = self.bytes(y, changed.columns());
            let (old, new) = (&self.pixels[bytes.clone()], &pixels[bytes]);
            let mut from = 0;
            while let Some(found) = next_difference(old, new, from) {
                self.spans.push(Span {
                    y: y as u32,
                    start: changed.x + found.start as u32 / depth,
                    end: changed.x + (found.end as u32).div_ceil(depth),
                });
                from = found.end;
            }
        }
    }

    fn check_indices(&self, pixels: &[u8]) -> Result<(), Error> {
        let Some(palette) = &self.palette else { return Ok(()) };
        let index = pixels.iter().copied().fold(0, u8::max);
        if usize::from(index) >= palette.len() {
            return Err(Error::PaletteIndex { index, colours: palette.len() });
        }
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        self.pixels.is_empty()
    }

    pub fn whole(&self) -> Rect {
        Rect::sized(self.width, self.height)
    }

    /// Bytes a pixel.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Where part of a row lies in `pixels`.
    pub fn bytes(&self, y: usize, columns: Range<usize>) -> Range<usize> {
        let row = y * self.width as usize;
        (row + columns.start) * self.depth..(row + columns.end) * self.depth
    }

    pub fn row(&self, y: usize, columns: Range<usize>) -> &[u8] {
        &self.pixels[self.bytes(y, columns)]
    }

    pub fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        let pixel = y * self.width as usize + x;
        match &self.palette {
            Some(palette) => palette[usize::from(self.pixels[pixel])],
            None => self.pixels.as_chunks().0[pixel],
        }
    }

    /// What the last update changed: bottom row first, as AVI wants it, and left to right.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The smallest rectangle around what the last update changed.
    pub fn changed(&self) -> Rect {
        self.spans.iter().fold(Rect::default(), |so_far, &Span { y, start, end }| {
            so_far.union(Rect { x: start, y, width: end - start, height: 1 })
        })
    }
}

/// The next stretch of bytes that differ. It bridges gaps of under eight bytes, which cost about
/// as much to skip as to repeat.
fn next_difference(old: &[u8], new: &[u8], from: usize) -> Option<Range<usize>> {
    let start = from + equal_prefix(&old[from..], &new[from..]);
    if start == new.len() {
        return None;
    }
    let differing = words(&old[start..]).zip(words(&new[start..])).take_while(|(a, b)| a != b);
    let mut end = new.len().min(start + 8 * differing.count() + 8);
    while old[end - 1] == new[end - 1] {
        end -= 1;
    }
    Some(start..end)
}

/// How many leading bytes two slices of one length share, found a block and then a word at a time.
pub(crate) fn equal_prefix(a: &[u8], b: &[u8]) -> usize {
    let blocks = a.as_chunks::<32>().0.iter().zip(b.as_chunks::<32>().0);
    let mut equal = 32 * blocks.take_while(|(a, b)| a == b).count();
    for (a, b) in words(&a[equal..]).zip(words(&b[equal..])) {
        if a != b {
            return equal + (a ^ b).trailing_zeros() as usize / 8;
        }
        equal += 8;
    }
    equal + a[equal..].iter().zip(&b[equal..]).take_while(|(a, b)| a == b).count()
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
}
