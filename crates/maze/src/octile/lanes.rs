//! A map as a string of bits in one direction of travel, so that a straight run is scanned by words.

/// Tiles scanned in one step: what is left of a word after shifting to a bit.
const SPAN: usize = 56;

/// Lanes of floor bits end to end, inside a border of wall.
#[derive(Debug)]
pub(super) struct Lanes {
    bytes: Vec<u8>,
    /// Bits to a lane, a whole number of bytes.
    pub stride: usize,
    /// The last bit's index.
    pub last: usize,
}

impl Lanes {
    /// `count` lanes of `length` tiles. The tile at `along`,`lane` gets those numbers plus one.
    pub fn new(length: u32, count: u32, is_floor: impl Fn(u32, u32) -> bool) -> Self {
        let stride = (length as usize + 2).next_multiple_of(8);
        let bits = stride * (count as usize + 2);
        let mut bytes = vec![0; bits / 8 + 8];
        for (lane, row) in (0..count).zip(bytes.chunks_mut(stride / 8).skip(1)) {
            for (first, byte) in (0u32..).step_by(8).zip(row) {
                *byte = (0..8).fold(0, |byte, bit| {
                    byte | u8::from(is_floor((first + bit).wrapping_sub(1), lane)) << bit
                });
            }
        }
        Self { bytes, stride, last: bits - 1 }
    }

    /// The same lanes, travelled the other way: bit i becomes bit `last` - i.
    pub fn reversed(&self) -> Self {
        let bytes = self.bytes[..=self.last / 8].iter().rev().map(|byte| byte.reverse_bits());
        Self { bytes: bytes.chain([0; 8]).collect(), ..*self }
    }

    #[inline(always)]
    pub fn is_floor(&self, index: usize) -> bool {
        self.bytes[index / 8] >> (index % 8) & 1 != 0
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        u64::from_le_bytes(self.bytes[index / 8..][..8].try_into().expect("eight bytes"))
            >> (index % 8)
    }

    /// The steps from `from` to the goal or to where a wall alongside ends; none if a wall is first.
    #[inline(always)]
    pub fn run(&self, from: usize, goal: usize) -> Option<usize> {
        let mut at = from;
        loop {
            let opens = |side: u64| side & !(side << 1);
            let stops = !self.word(at)
                | opens(self.word(at - self.stride))
                | opens(self.word(at + self.stride));
            let steps = (stops >> 1).trailing_zeros() as usize + 1;
            at += steps.min(SPAN);
            if (from + 1..=at).contains(&goal) {
                return Some(goal - from);
            } else if steps <= SPAN {
                return self.is_floor(at).then_some(at - from);
            }
        }
    }
}
