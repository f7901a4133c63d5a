//! The random source. Everything is derived here from xoshiro256++'s raw output, so that a seed
//! gives the same maze in every release.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng as _, SeedableRng},
};

pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The bias is under 2^-32, so nothing is redrawn.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// A probability, out of 2^32.
    pub fn odds(probability: f64) -> u64 {
        (probability * 4_294_967_296.0) as u64
    }

    #[inline(always)]
    pub fn happens(&mut self, odds: u64) -> bool {
        self.bits() >> 32 < odds
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_zero_gives_the_reference_stream() {
        let mut rng = Rng::new(0);
        assert_eq!([rng.bits(), rng.bits()], [5987356902031041503, 7051070477665621255]);
    }
}
