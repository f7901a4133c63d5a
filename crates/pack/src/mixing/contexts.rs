//! Where the mixer keeps its counters: as the decoder does, or in a way that is quicker to search with.

use super::mixer::MOST_MODELS;

/// The bytes before the next one as a model's view shows them, and its mask over them.
#[derive(Clone, Copy)]
pub(super) struct History {
    pub view: u8,
    pub mask: u8,
    /// The nearest is highest.
    pub bytes: u64,
}

pub(super) trait Contexts {
    fn begin_byte(&mut self, models: impl Iterator<Item = History>);

    /// Called once for each model and bit. None if the table is full.
    fn slot(&mut self, model: usize, partial: u8) -> Option<usize>;

    /// Those of zero and of one.
    fn counters(&mut self, slot: usize) -> &mut [u32; 2];
}

const MULTIPLIER: u32 = 0x2f0b_4c47;

/// The decoder's table has at most 2²⁴ slots, which take 256 MiB.
const MOST_BITS: u32 = 24;

const SLOT_BYTES: u32 = 16;

/// Probes may run this far past the last slot.
const SPARE_SLOTS: u32 = 4096;

/// The shape of the decoder's hash table.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    bits: u32,
    /// Whether a context takes another's slot, where it would otherwise look for a free one.
    evicts: bool,
    /// Its address, in multiples of its size.
    place: u32,
    /// The bytes from one model's weights to the next's.
    spread: u32,
}

impl Table {
    /// One with room for `contexts`, at or above the address `floor`. The weights lie between
    /// 0x1c000 and 0x20000 times `spread`, which also seeds the hash.
    pub(super) fn new(contexts: usize, floor: u32, spread: u32) -> Self {
        let wanted = (contexts + contexts / 2).next_power_of_two().ilog2();
        // Its place must fit a signed byte.
        let least = floor.div_ceil(127 * SLOT_BYTES).next_power_of_two().ilog2();
        let bits = wanted.max(least).min(MOST_BITS);
        Self { bits, evicts: wanted > bits, place: floor.div_ceil(SLOT_BYTES << bits), spread }
    }

    pub fn bytes(&self) -> u32 {
        SLOT_BYTES * ((1 << self.bits) + SPARE_SLOTS)
    }

    /// The address just past it.
    pub fn end(&self) -> u32 {
        (self.place << self.bits) * SLOT_BYTES + self.bytes()
    }

    pub fn constants(&self) -> [(&'static str, i64); 5] {
        [
            ("TABLE", self.place),
            ("TABLE_BITS", self.bits),
            ("EVICTS", self.evicts.into()),
            ("SPREAD", self.spread),
            ("MULTIPLIER", MULTIPLIER),
        ]
        .map(|(name, value)| (name, value.into()))
    }

    pub(super) fn empty(self) -> Hashed {
        let slots = vec![[0; 3]; (self.bytes() / SLOT_BYTES) as usize];
        Hashed { table: self, slots, models: Vec::new() }
    }
}

/// The decoder's table, collisions and all.
pub(super) struct Hashed {
    table: Table,
    /// Two counters and a hash.
    slots: Vec<[u32; 3]>,
    models: Vec<History>,
}

impl Contexts for Hashed {
    fn begin_byte(&mut self, models: impl Iterator<Item = History>) {
        self.models.splice(.., models);
    }

    fn slot(&mut self, model: usize, partial: u8) -> Option<usize> {
        let History { view, mut mask, bytes } = self.models[model];
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(MULTIPLIER);
        let weights = u32::from_le_bytes([mask, view, 1, 0]) * self.table.spread;
        let mut hash = mix(weights.swap_bytes(), partial);
        while mask != 0 {
            hash = mix(hash, (bytes >> (8 * mask.ilog2())) as u8);
            mask ^= 1 << mask.ilog2();
        }
        let home = (hash >> (32 - self.table.bits)) as usize;
        if self.table.evicts {
            if self.slots[home][2] != hash {
                self.slots[home] = [0, 0, hash];
            }
            return Some(home);
        }
        let is_usable = |slot: &[u32; 3]| slot[2] == hash || slot[2] == 0;
        let slot = home + 1 + self.slots[home + 1..].iter().position(is_usable)?;
        self.slots[slot][2] = hash;
        Some(slot)
    }

    fn counters(&mut self, slot: usize) -> &mut [u32; 2] {
        self.slots[slot].first_chunk_mut().expect("a slot begins with its counters")
    }
}

/// A tree of bits for each context, so that only one lookup is hashed for each byte.
#[derive(Default)]
pub(super) struct Trees {
    /// A context's check, and its tree.
    roots: Vec<(u32, u32)>,
    nodes: Vec<Node>,
    used: usize,
    cursors: [u32; MOST_MODELS],
}

#[derive(Clone, Copy, Default)]
struct Node {
    counters: [u32; 2],
    children: [u32; 2],
}

impl Trees {
    /// Empties it for an image on which the models do this much `work`.
    pub fn reset(&mut self, work: usize) {
        self.roots.clear();
        self.roots.resize((work + work / 4 + 2).next_power_of_two(), (0, 0));
        self.used = 1;
    }

    /// How many contexts of single bits it has seen.
    pub fn len(&self) -> usize {
        self.used
    }
}

impl Contexts for Trees {
    fn begin_byte(&mut self, models: impl Iterator<Item = History>) {
        if self.nodes.len() <= self.used + 8 * MOST_MODELS {
            self.nodes.resize(2 * self.used + 8 * MOST_MODELS, Node::default());
        }
        for (cursor, History { view, mask, bytes }) in self.cursors.iter_mut().zip(models) {
            let seen = bytes & (ONES[usize::from(mask)] * 0xff);
            let seed = u64::from(u16::from_le_bytes([mask, view]));
            let product = u128::from(seen ^ 0x243f_6a88_85a3_08d3)
                * u128::from((2 * seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
            let hash = (product >> 64) as u64 ^ product as u64;
            let (check, last) = ((hash >> 32) as u32, self.roots.len() - 1);
            let mut at = hash as usize & last;
            while self.roots[at].1 != 0 && self.roots[at].0 != check {
                at = (at + 1) & last;
            }
            if self.roots[at].1 == 0 {
                self.roots[at] = (check, self.used as u32);
                self.nodes[self.used] = Node::default();
                self.used += 1;
            }
            *cursor = self.roots[at].1;
        }
    }

    #[inline]
    fn slot(&mut self, model: usize, partial: u8) -> Option<usize> {
        let cursor = &mut self.cursors[model % MOST_MODELS];
        if partial != 1 {
            // Whether the child is new cannot be predicted, so both cases take the same path.
            self.nodes[self.used] = Node::default();
            let child = &mut self.nodes[*cursor as usize].children[usize::from(partial & 1)];
            let is_new = *child == 0;
            *child = std::hint::select_unpredictable(is_new, self.used as u32, *child);
            self.used += usize::from(is_new);
            *cursor = *child;
        }
        Some(*cursor as usize)
    }

    #[inline]
    fn counters(&mut self, slot: usize) -> &mut [u32; 2] {
        &mut self.nodes[slot].counters
    }
}

/// For each mask, a one in each byte that it picks.
const ONES: [u64; 256] = {
    let (mut ones, mut mask) = ([0; 256], 1);
    while mask < 256 {
        ones[mask] = ones[mask >> 1] << 8 | (mask & 1) as u64;
        mask += 1;
    }
    ones
};
