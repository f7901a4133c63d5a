//! Picks the mixer's models and rates for an image.

use std::cell::RefCell;

use fastrand::Rng;

use super::{
    contexts::{Table, Trees},
    mixer::{Lens, MOST_MODELS, Mixer, Part, Rates, STRIDED},
    size,
};
use crate::{Progress, climb::climb, progress::stage};

/// A longer part is tuned on slices of itself.
const MOST_SAMPLE: usize = 48 << 10;
const SLICE: usize = 6 << 10;

/// Where a search starts, most useful first: the mask, and the view.
const USUAL: [(u8, u8); 10] = [
    (0x80, 0),
    (0xc0, 0),
    (0xf0, 0),
    (0x40, 0),
    (0xe0, 1),
    (0x20, 0),
    (0xe0, 0),
    (0x10, 0),
    (0xfc, 0),
    (0xfe, 1),
];

thread_local! {
    /// Kept between trials, because fresh memory costs as much as a trial does.
    static TREES: RefCell<Trees> = RefCell::default();
}

impl Mixer {
    /// One with a part up to each of `ends`, and at most `most_models` in each.
    pub fn new(ends: &[usize], most_models: usize) -> Self {
        let lenses = USUAL.iter().map(|&(mask, view)| Lens { view, mask });
        let mut lenses: Vec<Lens> = lenses.take(most_models - 2).collect();
        lenses.sort();
        let parts = ends.iter().map(|&end| Part { end, lenses: lenses.clone() }).collect();
        let rates = Rates { trust: 480, slowness: 9, growth: 38, fading: 5, view_shift: 5 };
        Self { parts, rates }
    }

    /// With views for tables in place of the coarse one.
    pub fn strided(mut self) -> Self {
        self.rates.view_shift = STRIDED;
        for part in &mut self.parts {
            part.lenses.retain(|lens| lens.view == 0);
            part.lenses
                .extend([(0x20, 1), (0x40, 1), (0x80, 2)].map(|(mask, view)| Lens { view, mask }));
        }
        self
    }

    /// The same models on parts with other `ends`. Empty parts are dropped.
    pub fn with_ends(&self, ends: &[usize]) -> Self {
        let mut parts: Vec<Part> = Vec::new();
        for (part, &end) in self.parts.iter().zip(ends) {
            if end > parts.last().map_or(0, |last| last.end) {
                parts.push(Part { end, lenses: part.lenses.clone() });
            }
        }
        Self { parts, rates: self.rates }
    }

    /// Joins a part to the one before it if one's models serve both, and says which part that was.
    pub fn merge(&mut self, image: &[u8]) -> Option<usize> {
        let merged = |(index, loser): (usize, usize)| {
            let mut merged = self.clone();
            merged.parts[index - 1].end = merged.parts[index].end;
            merged.parts.remove(loser);
            (merged.size(image), index, merged)
        };
        let choices = (1..self.parts.len()).flat_map(|index| [(index, index - 1), (index, index)]);
        let (size, index, merged) = choices.map(merged).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (size < self.size(image)).then(|| {
            *self = merged;
            index
        })
    }

    /// The size of the masks and the stream, and the number of contexts.
    fn trial(&self, image: &[u8]) -> (f64, usize) {
        let mut trees = TREES.take();
        trees.reset(self.work());
        let mut mixing = self.predictor(trees);
        let result = (size(&mut mixing, image) + self.masks(0).len() as f64, mixing.contexts.len());
        TREES.set(mixing.contexts);
        result
    }

    /// The size of the masks and the stream. A large image's is judged from a sample.
    pub fn size(&self, image: &[u8]) -> f64 {
        self.sampled(image, |mixer, sample, scale| mixer.trial(sample).0 * scale)
    }

    /// A table for this image, at or above the address `floor`.
    pub fn table(&self, image: &[u8], floor: u32, spread: u32) -> Table {
        // A sample has more contexts for its size than the whole has, so this errs on the safe side.
        let contexts =
            self.sampled(image, |mixer, sample, scale| mixer.trial(sample).1 as f64 * scale);
        Table::new(contexts as usize, floor, spread)
    }

    fn sampled(&self, image: &[u8], measure: impl Fn(&Self, &[u8], f64) -> f64) -> f64 {
        if image.len() <= 4 * MOST_SAMPLE {
            return measure(self, image, 1.0);
        }
        let part = |index| {
            let (mixer, sample, scale) = self.alone(index, image);
            measure(&mixer, &sample, scale)
        };
        (0..self.parts.len()).map(part).sum()
    }

    /// One part as an image of its own, or a sample of it; and how many times larger the part is.
    fn alone(&self, index: usize, image: &[u8]) -> (Self, Vec<u8>, f64) {
        let start = self.parts[..index].last().map_or(0, |part| part.end);
        let bytes = &image[start..self.parts[index].end];
        let sample: Vec<u8> = match bytes.len() {
            ..=MOST_SAMPLE => bytes.into(),
            length => (bytes.chunks(length.div_ceil(MOST_SAMPLE / SLICE)))
                .flat_map(|stretch| stretch.iter().take(SLICE).copied())
                .collect(),
        };
        let part = Part { end: sample.len(), lenses: self.parts[index].lenses.clone() };
        let scale = bytes.len() as f64 / sample.len().max(1) as f64;
        (Self { parts: vec![part], rates: self.rates }, sample, scale)
    }

    /// Makes about `tries` trials on each part, and a tenth as many on the whole.
    pub fn tune(&mut self, image: &[u8], most_models: usize, tries: usize, progress: Progress) {
        let (mut start, views) = (0.0, self.rates.views());
        for index in 0..self.parts.len() {
            let (mut alone, sample, scale) = self.alone(index, image);
            let end = 0.85 * self.parts[index].end as f64 / image.len() as f64;
            let most = most_models.min(MOST_MODELS) - usize::from(views);
            let change = |it: &mut Self, rng: &mut Rng| {
                change_lenses(&mut it.parts[0].lenses, most, views, rng)
            };
            // The masks are paid for once, however much of the part the sample stands for.
            let cost =
                |it: &Self| it.trial(&sample).0 - it.masks(0).len() as f64 * (1.0 - 1.0 / scale);
            climb(&mut alone, tries, change, cost, &stage(progress, start, end));
            self.parts[index].lenses = alone.parts.remove(0).lenses;
            start = end;
        }
        let change = |it: &mut Self, rng: &mut Rng| change_rates(&mut it.rates, rng);
        climb(self, tries / 10, change, |it| it.size(image), &stage(progress, start, 1.0));
    }
}

fn change_lenses(lenses: &mut Vec<Lens>, most: usize, views: u8, rng: &mut Rng) {
    // Drawn before anything that depends on the list, so that a seed means much the same change later.
    let (kind, pick) = (rng.u8(..10), rng.u16(..512));
    let mut fresh =
        Lens { view: [0, 0, 0, 0, 1, views - 1][rng.usize(..6)], mask: likely_mask(rng) };
    let nearest = |lens: &Lens| {
        (u16::from(lens.view) << 8 | u16::from(lens.mask)).wrapping_mul(pick | 1).wrapping_add(pick)
            % 512
    };
    let old = lenses.iter().copied().min_by_key(nearest);
    if let (3..8, Some(old)) = (kind, old) {
        fresh = match rng.u32(..9) {
            8 => Lens { view: (old.view + 1) % views, ..old },
            bit => Lens { mask: old.mask ^ 1 << bit, ..old },
        };
    }
    if kind >= 5 || lenses.len() >= most {
        lenses.retain(|lens| Some(*lens) != old);
    }
    if kind != 9 && fresh.mask != 0 && !lenses.contains(&fresh) {
        lenses.push(fresh);
        lenses.sort();
    }
}

/// Nearer bytes are likelier to matter.
fn likely_mask(rng: &mut Rng) -> u8 {
    let reach = rng.u32(2..=8);
    rng.u8(..) & 0xff << (8 - reach)
}

fn change_rates(rates: &mut Rates, rng: &mut Rng) {
    let mut nudge = |value: u8, step: i8, least: u8, most: u8| {
        value.saturating_add_signed(rng.i8(-step..=step)).clamp(least, most)
    };
    match nudge(4, 4, 0, 8) {
        0..3 => rates.trust = u16::from(nudge((rates.trust / 8) as u8, 14, 10, 200)) * 8,
        3..6 => rates.growth = nudge(rates.growth, 8, 2, 120),
        6 => rates.slowness = nudge(rates.slowness, 1, 5, 14),
        7 => rates.fading = nudge(rates.fading, 1, 2, 8),
        _ if rates.view_shift == STRIDED => {}
        _ => rates.view_shift = nudge(rates.view_shift, 1, 4, 6),
    }
}
