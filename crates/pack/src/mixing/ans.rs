//! An asymmetric binary coder with a very short decoder.
//!
//! The state starts at zero, and takes in the stream's next byte while it is below the address being
//! written, which saves a constant.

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
const MOST_STARTS: usize = 64;

/// A loader puts zeros after a file, so a stream need not hold its last ones. The encoder tries up to
/// this many starts, and this many bits in all, for one that ends it in `FREE_ZEROS` of them.
const MOST_TRIED_STARTS: u32 = 1 << 18;
const MOST_TRIED_BITS: usize = 1 << 23;
const FREE_ZEROS: usize = 2;

/// The stream for `bits`, which unpack to `address`.
pub(crate) fn encode(bits: &[(bool, Odds)], address: u32) -> Option<Vec<u8>> {
    let (mut starts, mut work) = (Vec::new(), 0);
    for start in (0..MOST_TRIED_STARTS).map(|step| address + (bits.len() / 8) as u32 + step) {
        let mut encoder = Encoder::new(bits, address, start);
        let zeros = (0..FREE_ZEROS).take_while(|_| encoder.byte() == Some(0)).count();
        starts.push((FREE_ZEROS - zeros, start));
        work += bits.len() - encoder.bits.len();
        if starts.len() >= MOST_STARTS && (zeros == FREE_ZEROS || work > MOST_TRIED_BITS) {
            break;
        }
    }
    starts.sort();
    starts.into_iter().take(MOST_STARTS).find_map(|(_, start)| {
        let mut encoder = Encoder::new(bits, address, start);
        let bytes = std::iter::from_fn(|| encoder.byte());
        let mut stream: Vec<u8> = bytes.skip_while(|&byte| byte == 0).collect();
        stream.reverse();
        encoder.bits.is_empty().then_some(stream)
    })
}

/// Works from the last bit to the first, and so gives the stream backwards.
struct Encoder<'a> {
    /// Those still to be encoded.
    bits: &'a [(bool, Odds)],
    address: u32,
    state: u32,
    /// Nothing is read after the last bit, so bytes that it pushes out are dropped.
    has_begun: bool,
}

impl<'a> Encoder<'a> {
    fn new(bits: &'a [(bool, Odds)], address: u32, state: u32) -> Self {
        Self { bits, address, state, has_begun: false }
    }

    /// None at the stream's beginning, or with bits left over if no state is in range.
    fn byte(&mut self) -> Option<u8> {
        while let Some((&(bit, odds), earlier)) = self.bits.split_last() {
            let floor = u64::from(self.address) + (earlier.len() / 8) as u64;
            let before = odds.before(bit, self.state);
            if before >> 8 >= floor {
                let byte = self.shift()?;
                if self.has_begun {
                    return Some(byte);
                }
            } else if before >= floor {
                (self.bits, self.state, self.has_begun) = (earlier, before as u32, true);
            } else {
                return None;
            }
        }
        self.shift()
    }

    fn shift(&mut self) -> Option<u8> {
        let byte = (self.state != 0).then_some(self.state as u8);
        self.state >>= 8;
        byte
    }
}

pub(crate) struct Decoder<'a> {
    unread: &'a [u8],
    state: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(stream: &'a [u8]) -> Self {
        Self { unread: stream, state: 0 }
    }

    /// The next bit of the byte at `address`, unless the stream has run out.
    pub fn bit(&mut self, odds: Odds, address: u32) -> Option<bool> {
        while self.state < address {
            let byte = self.unread.split_off_first();
            if byte.is_none() && self.state == 0 {
                return None;
            }
            self.state = self.state << 8 | u32::from(*byte.unwrap_or(&0));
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
            let mut decoder = Decoder::new(&stream);
            for (index, &(bit, odds)) in bits.iter().enumerate() {
                prop_assert_eq!(decoder.bit(odds, address + index as u32 / 8), Some(bit));
            }
            let entropy: f64 = bits.iter().map(|&(bit, odds)| -odds.of(bit).log2()).sum();
            prop_assert!(stream.len() as f64 <= entropy / 8.0 + 4.0);
        }
    }
}
