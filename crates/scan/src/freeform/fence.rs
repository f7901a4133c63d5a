//! Shutting off the outside of a maze. The outside is wherever a ball too fat for the passages can
//! roll from the edge of the picture, so it follows a heart or a star as well as a circle.

use super::{
    Freeform,
    distance::{self, UNIT},
};
use crate::{
    Error,
    blobs::{Blobs, Run},
    mask::Mask,
    rect::Rect,
};

/// Keeps distances within 16 bits.
const LARGEST_BALL: u32 = 10_000;

impl Freeform {
    /// The walls and the outside, but for a way in from each of `points` that needs one.
    pub fn fenced(&self, points: &[(u32, u32)]) -> Result<Mask, Error> {
        let bounds = self.walls.bounds();
        let radius = (self.passage * 5 / 2 + 1).min(bounds.short_side() / 2 + 1).min(LARGEST_BALL);
        let mut fenced = outside(&self.walls, radius);
        fenced.ink.iter_mut().zip(&self.walls.ink).for_each(|(shut, &wall)| *shut |= wall);
        let passages = passages(&fenced);
        let reach = (2 * radius).max(bounds.long_side() / 8);
        for &(x, y) in points {
            match way_in(&self.walls, &passages, (x, y), reach) {
                Some(way) => way.into_iter().for_each(|at| fenced.ink[at] = false),
                None if fenced.at(x, y) => return Err(Error::OutsideMaze { x, y }),
                None => {}
            }
        }
        Ok(fenced)
    }
}

fn outside(walls: &Mask, radius: u32) -> Mask {
    // The padding lets the ball round a maze that has no margin.
    let pad = radius + 2;
    let mut padded = Mask::blank(walls.width + 2 * pad, walls.height + 2 * pad);
    for Run { x, y, .. } in unframed(walls) {
        padded.fill(x.shifted(pad), y + pad, true);
    }
    let radius = radius as u16 * UNIT;
    padded.ink = distance::from_ink(&padded).into_iter().map(|far| far > radius).collect();
    let centres = Blobs::of_walls(&padded);
    // The first blob holds the top left corner. The others are rooms.
    centres.runs.iter().filter(|run| run.blob != 0).for_each(|r| padded.fill(r.x, r.y, false));
    let distances = distance::from_ink(&padded);
    // One pixel more leaves no sliver of floor along the outer wall.
    let is_outside = |(x, y)| distances[padded.index(x + pad, y + pad)] <= radius + UNIT;
    Mask::new(walls.width, walls.height, walls.bounds().points().map(is_outside).collect())
}

/// The runs of ink, less those of a frame or a table top that lies around the maze.
fn unframed(walls: &Mask) -> Vec<Run> {
    let mut blobs = Blobs::of_walls(walls);
    let largest = blobs.largest(3);
    for pair in largest.windows(2) {
        let (frame, within) = (blobs.all[pair[0]], blobs.all[pair[1]].bounds);
        let in_frame = |run: &Run| run.blob as usize == pair[0];
        let intrudes = |run: &Run| within.y.contains(run.y) && within.x.overlaps(run.x);
        let is_frame = frame.bounds.surrounds(within)
            && frame.runs < 3 * frame.bounds.y.len()
            && within.long_side() * 3 > frame.bounds.long_side()
            && !blobs.runs.iter().any(|run| in_frame(run) && intrudes(run));
        if !is_frame {
            break;
        }
        blobs.runs.retain(|run| !in_frame(run));
    }
    blobs.runs
}

/// The floor, less the nooks of the outside that the ball could not reach.
fn passages(fenced: &Mask) -> Mask {
    let mut floor = fenced.clone();
    floor.invert();
    let blobs = Blobs::of_floors(&floor);
    let largest = blobs.all.iter().map(|blob| blob.pixels).max().unwrap_or(0);
    for run in blobs.runs.iter().filter(|run| blobs.of(run).pixels * 16 < largest) {
        floor.fill(run.x, run.y, false);
    }
    floor
}

/// The pixels of a shortest walk from a point to the passages, if it takes at most `reach` moves.
fn way_in(walls: &Mask, passages: &Mask, from: (u32, u32), reach: u32) -> Option<Vec<usize>> {
    let Rect { x: columns, y: rows } = walls.bounds();
    let mut seen = Mask::blank(walls.width, walls.height);
    seen.ink[walls.index(from.0, from.1)] = true;
    // Each pixel reached, with its moves and the entry that it was reached from.
    let mut queue = vec![(from, 0, 0)];
    for next in 0.. {
        let &((x, y), moves, _) = queue.get(next).filter(|entry| entry.1 <= reach)?;
        if passages.at(x, y) {
            let back = std::iter::successors(Some(next), |&at| (at > 0).then(|| queue[at].2));
            return Some(back.map(|at| queue[at].0).map(|(x, y)| walls.index(x, y)).collect());
        }
        for (x, y) in [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)] {
            if columns.contains(x) && rows.contains(y) && !walls.at(x, y) && !seen.at(x, y) {
                seen.ink[walls.index(x, y)] = true;
                queue.push(((x, y), moves + 1, next));
            }
        }
    }
    None
}
