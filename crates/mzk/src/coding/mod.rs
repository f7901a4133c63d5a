//! Bits to bytes and back, with nothing about mazes. All of it is integer arithmetic.

mod arithmetic;
mod counter;
mod logistic;
mod mixer;
mod number;

pub(crate) use arithmetic::{Coder, Decoder, Encoder};
pub(crate) use counter::Counter;
pub(crate) use mixer::{Mixer, hash};
pub(crate) use number::{Number, code_below};

/// The chance that a bit is 1, from 1 to `CERTAIN - 1`.
type Chance = u32;

const CERTAIN: Chance = 1 << 16;
