//! An asymmetric binary coder whose decoder keeps its state in the stream itself.
//!
//! The state is the little-endian word at a pointer that starts at the end of the file. Moving the
//! pointer down a byte shifts the state up and brings in a new byte, in one instruction. That is done
//! while the state is below the address being written, which saves a constant.

/// The chance, `share / total`, that the next bit is `bit`.
#[derive(Clone, Copy)]
pub(crate) struct Odds {
    pub bit: bool,
    pub share: u32,
    /// Above `share`, and at most 2³².
    pub total: u64,
}

impl Odds {
    pub fn of(self, bit: bool) -> f64 {
        let share = u64::from(self.share);
        (if bit == self.bit { share } else { self.total - share }) as f64 / self.total as f64
    }

    /// The state that decodes to `bit` and leaves `state`.
    fn before(self, bit: bool, state: u32) -> u64 {
        let (share, state) = (u64::from(self.share), u64::from(state));
        match bit == self.bit {
            true => ((state + 1) * self.total - 1) / share,
            false => state * self.total / (self.total - share),
        }
    }
}

/// Rounding now and then leaves no state in range, and another start avoids that.
const MOST_STARTS: u32 = 64;

/// The stream for `bits`, which unpack to `address`. Its last four bytes are the first state.
pub(crate) fn encode(bits: &[(bool, Odds)], address: u32) -> Option<Vec<u8>> {
    let floor = |index: usize| address + (index / 8) as u32;
    (0..MOST_STARTS).find_map(|start| {
        let (mut state, mut stream) = (floor(bits.len()) + start * 4099, Vec::new());
        for (index, &(bit, odds)) in bits.iter().enumerate().rev() {
            while odds.before(bit, state) >> 8 >= floor(index).into() {
                (state != 0).then_some(())?;
                // Nothing is read after the last bit.
                stream.extend((index + 1 < bits.len()).then_some(state as u8));
                state >>= 8;
            }
            state = Some(odds.before(bit, state) as u32).filter(|&state| state >= floor(index))?;
        }
        stream.extend(state.to_le_bytes());
        Some(stream)
    })
}

pub(crate) struct Decoder {
    unread: Vec<u8>,
    state: u32,
}

impl Decoder {
    pub fn new(stream: &[u8]) -> Option<Self> {
        let (unread, state) = stream.split_last_chunk()?;
        Some(Self { unread: unread.into(), state: u32::from_le_bytes(*state) })
    }

    /// The next bit of the byte at `address`, unless the stream has run out.
    pub fn bit(&mut self, odds: Odds, address: u32) -> Option<bool> {
        while self.state < address {
            self.state = self.state << 8 | u32::from(self.unread.pop()?);
        }
        let product = u64::from(self.state) * u64::from(odds.share);
        let quotient = (product / odds.total) as u32;
        let is_hit = product % odds.total + u64::from(odds.share) >= odds.total;
        self.state = if is_hit { quotient } else { self.state - quotient };
        Some(odds.bit == is_hit)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn bits_come_back_at_close_to_their_entropy(
            steps in prop::collection::vec((any::<(bool, bool)>(), 1..4096u32), 0..400),
            address in 0x10_0000..0xff_0000u32,
        ) {
            let step = |((value, bit), share)| (value, Odds { bit, share, total: 4096 });
            let bits: Vec<_> = steps.into_iter().map(step).collect();
            let stream = encode(&bits, address).unwrap();
            let mut decoder = Decoder::new(&stream).unwrap();
            for (index, &(bit, odds)) in bits.iter().enumerate() {
                prop_assert_eq!(decoder.bit(odds, address + index as u32 / 8), Some(bit));
            }
            let entropy: f64 = bits.iter().map(|&(bit, odds)| -odds.of(bit).log2()).sum();
            prop_assert!(stream.len() as f64 <= entropy / 8.0 + 5.0);
        }
    }
}
