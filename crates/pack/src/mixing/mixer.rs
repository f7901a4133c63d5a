//! The model of the 4k decoder, `mixer.asm`.
//!
//! Each model's context is some of the last eight bytes, whole or only their high bits, or some of
//! the bytes above it in a table. It has a
//! counter for each bit. The counters behave like logarithms of counts, so their difference is the
//! model's log-odds. A weighted sum of those gives the odds, and the weights learn as they go. A
//! counter grows faster when the whole mix was wrong.

use super::{
    Predictor,
    ans::Odds,
    contexts::{Contexts, History, Table},
};

pub(crate) const MOST_MODELS: usize = 32;

pub(super) const STRIDED: u8 = 3;

/// The bits of 65536.0, to which the sum is added.
const EVEN_ODDS: u32 = 0x4780_0000;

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
    /// What the first weights add up to, roughly, in 256ths.
    pub trust: u16,
    /// The logarithm of how slowly weights learn.
    pub slowness: u8,
    /// How fast a counter grows when the mix was right, in 256ths.
    pub growth: u8,
    /// The logarithm of how slowly the other bit's counter fades.
    pub fading: u8,
    /// The first view is of the last eight bytes. Usually a second sees their bits above this many.
    /// At [`STRIDED`], two more see every 8th and every 64th byte, which suits tables.
    pub view_shift: u8,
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

    /// The decoder's name for a view, and the eight bytes that it shows, the nearest highest.
    fn look(self, view: u8, known: &[u8]) -> (u8, u64) {
        let name = 0xff << (view * self.view_shift);
        let (step, kept) =
            if self.view_shift == STRIDED { (1 << (view * STRIDED), 0xff) } else { (1, name) };
        let byte = |place: usize| {
            known.len().checked_sub(step * (place + 1)).map_or(0, |at| known[at] & kept)
        };
        (name, u64::from_be_bytes(std::array::from_fn(byte)))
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
    /// The number of models that see each byte, summed over the image.
    pub fn work(&self) -> usize {
        let starts = [0].into_iter().chain(self.parts.iter().map(|part| part.end));
        self.parts
            .iter()
            .zip(starts)
            .map(|(it, start)| (it.end - start) * it.models(self.rates).count())
            .sum()
    }

    /// Roughly how long the decoder takes. Much of it is spent waiting for memory.
    pub(super) fn seconds(&self, table: &Table) -> f64 {
        self.work() as f64 * 8.0 * 80e-9 + f64::from(table.bytes()) * 0.5e-9
    }

    fn first_weight(&self) -> i32 {
        /// A weight of one, given the scales of the counters and of the sum.
        const ONE: usize = 121_000_000;
        let models = self.parts.iter().map(|part| part.models(self.rates).count()).sum::<usize>();
        (ONE / 256 * usize::from(self.rates.trust) * self.parts.len()
            / (models + 2 * self.parts.len())) as i32
    }

    pub fn constants(&self) -> [(&'static str, i64); 7] {
        [
            ("FIRST_WEIGHT", self.first_weight().into()),
            ("SLOWNESS", self.rates.slowness.into()),
            ("RATE", i64::from(self.rates.growth) << 24),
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

    pub(super) fn predictor<C: Contexts>(&self, contexts: C) -> Mixing<'_, C> {
        Mixing {
            contexts,
            rates: self.rates,
            parts: &self.parts,
            part_end: 0,
            models: Vec::new(),
            weights: Box::new([self.first_weight(); 2048]),
            chance: 0,
        }
    }
}

pub(super) struct Mixing<'a, C> {
    pub contexts: C,
    rates: Rates,
    /// Those not yet begun.
    parts: &'a [Part],
    part_end: usize,
    models: Vec<Model>,
    /// By selector, and then by whether the context has seen only one bit.
    weights: Box<[i32; 2048]>,
    /// Of a one, in 2³²nds.
    chance: u32,
}

struct Model {
    selector: Selector,
    slot: usize,
    weight: usize,
    input: i32,
}

fn high_half(a: i32, b: i32) -> i32 {
    ((i64::from(a) * i64::from(b)) >> 32) as i32
}

impl<C: Contexts> Mixing<'_, C> {
    fn begin_byte(&mut self, known: &[u8]) {
        if known.len() == self.part_end
            && let Some(part) = self.parts.split_off_first()
        {
            self.part_end = part.end;
            let model = |selector| Model { selector, slot: 0, weight: 0, input: 0 };
            self.models = part.models(self.rates).map(model).collect();
        }
        let mut views = [(0, 0); 3];
        for view in 0..self.rates.views() {
            views[usize::from(view)] = self.rates.look(view, known);
        }
        self.contexts.begin_byte(self.models.iter().map(|model| {
            let (view, bytes) = views[usize::from(model.selector.view)];
            History { view, mask: model.selector.mask, bytes }
        }));
    }
}

impl<C: Contexts> Predictor for Mixing<'_, C> {
    #[inline]
    fn odds(&mut self, known: &[u8], partial: u8) -> Option<Odds> {
        if partial == 1 {
            self.begin_byte(known);
        }
        let mut sum = EVEN_ODDS;
        for (index, model) in self.models.iter_mut().enumerate() {
            model.slot = self.contexts.slot(index, partial)?;
            let [zeros, ones] = *self.contexts.counters(model.slot);
            let selector = usize::from(model.selector.view) << 8 | usize::from(model.selector.mask);
            model.weight = selector << 1 | usize::from(zeros & ones == 0);
            model.input = ((i64::from(zeros) - i64::from(ones)) >> 1) as i32;
            sum = sum.wrapping_add_signed(high_half(model.input, self.weights[model.weight]));
        }
        // A sum that wraps round could make the decoder divide by zero.
        let against = Some(f32::from_bits(sum)).filter(|odds| *odds >= 0.0)?;
        let against = u64::from((against as u32).min(1 << 31));
        self.chance = ((1 << 48 | against) / (against + 0x1_0001)) as u32;
        Some(Odds { bit: true, share: self.chance, total: 1 << 32 })
    }

    #[inline]
    fn learn(&mut self, bit: bool) {
        let error = (self.chance >> 1 | u32::from(bit) << 31) as i32;
        let rate = u64::from((error ^ error >> 31) as u32) + (u64::from(self.rates.growth) << 24);
        for model in &self.models {
            let weight = &mut self.weights[model.weight % 2048];
            *weight = weight.wrapping_add(high_half(model.input, error) >> self.rates.slowness);
            let counters = self.contexts.counters(model.slot);
            let (own, other) = (usize::from(bit), usize::from(!bit));
            counters[own] += ((u64::from(!counters[own]) * rate) >> 32) as u32;
            counters[other] -= counters[other] >> self.rates.fading;
        }
    }
}
