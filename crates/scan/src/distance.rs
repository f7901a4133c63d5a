//! Each pixel's distance from the nearest ink, by the 3-4 chamfer.

use crate::mask::Mask;

/// The length of one pixel.
pub(crate) const UNIT: u16 = 3;
const DIAGONAL: u16 = 4;

pub(crate) fn from_ink(mask: &Mask) -> Vec<u16> {
    let mut all: Vec<u16> = mask.ink.iter().map(|&ink| if ink { 0 } else { u16::MAX }).collect();
    let width = mask.width as usize;
    // Reversing the pixels turns the picture about, so one sweep serves for both directions.
    for _ in 0..2 {
        let mut above: &[u16] = &vec![u16::MAX; width];
        for row in all.chunks_mut(width) {
            let mut left = u16::MAX;
            for (x, distance) in row.iter_mut().enumerate() {
                let corner = above[x.saturating_sub(1)].min(above[(x + 1).min(width - 1)]);
                let beside = left.min(above[x]).saturating_add(UNIT);
                left = beside.min(corner.saturating_add(DIAGONAL)).min(*distance);
                *distance = left;
            }
            above = row;
        }
        all.reverse();
    }
    all
}

/// The ink, and all that lies within `radius` pixels of it.
pub(crate) fn within(mask: &Mask, radius: f64) -> Mask {
    at_most(&from_ink(mask), mask, radius)
}

/// The same, from the `distances` of a mask of that size.
pub(crate) fn at_most(distances: &[u16], like: &Mask, radius: f64) -> Mask {
    let most = (radius * f64::from(UNIT)) as u16;
    Mask::new(like.width, like.height, distances.iter().map(|&far| far <= most).collect())
}
