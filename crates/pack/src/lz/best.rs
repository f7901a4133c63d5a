//! The smallest format: LZ77 whose every decision has an adaptive chance, coded with binary ANS.
//!
//! A token is a decision for a match or a literal. A literal is its eight bits. A match is a decision
//! for a new offset or the last one, that offset if new, and its length, both as gamma codes. The
//! decoder ends at an offset that reaches below address 0.

use std::sync::LazyLock;

use super::{
    Decoded, Model, Token,
    bits::{BitReader, BitWriter, gamma, read_gamma},
};

// Where each kind of decision has its chances. The decoder's source has the same numbers.
const AFTER_LITERAL: usize = 0;
const AFTER_MATCH: usize = 2;
const OFFSET: usize = 4;
const LENGTH: usize = 64;
const REPEAT_LENGTH: usize = 96;
const LITERAL: usize = 256;

/// The coder's state is at least this, and less than twice it.
const LEAST_STATE: usize = 1 << 15;

/// How the chances adapt. These are searched for each file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// A chance moves by one part in 2 to this power.
    pub rate: u8,
    /// What is added after a 1; a little under 256 >> rate favours zeros.
    pub step: u8,
}

#[derive(Clone)]
pub(crate) struct Best {
    /// A 1 takes this many of 256 slots, and one more.
    chances: [u8; 512],
    state: usize,
    offset: usize,
    tuning: Tuning,
}

/// The bits that a decision with this many slots takes. Systems differ in a logarithm's last digit,
/// so it is taken in double precision and rounded.
static PRICES: LazyLock<[f32; 257]> =
    LazyLock::new(|| std::array::from_fn(|slots| 8.0 - (slots as f64).log2() as f32));

type Decision = (usize, bool);

fn number(context: usize, number: usize) -> impl Iterator<Item = Decision> {
    (context..).zip(gamma(number))
}

impl Best {
    pub fn new(tuning: Tuning) -> Self {
        Self { chances: [128; 512], state: AFTER_LITERAL, offset: 0, tuning }
    }

    fn literal(&self, byte: u8) -> impl Iterator<Item = Decision> + use<> {
        let bit = move |place: usize| {
            (LITERAL + ((256 + usize::from(byte)) >> (place + 1)), byte >> place & 1 != 0)
        };
        [(self.state, false)].into_iter().chain((0..8).rev().map(bit))
    }

    fn offset(&self, offset: usize) -> impl Iterator<Item = Decision> + use<> {
        let is_new = offset != self.offset;
        [(self.state, true), (self.state + 1, is_new)]
            .into_iter()
            .chain(number(OFFSET, offset).filter(move |_| is_new))
    }

    fn length(&self, offset: usize, length: usize) -> impl Iterator<Item = Decision> + use<> {
        number(if offset == self.offset { REPEAT_LENGTH } else { LENGTH }, length)
    }

    /// The first of a decision's slots, and how many it has.
    fn slots(&self, (context, bit): Decision) -> (usize, usize) {
        let ones = usize::from(self.chances[context]) + 1;
        if bit { (0, ones) } else { (ones, 256 - ones) }
    }

    fn total(&self, decisions: impl Iterator<Item = Decision>) -> f32 {
        let prices = &*PRICES;
        decisions.map(|decision| prices[self.slots(decision).1]).sum()
    }

    fn learn(&mut self, (context, bit): Decision) {
        let (chance, Tuning { rate, step }) = (&mut self.chances[context], self.tuning);
        *chance = *chance - (*chance >> (rate - 1)).div_ceil(2) + step * u8::from(bit);
    }

    /// Calls `visit` with the slots of each of a token's decisions, and learns from them.
    fn code(&mut self, token: Token, mut visit: impl FnMut((usize, usize))) {
        let mut decide = |this: &mut Self, decision| {
            visit(this.slots(decision));
            this.learn(decision);
        };
        match token {
            Token::Literal(byte) => {
                self.literal(byte).for_each(|decision| decide(self, decision));
                self.state = AFTER_LITERAL;
            }
            Token::Match { offset, length } => {
                let decisions = self
                    .offset(offset)
                    .chain(self.length(offset, length.max(1)).filter(|_| length > 0));
                decisions.for_each(|decision| decide(self, decision));
                (self.state, self.offset) = (AFTER_MATCH, offset);
            }
        }
    }
}

impl Model for Best {
    fn literal_price(&self, byte: u8) -> f32 {
        self.total(self.literal(byte))
    }

    fn offset_price(&self, offset: usize) -> Option<f32> {
        Some(self.total(self.offset(offset)))
    }

    fn length_price(&self, offset: usize, length: usize) -> Option<f32> {
        Some(self.total(self.length(offset, length)))
    }

    fn advance(&mut self, token: Token) {
        self.code(token, |_| {});
    }

    fn last_offset(&self) -> usize {
        self.offset
    }
}

/// `end` is the offset that ends the stream: more than the last address that is written.
pub(crate) fn encode(tokens: &[Token], tuning: Tuning, end: usize) -> Vec<u8> {
    let (mut model, mut slots) = (Best::new(tuning), Vec::new());
    for &token in tokens.iter().chain([&Token::Match { offset: end, length: 0 }]) {
        model.code(token, |decision| slots.push(decision));
    }
    // ANS is a stack, so the last decision is coded first.
    let (mut state, mut bits) = (LEAST_STATE, Vec::new());
    for &(first, count) in slots.iter().rev() {
        while state >= count << 8 {
            bits.push(state % 2 == 1);
            state /= 2;
        }
        state = state / count * 256 + state % count + first;
    }
    let mut out = BitWriter::default();
    (0..16)
        .rev()
        .map(|place| state >> place & 1 != 0)
        .chain(bits.into_iter().rev())
        .for_each(|bit| out.bit(bit));
    out.bytes
}

pub(crate) fn decode(stream: &[u8], tuning: Tuning) -> Option<Decoded> {
    let (mut input, mut out, mut model, mut state) =
        (BitReader::new(stream), Decoded::default(), Best::new(tuning), 0);
    let mut decide = |input: &mut BitReader, context: usize| {
        while state < LEAST_STATE {
            state = 2 * state + usize::from(input.bit()?);
        }
        let decision = (context, state % 256 <= model.chances[context].into());
        let (first, count) = model.slots(decision);
        state = state / 256 * count + state % 256 - first;
        model.learn(decision);
        Some(decision.1)
    };
    let (mut after, mut offset) = (AFTER_LITERAL, 0);
    loop {
        if !decide(&mut input, after)? {
            let byte = (0..8).try_fold(1, |node, _| {
                Some(2 * node + usize::from(decide(&mut input, LITERAL + node)?))
            })?;
            out.push(byte as u8, input.read);
            after = AFTER_LITERAL;
            continue;
        }
        let is_new = decide(&mut input, after + 1)?;
        let mut number = |first: usize| {
            let mut contexts = first..;
            read_gamma(|| decide(&mut input, contexts.next()?))
        };
        offset = if is_new { number(OFFSET)? } else { offset };
        if offset > out.bytes.len() {
            return Some(out);
        }
        let length = number(if is_new { LENGTH } else { REPEAT_LENGTH })?;
        out.copy(offset, length, input.read)?;
        after = AFTER_MATCH;
    }
}
