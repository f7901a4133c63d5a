//! Notes that start one at a time, on the coarsest grid of steps that fits.

use std::ops::Range;

use crate::{note::Note, track::Event};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Rest,
    Hold,
    /// A note, and its softness.
    Note(Note, usize),
}

impl Cell {
    /// The cell that makes this one last longer.
    pub fn continued(self) -> Self {
        if self == Self::Rest { Self::Rest } else { Self::Hold }
    }

    pub fn note(self) -> Option<Note> {
        if let Self::Note(note, _) = self { Some(note) } else { None }
    }
}

pub(crate) struct Grid {
    /// The last is not a rest.
    pub cells: Vec<Cell>,
    /// The instrument's steps in a cell.
    pub stride: usize,
    pub cell_seconds: f64,
}

impl Grid {
    /// None if `steps` has no note.
    pub fn new(steps: &[Cell], step_seconds: f64) -> Option<Self> {
        let length = 1 + steps.iter().rposition(|&cell| cell != Cell::Rest)?;
        let changes = (1..length).filter(|&step| steps[step] != steps[step - 1].continued());
        let stride = changes.fold(length, num_integer::gcd);
        Some(Self {
            cells: steps[..length].iter().copied().step_by(stride).collect(),
            stride,
            cell_seconds: step_seconds * stride as f64,
        })
    }

    /// The cells of each note.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.cells.chunk_by(|_, &next| next == Cell::Hold).filter_map(move |run| {
            end += run.len();
            run[0].note().map(|_| end - run.len()..end)
        })
    }

    /// The seconds that the longest note is held for.
    pub fn longest(&self) -> f64 {
        self.spans().map(|span| span.len()).max().unwrap_or(0) as f64 * self.cell_seconds
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        let seconds = |cell: usize| cell as f64 * self.cell_seconds;
        self.spans().filter_map(move |span| match self.cells[span.start] {
            Cell::Note(note, softness) => {
                Some(Event { start: seconds(span.start), end: seconds(span.end), note, softness })
            }
            Cell::Rest | Cell::Hold => None,
        })
    }
}
