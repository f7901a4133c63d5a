//! A track: one instrument, starting one note at a time, on the coarsest grid that fits.

use std::ops::Range;

use mazurka_shader::SAMPLE_RATE;

use crate::{
    effects::{NOISE_RINGING, RINGING},
    instrument::{Instrument, Wave},
    note::{self, Note},
};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cell {
    Rest,
    Hold,
    Note(Note),
}

impl Cell {
    /// The cell that makes this one last longer.
    pub fn continued(self) -> Self {
        if self == Self::Rest { Self::Rest } else { Self::Hold }
    }

    pub fn note(self) -> Option<Note> {
        if let Self::Note(note) = self { Some(note) } else { None }
    }
}

pub(crate) struct Track {
    pub name: String,
    pub instrument: Instrument,
    /// The last is not a rest.
    pub cells: Vec<Cell>,
    /// The tune's steps in a cell.
    pub stride: usize,
    pub cell_seconds: f64,
}

impl Track {
    /// None if `steps` has no note.
    pub fn new(
        name: &str,
        instrument: &Instrument,
        steps: &[Cell],
        step_seconds: f64,
    ) -> Option<Self> {
        let length = 1 + steps.iter().rposition(|&cell| cell != Cell::Rest)?;
        let changes = (1..length).filter(|&step| steps[step] != steps[step - 1].continued());
        let stride = changes.fold(length, num_integer::gcd);
        Some(Self {
            name: name.into(),
            instrument: instrument.clone(),
            cells: steps[..length].iter().copied().step_by(stride).collect(),
            stride,
            cell_seconds: step_seconds * stride as f64,
        })
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.cells.iter().filter_map(|cell| cell.note())
    }

    /// The cells of each note.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        self.cells.chunk_by(|_, &next| next == Cell::Hold).filter_map(move |run| {
            end += run.len();
            run[0].note().map(|_| end - run.len()..end)
        })
    }

    /// The highest frequency of a fundamental, at any point of its slide.
    pub fn top_hertz(&self) -> f64 {
        self.notes().max().map_or(0.0, note::hertz) * self.instrument.slide_factor().max(1.0)
    }

    /// The seconds that the longest note sounds for.
    pub fn longest_note(&self) -> f64 {
        let runs = self.cells.chunk_by(|_, &next| next == Cell::Hold).map(<[_]>::len);
        runs.max().unwrap_or(0) as f64 * self.cell_seconds + self.instrument.release
    }

    /// The most cells that one sample looks at.
    pub fn reach(&self) -> usize {
        (self.longest_note() / self.cell_seconds).ceil() as usize * self.instrument.copies()
    }

    /// The most edges that ring in its filter at one sample.
    pub fn ringing(&self) -> usize {
        let Some(filter) = &self.instrument.filter else { return 0 };
        let mut edges = 0;
        if self.instrument.filters_wave() {
            let saws = if self.instrument.wave == Wave::Square { 2 } else { 1 };
            edges += saws * filter.edges(self.top_hertz(), RINGING);
        }
        if self.instrument.filters_noise() {
            edges += filter.edges(f64::from(SAMPLE_RATE) / filter.grain() as f64, NOISE_RINGING);
        }
        let notes = 1 + (self.instrument.release / self.cell_seconds).ceil() as usize;
        edges.saturating_mul(notes.min(self.notes().count()) * self.instrument.copies())
    }

    /// When the last echo of the last note has gone.
    pub fn seconds(&self) -> f64 {
        self.cells.len() as f64 * self.cell_seconds + self.instrument.tail()
    }
}
