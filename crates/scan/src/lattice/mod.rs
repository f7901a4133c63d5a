//! Square lattices. Each way of telling ink from paper proposes one, the pixels must bear it out,
//! and the one that makes the most sense as a maze wins.

mod axis;
mod geometry;
mod lines;
mod outline;
mod sense;
mod walls;

pub(crate) use geometry::Lattice;
use lines::Lines;
use mazurka_maze::{Graph, Puzzle};
use outline::Outline;

use crate::{
    Error,
    blobs::Blobs,
    freeform,
    mask::Mask,
    pixels::{Pixels, luminance, strongest, weakest},
    rect::Rect,
    tones::Tones,
};

pub(crate) struct Found {
    pub lattice: Lattice,
    pub puzzle: Puzzle,
    pub light_walls: bool,
    /// How unlike a perfect maze it is.
    oddness: f64,
}

/// Why a mask shows no lattice.
type Refusal = &'static str;

/// A way to make tones, and the thresholds to try on them as percentages from dark to light.
type Channel = (fn(&Pixels) -> Tones, &'static [u32]);

/// The first two hide coloured marks from dark and from light walls. The primaries hide them from
/// coloured walls.
const CHANNELS: [Channel; 6] = [
    (|pixels| pixels.tones(strongest), &[50, 75, 25]),
    (|pixels| pixels.tones(weakest), &[50, 75, 25]),
    (|pixels| pixels.tones(luminance), &[50, 75, 25]),
    (|pixels| pixels.tones(|rgb| rgb[0]), &[50]),
    (|pixels| pixels.tones(|rgb| rgb[1]), &[50]),
    (|pixels| pixels.tones(|rgb| rgb[2]), &[50]),
];

pub(crate) fn find(pixels: &Pixels) -> Result<Found, Error> {
    let mut best = Err(Error::Blank);
    let mut tried = Vec::new();
    for (channel, percents) in &CHANNELS[..if pixels.grey { 1 } else { CHANNELS.len() }] {
        let tones = channel(pixels);
        let Some(levels) = tones.levels() else { continue };
        for &percent in *percents {
            let mut mask = tones.below(levels.at(percent));
            let count = mask.count();
            if tried.contains(&count) {
                continue;
            }
            tried.push(count);
            for light_walls in [false, true] {
                best = better(best, read(pixels, &mask, light_walls));
                if best.as_ref().is_ok_and(|found| found.oddness == 0.0) {
                    return best;
                }
                mask.invert();
            }
        }
    }
    // No one threshold suits a picture that is unevenly lit.
    match freeform::ink(pixels) {
        Some((mask, light_walls)) => better(best, read(pixels, &mask, light_walls)),
        None => best,
    }
}

fn better(best: Result<Found, Error>, next: Result<Found, Refusal>) -> Result<Found, Error> {
    match (best, next) {
        (Ok(best), Ok(next)) if best.oddness <= next.oddness => Ok(best),
        (_, Ok(next)) => Ok(next),
        (Err(Error::Blank), Err(refusal)) => Err(Error::NoLattice(refusal)),
        (best, Err(_)) => best,
    }
}

fn read(pixels: &Pixels, mask: &Mask, light_walls: bool) -> Result<Found, Refusal> {
    let blobs = Blobs::of_walls(mask);
    let mut first_refusal = None;
    for outline in outline::find(mask, &blobs) {
        match read_within(pixels, mask, &blobs, &outline) {
            Ok((lattice, puzzle, oddness)) => {
                return Ok(Found { lattice, puzzle, light_walls, oddness });
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or("it has no straight outer wall"))
}

fn read_within(
    pixels: &Pixels,
    mask: &Mask,
    blobs: &Blobs,
    outline: &Outline,
) -> Result<(Lattice, Puzzle, f64), Refusal> {
    let mut refusal = "its walls are not on evenly spaced lines";
    let strokes = outline.strokes(blobs);
    let (columns, rows) = Lines::of(&strokes).ok_or(refusal)?;
    for lattice in Lattice::candidates(outline.rect, &columns, &rows) {
        match walls::read(mask, &lattice) {
            Ok(puzzle) => {
                if walls::carry_on(mask, &lattice, outline.untrimmed) {
                    return Err(sense::NOT_A_RECTANGLE);
                } else if outline.is_slight && puzzle.board().cell_count() < 16
                    || misses_detail(pixels, mask, outline.rect)
                {
                    return Err("most of its lines are off the lattice");
                }
                let oddness = sense::oddness(&puzzle, &lattice)?;
                return Ok((lattice, puzzle, oddness));
            }
            Err(reason) => refusal = reason,
        }
    }
    Err(refusal)
}

/// Whether `rect` has more edges that the mask lacks than a path and marks could account for.
fn misses_detail(pixels: &Pixels, mask: &Mask, rect: Rect) -> bool {
    let rows = || rect.y.iter().step_by((rect.y.len() as usize / 128) | 1);
    let edges: usize = rows().map(|y| pixels.edges(rect.x, y)).sum();
    let runs: usize = rows().map(|y| mask.runs_in(rect.x, y).count()).sum();
    edges > 4 * runs
}
