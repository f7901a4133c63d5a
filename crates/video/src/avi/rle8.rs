//! Microsoft's 8-bit run-length coding: runs, literals and skips, from the bottom row up.

use super::stride;
use crate::AviCodec;
use crate::canvas::{Canvas, equal_prefix};

const END_OF_LINE: [u8; 2] = [0, 0];
const END_OF_BITMAP: [u8; 2] = [0, 1];
const SKIP: [u8; 2] = [0, 2];
/// Breaking a literal for a shorter run than this saves nothing.
const WORTHWHILE_RUN: usize = 4;

/// Replaces `out` with the whole canvas if `key`, or else with what changed.
pub(super) fn encode(canvas: &Canvas, key: bool, out: &mut Vec<u8>) {
    let whole = canvas.whole();
    out.clear();
    if key {
        for y in whole.rows().rev() {
            paint(canvas.row(y, whole.columns()), out);
            if y > 0 {
                out.extend(END_OF_LINE);
            }
        }
    } else {
        let (mut x, mut y) = (0, whole.height - 1);
        for span in canvas.spans() {
            // A skip cannot go left.
            if span.start < x {
                out.extend(END_OF_LINE);
                (x, y) = (0, y - 1);
            }
            skip(span.start - x, y - span.y, out);
            paint(canvas.row(span.y as usize, span.columns()), out);
            (x, y) = (span.end, span.y);
        }
    }
    out.extend(END_OF_BITMAP);
    // ffmpeg takes a chunk of exactly the uncompressed size to be uncompressed.
    if out.len() == (stride(whole.width, AviCodec::Rle8) * whole.height) as usize {
        out.extend(END_OF_BITMAP);
    }
}

fn skip(mut right: u32, mut up: u32, out: &mut Vec<u8>) {
    while right > 0 || up > 0 {
        let step = [right.min(255), up.min(255)];
        out.extend(SKIP);
        out.extend(step.map(|distance| distance as u8));
        (right, up) = (right - step[0], up - step[1]);
    }
}

fn paint(mut pixels: &[u8], out: &mut Vec<u8>) {
    while !pixels.is_empty() {
        let reach = &pixels[..pixels.len().min(255)];
        let mixed = reach
            .array_windows::<WORTHWHILE_RUN>()
            .position(|window| *window == [window[0]; WORTHWHILE_RUN])
            .unwrap_or(reach.len());
        let run = 1 + equal_prefix(&reach[..reach.len() - 1], &reach[1..]);
        // Literal counts under three are the escape codes.
        let taken = if mixed < 3 || run >= mixed {
            out.extend([run as u8, reach[0]]);
            run
        } else {
            out.extend([0, mixed as u8]);
            out.extend_from_slice(&reach[..mixed]);
            if mixed % 2 == 1 {
                out.push(0);
            }
            mixed
        };
        pixels = &pixels[taken..];
    }
}
