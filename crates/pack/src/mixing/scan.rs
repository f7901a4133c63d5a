//! The model of the 1k decoder, `scan.asm`, which needs no table.
//!
//! Every earlier byte that begins like the one being decoded votes for its own next bit. A vote's
//! weight grows with each byte before it that is like the byte as far before this one, so all masks of
//! the last bytes count at once, and near misses count a little. Newer bytes vote first, and a vote
//! counts for less the more has been cast against it.

use fastrand::Rng;

use super::{Predictor, ans::Odds, size};

/// Unpacking takes time in the square of the size.
pub(crate) const LIMIT: usize = 8 << 10;

const MOST_DEPTH: usize = 24;

/// Enough for a product to round down exactly as the decoder's division does.
const FRACTION_BITS: u32 = 38;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scan {
    /// How many bytes before a voter are compared.
    depth: u8,
    /// How much a like byte raises a vote's weight.
    gain: u8,
    /// The weight of a vote with no like bytes.
    least: u8,
    /// The votes that each bit starts with.
    prior: u8,
    /// The logarithm of how little the votes against a bit matter.
    damping: u8,
}

impl Default for Scan {
    fn default() -> Self {
        Self { depth: 12, gain: 11, least: 72, prior: 120, damping: 2 }
    }
}

impl Scan {
    pub fn change(&mut self, rng: &mut Rng) {
        let (value, step, range) = match rng.u8(..9) {
            0..2 => (&mut self.depth, 4, 3..=MOST_DEPTH as u8),
            2..4 => (&mut self.gain, 2, 4..=16),
            4..6 => (&mut self.least, 20, 8..=255),
            6..8 => (&mut self.prior, 20, 4..=127),
            _ => (&mut self.damping, 1, 1..=3),
        };
        *value =
            value.saturating_add_signed(rng.i8(-step..=step)).clamp(*range.start(), *range.end());
    }

    pub fn constants(&self) -> [(&'static str, i64); 5] {
        [
            ("DEPTH", self.depth),
            ("GAIN", self.gain),
            ("LEAST", self.least),
            ("PRIOR", self.prior),
            ("DAMPING", 1 << self.damping),
        ]
        .map(|(name, value)| (name, value.into()))
    }

    /// The size of the stream.
    pub fn size(&self, image: &[u8]) -> f64 {
        size(&mut self.predictor(), image)
    }

    /// Roughly how long the decoder takes.
    pub fn seconds(&self, image: &[u8]) -> f64 {
        // Each pair of bytes is weighed once for every leading bit that they share, and once more.
        let (mut seen, mut votes) = ([0.0; 256], 0.0);
        for &byte in image {
            for shift in 1..=8 {
                let node = (usize::from(byte) | 256) >> shift;
                votes += seen[node];
                seen[node] += 1.0;
            }
        }
        votes * f64::from(self.depth + 1) * 4.5e-9 + (image.len() as f64).powi(2) * 8e-9
    }

    pub(super) fn predictor(self) -> Votes {
        let gains = |distance: u64| {
            std::array::from_fn(|unlike| {
                (u64::from(self.gain) << FRACTION_BITS).div_ceil((unlike as u64 + distance).pow(2))
            })
        };
        let gains = (1..=self.depth.into()).rev().map(gains).collect();
        Votes { scan: self, gains, history: vec![0; self.depth.into()], voters: Vec::new() }
    }
}

pub(super) struct Votes {
    scan: Scan,
    /// From the furthest byte to the nearest, and by how unlike it is.
    gains: Vec<[u64; 256]>,
    /// The known bytes, after `depth` zeros.
    history: Vec<u8>,
    /// Those still in the running, oldest first: each a weight above its bits yet to come.
    voters: Vec<u64>,
}

impl Votes {
    fn weigh(&mut self) {
        let count = self.history.len() - self.gains.len();
        self.voters.clear();
        self.voters.resize(count, self.scan.least.into());
        for (offset, gains) in self.gains.iter().enumerate() {
            let recent = self.history[count + offset];
            for (weight, earlier) in self.voters.iter_mut().zip(&self.history[offset..]) {
                *weight += (*weight * gains[usize::from(earlier ^ recent)]) >> FRACTION_BITS;
            }
        }
        for (voter, &byte) in self.voters.iter_mut().zip(&self.history[self.gains.len()..]) {
            *voter = *voter << 8 | u64::from(byte);
        }
    }
}

impl Predictor for Votes {
    fn odds(&mut self, known: &[u8], partial: u8) -> Option<Odds> {
        let shift = partial.leading_zeros();
        if partial == 1 {
            self.history.extend(known.last());
            self.weigh();
        } else {
            let mut kept = 0;
            for index in 0..self.voters.len() {
                let voter = self.voters[index];
                self.voters[kept] = voter;
                kept += usize::from(((voter as u8 >> shift >> 1) ^ partial) & 1 == 0);
            }
            self.voters.truncate(kept);
        }
        let mut votes = [u64::from(self.scan.prior); 2];
        for voter in self.voters.iter().rev() {
            let (weight, bit) = (voter >> 8, (voter >> shift & 1) as usize);
            votes[bit] += weight * weight / ((weight << self.scan.damping) + votes[1 - bit]);
        }
        let total = votes[0] + votes[1];
        (total < 1 << 31).then_some(Odds { bit: false, share: votes[0] as u32, total })
    }

    fn learn(&mut self, _: bool) {}
}
