//! The model of the 4k decoder, `mixer.asm`.
//!
//! Each model's context is some of the last eight bytes, whole or only their high bits, or some of
//! the bytes above it in a table. A context has a counter of one byte for each bit. The counters behave
//! like logarithms of counts, so their difference is the model's log-odds, which is its input to the
//! mix. A weighted sum of the inputs gives the odds.

use std::ops::Range;

use super::{
    Predictor, Table,
    ans::Odds,
    weights::{Row, Weights},
};

pub(crate) const MOST_MODELS: usize = 32;

pub(super) const STRIDED: u8 = 3;

/// Which earlier bytes make up the context of one of a part's models.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Selector {
    /// Which of the mixer's views it looks through.
    pub view: u8,
    /// The highest bit is the last byte.
    pub mask: u8,
}

/// A run of the image with its own models.
#[derive(Clone, PartialEq)]
pub(super) struct Part {
    pub end: usize,
    /// In order, and without the empty mask that every view has.
    pub selectors: Vec<Selector>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rates {
    /// What the first weights add up to, roughly, in tenths.
    pub trust: u8,
    /// How fast weights learn.
    pub learning: u8,
    /// How many terms a weight has.
    pub sets: u8,
    /// The logarithm of how much nearer to full a counter moves when its bit comes.
    pub rise: u8,
    /// The logarithm of how slowly the other bit's counter fades.
    pub fading: u8,
    /// The first view is of the last eight bytes. Usually a second sees their bits above this many.
    /// At [`STRIDED`], two more see every 8th and every 64th byte, which suits tables.
    pub view_shift: u8,
}

/// The bytes before the next one as a model's view shows them, and its mask over them.
#[derive(Clone, Copy)]
pub(super) struct History {
    /// The decoder's name for the view.
    pub view: u8,
    pub mask: u8,
    /// The nearest is highest.
    pub bytes: u64,
}

/// Where the models' inputs come from.
pub(super) trait Inputs {
    /// The next byte is in this `part`, which has these `models`.
    fn begin_byte(&mut self, known: &[u8], part: usize, models: &[Selector]);

    /// Gives each model's counter of zeros less its counter of ones.
    fn read(&mut self, partial: u8, inputs: &mut [i32]);

    fn count(&mut self, bit: bool);
}

#[derive(Clone, PartialEq)]
pub(crate) struct Mixer {
    pub(super) parts: Vec<Part>,
    pub(super) rates: Rates,
}

impl Rates {
    pub fn views(self) -> u8 {
        8u8.div_ceil(self.view_shift)
    }

    #[inline]
    pub fn look(self, Selector { view, mask }: Selector, known: &[u8]) -> History {
        let name = 0xff << (view * self.view_shift);
        let (step, kept) =
            if self.view_shift == STRIDED { (1 << (view * STRIDED), 0xff) } else { (1, name) };
        let byte = |place| known.len().checked_sub(step * (place + 1)).map_or(0, |at| known[at]);
        let bytes = match known.last_chunk() {
            Some(&last) if step == 1 => u64::from_le_bytes(last),
            _ => u64::from_be_bytes(std::array::from_fn(byte)),
        };
        History { view: name, mask, bytes: bytes & u64::from_le_bytes([kept; 8]) }
    }

    /// Changes the counter of the bit that came.
    #[inline]
    pub fn raise(self, counter: &mut u8) {
        *counter = !(!*counter >> self.rise);
    }

    /// Changes the other one.
    #[inline]
    pub fn fade(self, counter: &mut u8) {
        *counter -= *counter >> self.fading;
    }
}

impl Part {
    /// In the decoder's order.
    pub fn models(&self, rates: Rates) -> impl Iterator<Item = Selector> {
        (0..rates.views()).flat_map(|view| {
            let chosen = self.selectors.iter().filter(move |selector| selector.view == view);
            chosen.copied().chain([Selector { view, mask: 0 }])
        })
    }
}

impl Mixer {
    /// Where each part is in the image.
    pub(super) fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = self.parts.iter().map(|part| part.end);
        [0].into_iter().chain(ends.clone()).zip(ends).map(|(start, end)| start..end)
    }

    /// The number of models that see each byte, summed over the image.
    pub fn work(&self) -> usize {
        let parts = self.parts.iter().zip(self.ranges());
        parts.map(|(part, range)| range.len() * part.models(self.rates).count()).sum()
    }

    /// Roughly how long the decoder takes. Much of it is spent waiting for memory.
    pub(super) fn seconds(&self, table: &Table) -> f64 {
        self.work() as f64 * 8.0 * 80e-9 + f64::from(table.bytes()) * 0.5e-9
    }

    fn first_weight(&self) -> i32 {
        /// A weight of one, given the scales of the counters and of the sum.
        const ONE: usize = 47_270;
        let models = self.parts.iter().map(|part| part.models(self.rates).count()).sum::<usize>();
        (ONE / 10 * usize::from(self.rates.trust) * self.parts.len()
            / (models + 2 * self.parts.len())) as i32
    }

    pub fn constants(&self) -> [(&'static str, i64); 8] {
        [
            ("FIRST_WEIGHT", self.first_weight().into()),
            ("LEARNING", self.rates.learning.into()),
            ("SETS", self.rates.sets.into()),
            ("RISE", self.rates.rise.into()),
            ("FADING", self.rates.fading.into()),
            ("VIEW_SHIFT", self.rates.view_shift.into()),
            ("IS_STRIDED", (self.rates.view_shift == STRIDED).into()),
            ("HAS_PARTS", (self.parts.len() > 1).into()),
        ]
    }

    /// The parts as the decoder reads them, for an image at `address`.
    pub fn masks(&self, address: u32) -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in &self.parts {
            bytes.extend(part.models(self.rates).map(|selector| selector.mask));
            bytes.extend((address + part.end as u32).to_le_bytes());
        }
        bytes.truncate(bytes.len() - 4);
        bytes
    }

    pub(super) fn predictor<I: Inputs>(&self, source: I) -> Mixing<'_, I> {
        let (models, weights) = self.begin_part(0);
        Mixing { mixer: self, source, part: 0, models, weights, inputs: [0; _], partial: 1 }
    }

    /// Each part learns its own weights.
    fn begin_part(&self, part: usize) -> (Vec<Selector>, Weights) {
        let models: Vec<Selector> = self.parts[part].models(self.rates).collect();
        let weights = Weights::new(models.len(), self.first_weight(), self.rates);
        (models, weights)
    }
}

pub(super) struct Mixing<'a, I> {
    mixer: &'a Mixer,
    source: I,
    part: usize,
    models: Vec<Selector>,
    weights: Weights,
    inputs: Row,
    partial: u8,
}

impl<I: Inputs> Predictor for Mixing<'_, I> {
    #[inline]
    fn odds(&mut self, known: &[u8], partial: u8) -> Option<Odds> {
        if partial == 1 {
            if known.len() == self.mixer.parts[self.part].end {
                self.part += 1;
                (self.models, self.weights) = self.mixer.begin_part(self.part);
            }
            self.source.begin_byte(known, self.part, &self.models);
            self.weights.begin_byte(known);
        }
        self.partial = partial;
        self.source.read(partial, &mut self.inputs);
        self.weights.odds(&self.inputs, partial)
    }

    #[inline]
    fn learn(&mut self, bit: bool) {
        self.weights.learn(&self.inputs, self.partial, bit);
        self.source.count(bit);
    }
}
