//! Lays an instrument's notes on a grid of steps, as if they had been written as patterns.

use super::parts::Part;
use crate::{
    grid::Cell,
    limits::{MAX_STEPS, MAX_TRACKS},
    track::{Event, Track},
};

/// The steps in a beat that are tried, from the coarsest.
const DIVISIONS: [usize; 9] = [1, 2, 3, 4, 6, 8, 12, 16, 24];

/// The seconds by which a note's start may be moved, which nobody hears.
const START_ERROR: f64 = 0.002;

/// The same for its end. Programs often end a note a little early, to keep it clear of the next.
const END_ERROR: f64 = 0.03;

/// A track for each note that sounds at once, or none if no grid fits.
pub(super) fn tracks(
    part: &Part,
    beat_seconds: f64,
    quantise: Option<usize>,
) -> Option<Vec<Track>> {
    let fits = |step: &f64| {
        let error = |seconds: f64| (seconds - (seconds / step).round() * step).abs();
        part.events.iter().all(|&Event { start, end, .. }| {
            let is_long_enough = part.is_drum || end - start > step - END_ERROR;
            error(start) <= START_ERROR && error(end) <= END_ERROR && is_long_enough
        })
    };
    let steps = DIVISIONS.into_iter().chain(quantise).map(|steps| beat_seconds / steps as f64);
    let step = steps.into_iter().find(fits)?;
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for event in &part.events {
        let start = (event.start / step).round() as usize;
        let end = ((event.end / step).round() as usize).max(start + 1);
        let free = rows.iter().position(|row| row.len() <= start).unwrap_or(rows.len());
        if end > MAX_STEPS || free == MAX_TRACKS {
            return None;
        }
        rows.resize(rows.len().max(free + 1), Vec::new());
        rows[free].resize(start, Cell::Rest);
        rows[free].push(Cell::Note(event.note, event.softness));
        rows[free].resize(end, Cell::Hold);
    }
    rows.iter().map(|row| Track::on_grid(part.name, part.instrument, row, step)).collect()
}
