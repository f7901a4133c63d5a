//! LZMA's tokens, and the bits that stand for them, each with the counter that predicts it.

use std::ops::RangeInclusive;

pub(super) const LENGTHS: RangeInclusive<usize> = 2..=273;

const STATES: usize = 12;
/// The states from here on follow a copy.
const AFTER_COPY: u8 = 7;
const PHASES: usize = 16;

// Where each group of counters begins.
const IS_COPY: usize = 0;
const IS_LONG: usize = IS_COPY + STATES * PHASES;
const IS_REPEAT: usize = IS_LONG + STATES * PHASES;
const IS_OLDER: usize = IS_REPEAT + STATES;
const SLOTS: usize = IS_OLDER + 3 * STATES;
const NEAR_BITS: usize = SLOTS + 4 * 64;
const LOW_BITS: usize = NEAR_BITS + 128;
const MATCH_LENGTHS: usize = LOW_BITS + 16;
const REPEAT_LENGTHS: usize = MATCH_LENGTHS + LENGTH_COUNTERS;
const LITERALS: usize = REPEAT_LENGTHS + LENGTH_COUNTERS;
const LENGTH_COUNTERS: usize = 2 + 2 * 8 * PHASES + 256;
const LITERAL_COUNTERS: usize = 3 * 256;

/// How many bits of context the counters have, under the names that the format gives them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Properties {
    /// Of the byte before a literal.
    pub lc: u8,
    /// Of a literal's position.
    pub lp: u8,
    /// Of any token's position.
    pub pb: u8,
}

impl Properties {
    pub fn byte(self) -> u8 {
        (self.pb * 5 + self.lp) * 9 + self.lc
    }

    pub fn counters(self) -> usize {
        LITERALS + (LITERAL_COUNTERS << (self.lc + self.lp))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Literal,
    Match {
        distance: u32,
        length: u16,
    },
    /// A copy from one of the last four distances. Only the newest may have a length of one.
    Repeat {
        age: u8,
        length: u16,
    },
}

impl Token {
    pub fn length(self) -> usize {
        match self {
            Self::Literal => 1,
            Self::Match { length, .. } | Self::Repeat { length, .. } => length.into(),
        }
    }
}

/// What the decoder remembers of the last tokens.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Recent {
    state: u8,
    pub distances: [u32; 4],
}

impl Recent {
    pub const FIRST: Self = Self { state: 0, distances: [1; 4] };

    pub fn after(mut self, token: Token) -> Self {
        let states = match token {
            Token::Literal => {
                self.state = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5][usize::from(self.state)];
                return self;
            }
            Token::Match { distance, .. } => {
                self.distances.rotate_right(1);
                self.distances[0] = distance;
                [7, 10]
            }
            Token::Repeat { length: 1, .. } => [9, 11],
            Token::Repeat { age, .. } => {
                self.distances[..=age.into()].rotate_right(1);
                [8, 11]
            }
        };
        Self { state: states[usize::from(self.state >= AFTER_COPY)], ..self }
    }
}

/// A place in the data, at which a token begins.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub data: &'a [u8],
    pub at: usize,
    pub recent: Recent,
    pub properties: Properties,
}

/// Is told each bit, and its counter unless the bit is stored as it is.
pub(super) trait Sink: FnMut(Option<usize>, bool) {}

impl<F: FnMut(Option<usize>, bool)> Sink for F {}

impl Place<'_> {
    pub fn spell(&self, token: Token, sink: &mut impl Sink) {
        let (state, phase) = (usize::from(self.recent.state), self.at % (1 << self.properties.pb));
        sink(Some(IS_COPY + state * PHASES + phase), !matches!(token, Token::Literal));
        match token {
            Token::Literal => self.literal(sink),
            Token::Match { distance, length } => {
                sink(Some(IS_REPEAT + state), false);
                spell_length(MATCH_LENGTHS, length.into(), phase, sink);
                spell_distance(distance as usize - 1, length.into(), sink);
            }
            Token::Repeat { age, length } => {
                sink(Some(IS_REPEAT + state), true);
                for step in 0..=age.min(2) {
                    sink(Some(IS_OLDER + usize::from(step) * STATES + state), age > step);
                }
                if age == 0 {
                    sink(Some(IS_LONG + state * PHASES + phase), length > 1);
                }
                if length > 1 {
                    spell_length(REPEAT_LENGTHS, length.into(), phase, sink);
                }
            }
        }
    }

    fn literal(&self, sink: &mut impl Sink) {
        let Self { data, at, recent, properties: Properties { lc, lp, .. } } = *self;
        let before = at.checked_sub(1).map_or(0, |at| usize::from(data[at]));
        let first = LITERALS + LITERAL_COUNTERS * ((at % (1 << lp)) << lc | before >> (8 - lc));
        let byte = usize::from(data[at]) | 256;
        // After a copy, the byte that it would have copied next is context until the two differ.
        let expected = (recent.state >= AFTER_COPY)
            .then(|| usize::from(data[at - recent.distances[0] as usize]) | 256);
        for shift in (0..8).rev() {
            let node = byte >> (shift + 1);
            let table = match expected {
                Some(expected) if expected >> (shift + 1) == node => 1 + (expected >> shift & 1),
                _ => 0,
            };
            sink(Some(first + 256 * table + node), byte >> shift & 1 == 1);
        }
    }
}

/// Spells `value` down the tree of counters at `first`, with its bits in the order of `shifts`.
fn tree(first: usize, value: usize, shifts: impl Iterator<Item = u32>, sink: &mut impl Sink) {
    shifts.fold(1, |node, shift| {
        let bit = value >> shift & 1;
        sink(Some(first + node), bit == 1);
        2 * node + bit
    });
}

fn spell_length(first: usize, length: usize, phase: usize, sink: &mut impl Sink) {
    let value = length - LENGTHS.start();
    sink(Some(first), value >= 8);
    if value >= 8 {
        sink(Some(first + 1), value >= 16);
    }
    match value {
        ..16 => tree(first + 2 + 8 * (value / 8 * PHASES + phase), value, (0..3).rev(), sink),
        _ => tree(first + 2 + 2 * 8 * PHASES, value - 16, (0..8).rev(), sink),
    }
}

/// A slot gives the two highest bits of `value` and how many follow.
fn spell_distance(value: usize, length: usize, sink: &mut impl Sink) {
    let rest = (value | 2).ilog2() - 1;
    let slot = 2 * rest as usize + (value >> rest);
    tree(SLOTS + 64 * (length - LENGTHS.start()).min(3), slot, (0..6).rev(), sink);
    if value < 128 {
        tree(NEAR_BITS + (value >> rest << rest) - slot, value, 0..rest, sink);
    } else {
        (4..rest).rev().for_each(|shift| sink(None, value >> shift & 1 == 1));
        tree(LOW_BITS, value, 0..4, sink);
    }
}
