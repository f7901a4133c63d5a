//! Mazes with no lattice, which are solved on their pixels.

mod distance;
mod fence;
mod line;
mod threshold;

pub(crate) use threshold::ink;

use crate::{
    Error,
    blobs::{Blob, Blobs, Run},
    mask::Mask,
    pixels::{Pixels, difference},
    tones::percentile,
};

#[derive(Clone, Debug)]
pub(crate) struct Freeform {
    pub walls: Mask,
    /// The usual width of a passage.
    pub passage: u32,
}

impl Freeform {
    pub fn new(pixels: &Pixels) -> Result<Self, Error> {
        let mut walls = ink(pixels).ok_or(Error::Blank)?;
        clear_marks(pixels, &mut walls);
        let passage = passage(&walls).min(passage(&walls.transposed()));
        Ok(Self { passage: passage.min(pixels.bounds().short_side()), walls })
    }
}

/// Rubs out the dots that stand free of the walls and are not of their colour.
fn clear_marks(pixels: &Pixels, walls: &mut Mask) {
    let blobs = Blobs::of_walls(walls);
    let Some(&main) = blobs.largest(1).first() else { return };
    let mut counts = [[0; 256]; 3];
    for &Run { x, y, .. } in blobs.runs.iter().filter(|run| run.blob as usize == main) {
        for (counts, level) in counts.iter_mut().zip(pixels.at(x.middle(), y)) {
            counts[usize::from(level)] += 1;
        }
    }
    let wall = counts.map(|counts| percentile(&counts, 50).unwrap_or(0) as u8);
    let is_mark = |blob: &Blob| {
        let (x, y) = blob.bounds.middle();
        blob.is_compact(65) && difference(pixels.at(x, y), wall) >= 40
    };
    for run in blobs.runs.iter().filter(|run| run.blob as usize != main && is_mark(blobs.of(run))) {
        walls.fill(run.x, run.y, false);
    }
}

/// A low percentile of the distances from wall to wall, since many rows run along a passage.
fn passage(walls: &Mask) -> u32 {
    // Weighting by length keeps the specks of a noisy picture from counting for much.
    let mut lengths = vec![0; walls.width as usize];
    for y in 0..walls.height {
        for (left, right) in walls.runs(y).zip(walls.runs(y).skip(1)) {
            let length = right.start - left.end;
            lengths[length as usize] += u64::from(length.isqrt());
        }
    }
    percentile(&lengths, 30).map_or(walls.width, |length| length as u32)
}
