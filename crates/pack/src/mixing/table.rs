//! Where the 4k decoder keeps its weights and its counters, and a copy of those counters, collisions
//! and all.

use rustc_hash::FxHashMap;

use super::mixer::{History, Inputs, Rates, Selector};

const MULTIPLIER: u32 = 0x2f0b_4c47;

/// The table has at most 2²⁸ bytes.
const MOST_BITS: u32 = 28;

/// With up to this many contexts, collisions cost less than the 16 bytes of code that notice them.
const MOST_UNCHECKED: usize = 1_500_000;

/// The bytes of table that are wanted for each context, without checks and with them.
const ROOM: [usize; 2] = [512, 32];

/// The bytes from one model's weights to the next's must hold a weight for each set.
const LEAST_SPREAD: u32 = 32;

/// The masks lie within this many bytes of the file's start, and a weight's address is a multiple of an
/// address in that page.
const PAGE: u32 = 1 << 16;

/// The shape of the decoder's hash table.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    /// The logarithm of its size in bytes.
    bits: u32,
    /// Whether a slot names its context, and so is emptied for another one in place of being shared.
    is_checked: bool,
    address: u32,
    /// The weights begin at this many times the file's address.
    spread: u32,
}

impl Table {
    /// One with room for `contexts`, for a file at `base`. It and the weights lie above `floor`.
    pub(super) fn new(contexts: usize, base: u32, floor: u32) -> Self {
        let is_checked = contexts > MOST_UNCHECKED;
        let wanted = contexts.saturating_mul(ROOM[usize::from(is_checked)]).min(1 << MOST_BITS);
        let spread = floor.div_ceil(base).max(LEAST_SPREAD).next_multiple_of(4);
        let free = (base + PAGE) * spread + PAGE;
        let bits = wanted.max(PAGE as usize).next_power_of_two().ilog2();
        // The decoder is three bytes shorter if the table's address is the same as its size.
        let doubled = bits.max(free.next_power_of_two().ilog2());
        match !is_checked && doubled <= MOST_BITS {
            true => Self { bits: doubled, is_checked, address: 1 << doubled, spread },
            false => Self { bits, is_checked, address: free, spread },
        }
    }

    pub fn bytes(&self) -> u32 {
        1 << self.bits
    }

    /// An address past it, and past the last slot's second counter.
    pub fn end(&self) -> u32 {
        self.address + self.bytes() + 1
    }

    pub fn constants(&self) -> [(&'static str, i64); 5] {
        [
            ("TABLE", self.address),
            ("TABLE_BITS", self.bits),
            ("IS_CHECKED", self.is_checked.into()),
            ("SPREAD", self.spread),
            ("MULTIPLIER", MULTIPLIER),
        ]
        .map(|(name, value)| (name, value.into()))
    }

    pub(super) fn empty(self, rates: Rates) -> Hashed {
        let memory = match self.is_checked {
            true => Memory::Checked(vec![[0; 4]; self.bytes() as usize / 4]),
            false => Memory::Shared(FxHashMap::default()),
        };
        Hashed { bits: self.bits, rates, memory, models: Vec::new() }
    }
}

enum Memory {
    /// A slot is two bytes of check, and then the counters.
    Checked(Vec<[u8; 4]>),
    /// A slot begins at any byte. Few bytes are ever used, so only those are kept.
    Shared(FxHashMap<u32, u8>),
}

impl Memory {
    /// The slot for a context, in a table of `1 << bits` bytes.
    fn claim(&mut self, hash: u32, bits: u32) -> u32 {
        let Self::Checked(slots) = self else { return hash >> (32 - bits) };
        let (slot, [low, high, ..]) = (hash >> (34 - bits), hash.to_le_bytes());
        if slots[slot as usize][..2] != [low, high] {
            slots[slot as usize] = [low, high, 0, 0];
        }
        slot
    }

    fn counter(&mut self, slot: u32, bit: bool) -> &mut u8 {
        match self {
            Self::Checked(slots) => &mut slots[slot as usize][2 + usize::from(bit)],
            Self::Shared(bytes) => bytes.entry(slot + u32::from(bit)).or_default(),
        }
    }
}

/// The decoder's table.
pub(super) struct Hashed {
    bits: u32,
    rates: Rates,
    memory: Memory,
    /// What each model sees, and its slot for the current bit.
    models: Vec<(History, u32)>,
}

impl Inputs for Hashed {
    fn begin_byte(&mut self, known: &[u8], _: usize, models: &[Selector]) {
        self.models.splice(.., models.iter().map(|&model| (self.rates.look(model, known), 0)));
    }

    fn read(&mut self, partial: u8, inputs: &mut [i32]) {
        for ((history, slot), input) in self.models.iter_mut().zip(inputs) {
            *slot = self.memory.claim(hash(*history, partial), self.bits);
            let [zeros, ones] = [false, true].map(|bit| *self.memory.counter(*slot, bit));
            *input = i32::from(zeros) - i32::from(ones);
        }
    }

    fn count(&mut self, bit: bool) {
        // The decoder takes the slots from its stack, and the order matters where two of them overlap.
        for &(_, slot) in self.models.iter().rev() {
            self.rates.raise(self.memory.counter(slot, bit));
            self.rates.fade(self.memory.counter(slot, !bit));
        }
    }
}

fn hash(History { view, mut mask, bytes }: History, partial: u8) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(MULTIPLIER);
    let mut hash = mix(u32::from_le_bytes([view, mask, 1, 0]) * 127, partial);
    while mask != 0 {
        hash = mix(hash, (bytes >> (8 * mask.ilog2())) as u8);
        mask ^= 1 << mask.ilog2();
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_and_the_table_lie_clear_of_the_program_and_of_each_other() {
        for (base, floor) in [0xb0_0000, 0xf00_0000, 0xf00_0001, 0x1f00_0001, 0x5000_0000]
            .map(|floor| (0x40_0000, floor))
            .into_iter()
            .chain([(0x10_0000, 0x100_0000)])
        {
            for contexts in [0, 1000, MOST_UNCHECKED, MOST_UNCHECKED + 1, usize::MAX] {
                let table = Table::new(contexts, base, floor);
                assert!(base * table.spread >= floor);
                assert!((base + PAGE) * table.spread + LEAST_SPREAD <= table.address);
                // Windows keeps its own DLLs from here up.
                assert!(table.end() < 0x6200_0000);
            }
        }
    }
}
