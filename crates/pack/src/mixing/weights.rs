//! The weights that join the 4k decoder's inputs into odds, and how they learn.
//!
//! A model's weight is a sum with a term from each of several sets. The first set has one term, and
//! each of the others has a term for every value of one byte: the one being decoded, the last, and so
//! on. So the mix learns which models to trust after a given opcode or letter. On 4k intros that gains
//! about 2% over a single set.

use super::{
    ans::Odds,
    mixer::{MOST_MODELS, Rates},
};

pub(super) const MOST_SETS: u8 = 7;

/// The bits of 65536.0, to which the sum is added.
const EVEN_ODDS: i32 = 0x4780_0000;

/// One number for each model.
pub(super) type Row = [i32; MOST_MODELS];

/// The weights of one part's models.
pub(super) struct Weights {
    models: usize,
    learning: i32,
    /// The terms that the byte being decoded selects.
    by_partial: Vec<Row>,
    /// Those that each earlier byte selects, from the nearest.
    by_byte: Vec<[Row; 256]>,
    /// The sum of all terms but those by the partial byte. They stay selected for eight bits and change
    /// alike, so their changes are gathered in `gained`, and are stored once for each byte.
    steady: Row,
    gained: Row,
    /// The first set.
    first: Row,
    /// Of a one, in 2³²nds.
    chance: u32,
}

impl Weights {
    pub fn new(models: usize, first: i32, rates: Rates) -> Self {
        Self {
            models,
            learning: rates.learning.into(),
            by_partial: vec![[0; _]; 256],
            by_byte: vec![[[0; _]; 256]; usize::from(rates.sets) - 2],
            steady: [0; _],
            gained: [0; _],
            first: [first; _],
            chance: 0,
        }
    }

    /// Must be called before each byte that follows `known`.
    pub fn begin_byte(&mut self, known: &[u8]) {
        let back = |count| known.len().checked_sub(count).map_or(0, |at| usize::from(known[at]));
        add(&mut self.first, &self.gained);
        self.steady = self.first;
        for (place, set) in self.by_byte.iter_mut().enumerate() {
            add(&mut set[back(place + 2)], &self.gained);
            add(&mut self.steady, &set[back(place + 1)]);
        }
        self.gained = [0; _];
    }

    /// None if the sum wraps round, which could make the decoder divide by zero.
    #[inline]
    pub fn odds(&mut self, inputs: &Row, partial: u8) -> Option<Odds> {
        let (row, sets) = (&self.by_partial[usize::from(partial)], self.by_byte.len() as i32 + 1);
        let mut sum = EVEN_ODDS;
        for model in 0..self.models.min(MOST_MODELS) {
            let steady = self.steady[model].wrapping_add(self.gained[model].wrapping_mul(sets));
            sum = sum.wrapping_add(steady.wrapping_add(row[model]).wrapping_mul(inputs[model]));
        }
        let against = Some(f32::from_bits(sum as u32)).filter(|odds| *odds >= 0.0)?;
        let against = u64::from((against as u32).min(1 << 31));
        self.chance = ((1 << 48 | against) / (against + 0x1_0001)) as u32;
        Some(Odds { bit: true, share: self.chance, total: 1 << 32 })
    }

    #[inline]
    pub fn learn(&mut self, inputs: &Row, partial: u8, bit: bool) {
        let error = (self.chance >> 1 | u32::from(bit) << 31) as i32;
        let step = i64::from(error) * i64::from(self.learning);
        let row = &mut self.by_partial[usize::from(partial)];
        for model in 0..self.models.min(MOST_MODELS) {
            let change = (i64::from(inputs[model]).wrapping_mul(step) >> 32) as i32;
            row[model] = row[model].wrapping_add(change);
            self.gained[model] = self.gained[model].wrapping_add(change);
        }
    }
}

fn add(sums: &mut Row, terms: &Row) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum = sum.wrapping_add(*term));
}
