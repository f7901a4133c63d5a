//! Computes once a frame what a loop would compute alike for every pixel.
//!
//! A loop over particles, lights or taps spends much of its time on values that depend only on its
//! counter and on uniforms. Those go into a table with a row for each turn, and the loop reads them.

mod homes;
mod plan;

use homes::{Bound, Scope};
pub(super) use plan::tabulate;

use crate::ir::{Id, Op, Phi, Program};

/// The most words in a frame's tables, and the most operations to fill them.
const MOST_WORDS: usize = 1 << 17;
const MOST_WORK: usize = 1 << 21;

enum Item {
    Compute(Id, Op, [Id; 3]),
    Loop(Scope),
}

/// The part of a loop, or of the whole program, that is run once a frame.
#[derive(Default)]
struct Slice {
    items: Vec<Item>,
    phis: Vec<Phi>,
    bounds: Vec<Bound>,
    /// The values in a row.
    columns: Vec<Id>,
    /// The value that says where its first row is.
    start: Id,
}

/// How to fill a program's tables.
pub(super) struct Tables {
    /// One for each region, and last the frame's.
    slices: Vec<Slice>,
    /// The uniform that is the last place where a row may begin.
    last: Id,
}

struct Filler<'a> {
    tables: &'a Tables,
    program: &'a Program,
    channels: &'a [&'a [u32]],
    bits: &'a mut [u32],
    words: Vec<u32>,
    work: usize,
}

impl Tables {
    /// The frame's tables. It adds to the uniforms' `bits` those that come from loops. Fails with a
    /// loop that takes too many turns to have a table.
    pub fn fill(
        &self,
        program: &Program,
        channels: &[&[u32]],
        bits: &mut [u32],
    ) -> Result<Vec<u32>, usize> {
        let mut filler =
            Filler { tables: self, program, channels, bits, words: Vec::new(), work: 0 };
        filler.turn(&self.slices[self.slices.len() - 1])?;
        let mut words = filler.words;
        bits[self.last as usize] = words.len() as u32;
        let widest = self.slices.iter().map(|slice| slice.columns.len()).max().unwrap_or(0);
        words.resize(words.len() + widest, 0);
        Ok(words)
    }
}

impl Filler<'_> {
    fn turn(&mut self, slice: &Slice) -> Result<(), usize> {
        self.work += slice.items.len() + slice.phis.len();
        for item in &slice.items {
            match *item {
                Item::Compute(id, op, operands) => {
                    self.bits[id as usize] =
                        self.program.apply(op, operands, self.bits, self.channels)
                }
                Item::Loop(scope) => self.repeat(scope)?,
            }
        }
        Ok(())
    }

    fn repeat(&mut self, scope: Scope) -> Result<(), usize> {
        let slice = &self.tables.slices[scope];
        let mut carried: Vec<u32> =
            slice.phis.iter().map(|phi| self.bits[phi.before as usize]).collect();
        let mut rows = Vec::new();
        loop {
            slice
                .phis
                .iter()
                .zip(&carried)
                .for_each(|(phi, &bits)| self.bits[phi.value as usize] = bits);
            // The outermost loop is the one to give up, since it multiplies the others' rows.
            self.turn(slice).map_err(|_| scope)?;
            rows.extend(slice.columns.iter().map(|&id| self.bits[id as usize]));
            if self.work > MOST_WORK || self.words.len() + rows.len() > MOST_WORDS {
                return Err(scope);
            }
            if slice.bounds.iter().any(|&(id, truth)| (self.bits[id as usize] != 0) != truth) {
                break;
            }
            slice
                .phis
                .iter()
                .zip(&mut carried)
                .for_each(|(phi, bits)| *bits = self.bits[phi.after as usize]);
        }
        self.bits[slice.start as usize] = self.words.len() as u32;
        self.words.append(&mut rows);
        Ok(())
    }
}
