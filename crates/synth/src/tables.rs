//! Cuts the tracks into phrases of one length, and keeps one copy of those that differ only in key.

use indexmap::IndexSet;

use crate::{
    grid::{Cell, Grid},
    note::Note,
};

/// An entry of the order is a phrase's number times this, plus its transposition.
pub(crate) const KEYS: usize = 100;

/// A phrase holds a note plus its softness times this.
pub(crate) const SOFTER: usize = 1000;

const LONGEST_PHRASE: usize = 64;

pub(crate) struct Tables {
    pub phrase_length: usize,
    /// A rest is 0, a hold is 1 if there are any, and notes count up from `first_note`.
    pub phrases: IndexSet<Vec<usize>>,
    pub first_note: usize,
    /// The note that `first_note` stands for, in a phrase that is not transposed.
    pub lowest: Note,
    /// Each track's entries.
    pub order: Vec<Vec<usize>>,
}

impl Tables {
    /// The shortest tables, of those for each length of phrase.
    pub fn new(tracks: &[&Grid]) -> Self {
        let all = (1..=LONGEST_PHRASE).map(|length| Self::cut(tracks, length));
        all.min_by_key(Self::characters).expect("there are lengths to try")
    }

    fn cut(tracks: &[&Grid], phrase_length: usize) -> Self {
        let lowest = tracks
            .iter()
            .flat_map(|it| &it.cells)
            .filter_map(|cell| cell.note())
            .min()
            .unwrap_or(0);
        let has_holds = tracks.iter().any(|track| track.cells.contains(&Cell::Hold));
        let (first_note, mut phrases) = (1 + usize::from(has_holds), IndexSet::new());
        let mut entry = |cells: &[Cell]| {
            let key = cells.iter().filter_map(|cell| cell.note()).min().unwrap_or(lowest);
            let number = |cell: &Cell| match *cell {
                Cell::Rest => 0,
                Cell::Hold => 1,
                Cell::Note(note, softness) => {
                    softness * SOFTER + first_note + (note - key) as usize
                }
            };
            let mut phrase: Vec<usize> = cells.iter().map(number).collect();
            phrase.resize(phrase_length, 0);
            phrases.insert_full(phrase).0 * KEYS + (key - lowest) as usize
        };
        if tracks.iter().any(|track| track.cells.chunks(phrase_length).any(is_silent)) {
            // Silence is common, so it gets the shortest entry.
            entry(&[]);
        }
        let entries = |track: &&Grid| track.cells.chunks(phrase_length).map(&mut entry).collect();
        let order = tracks.iter().map(entries).collect();
        Self { phrase_length, phrases, first_note, lowest, order }
    }

    pub fn has_holds(&self) -> bool {
        self.first_note > 1
    }

    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.phrases.iter().chain(&self.order).flatten().copied()
    }

    fn characters(&self) -> u32 {
        self.numbers().map(|number| number.max(1).ilog10() + 2).sum()
    }
}

fn is_silent(cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| cell == Cell::Rest)
}
