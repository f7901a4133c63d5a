//! LZMA's counters, and its range coder.

use std::sync::LazyLock;

/// A counter is the chance of a zero, in this many bits.
const CHANCE_BITS: u32 = 11;
const CERTAIN: u16 = 1 << CHANCE_BITS;
const SLOWNESS: u32 = 5;

/// The price of one bit.
pub(super) const BIT: u32 = 1 << 10;

/// What a bit costs, by its chance.
static PRICES: LazyLock<[u32; CERTAIN as usize]> = LazyLock::new(|| {
    let bits = |chance: usize| f64::from(CHANCE_BITS) - (chance.max(1) as f64).log2();
    std::array::from_fn(|chance| (bits(chance) * f64::from(BIT)).round() as u32)
});

#[derive(Clone)]
pub(super) struct Counters {
    chances: Vec<u16>,
    prices: &'static [u32; CERTAIN as usize],
}

impl Counters {
    pub fn new(count: usize) -> Self {
        Self { chances: vec![CERTAIN / 2; count], prices: &PRICES }
    }

    pub fn price(&self, counter: Option<usize>, bit: bool) -> u32 {
        let Some(counter) = counter else { return BIT };
        let chance = self.chances[counter];
        self.prices[usize::from(if bit { CERTAIN - chance } else { chance } % CERTAIN)]
    }

    pub fn learn(&mut self, counter: Option<usize>, bit: bool) {
        match counter.map(|counter| &mut self.chances[counter]) {
            Some(chance) if bit => *chance -= *chance >> SLOWNESS,
            Some(chance) => *chance += (CERTAIN - *chance) >> SLOWNESS,
            None => {}
        }
    }
}

pub(super) struct Encoder {
    /// The low end of the range, as one long number whose last four bytes line up with `range`.
    low: Vec<u8>,
    range: u32,
}

impl Encoder {
    pub fn new() -> Self {
        Self { low: vec![0; 5], range: u32::MAX }
    }

    pub fn bit(&mut self, counters: &Counters, counter: Option<usize>, bit: bool) {
        let zero = match counter {
            Some(counter) => (self.range >> CHANCE_BITS) * u32::from(counters.chances[counter]),
            None => self.range >> 1,
        };
        self.range = if bit && counter.is_some() { self.range - zero } else { zero };
        let mut carry = if bit { u64::from(zero) } else { 0 };
        let mut bytes = self.low.iter_mut();
        while carry != 0
            && let Some(byte) = bytes.next_back()
        {
            carry += u64::from(*byte);
            (*byte, carry) = (carry as u8, carry >> 8);
        }
        if self.range < 1 << 24 {
            self.range <<= 8;
            self.low.push(0);
        }
    }

    /// All of the number, because xz insists that a stream ends exactly on it.
    pub fn finish(self) -> Vec<u8> {
        self.low
    }
}
