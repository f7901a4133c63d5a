//! Compresses bytes in one mode, and gives the decoder that suits the result.

use rayon::prelude::*;

use super::Mode;
use crate::lz::{
    self, Matches, Model, Token,
    best::{self, Best, Tuning},
    fast::{self, Fast},
    tiny::{self, Tiny},
};

/// Compressed bytes with no stub.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stream {
    /// The mode that it is in.
    pub mode: Mode,
    /// The bytes.
    pub bytes: Vec<u8>,
    /// What each byte of the input costs, in bits.
    pub costs: Vec<f32>,
    /// 6502 source for ACME that unpacks it. Its first lines say what it needs.
    pub decoder: String,
    /// The most that the bytes written are ever ahead of the bytes read.
    pub(super) lead: usize,
}

/// The arrivals that the parser keeps at each position, for each effort.
const WIDTHS: [usize; 9] = [1, 2, 6, 12, 24, 32, 48, 64, 96];

impl Mode {
    /// The bytes of scratch memory that its decoder needs.
    pub(super) fn work_bytes(self) -> usize {
        match self {
            Self::Tiny => 256,
            Self::Fast => 0,
            Self::Best => 512,
        }
    }
}

const TUNINGS: [Tuning; 6] = [
    Tuning { rate: 4, step: 16 },
    Tuning { rate: 4, step: 15 },
    Tuning { rate: 3, step: 31 },
    Tuning { rate: 3, step: 32 },
    Tuning { rate: 5, step: 8 },
    Tuning { rate: 4, step: 14 },
];

impl Stream {
    /// `end` is the address after the last byte. None if the reference decoder does not give the bytes back.
    pub(super) fn new(input: &[u8], end: usize, mode: Mode, effort: u8) -> Option<Self> {
        let effort = usize::from(effort.clamp(1, 9));
        let width = WIDTHS[effort - 1];
        let matches =
            Matches::find(input, 32 << effort, if mode == Mode::Tiny { 0 } else { width });
        let (decoded, bytes, costs, decoder) = match mode {
            Mode::Tiny => {
                let tokens = lz::parse(input, &matches, Tiny::default(), 4);
                let bytes = tiny::encode(&tokens);
                (
                    tiny::decode(&bytes),
                    bytes,
                    lz::costs(Tiny::default(), &tokens),
                    include_str!("tiny.asm").into(),
                )
            }
            Mode::Fast => {
                let tokens = lz::parse(input, &matches, Fast::default(), width);
                let bytes = fast::encode(&tokens);
                (
                    fast::decode(&bytes),
                    bytes,
                    lz::costs(Fast::default(), &tokens),
                    include_str!("fast.asm").into(),
                )
            }
            Mode::Best => {
                let (tuning, tokens) = tuned(input, &matches, width, effort);
                let bytes =
                    best::encode(&tokens, tuning, (end + 1).next_power_of_two().min(0xffff));
                let shifts = "        lsr\n".repeat(usize::from(tuning.rate) - 1) + "        lsr ";
                let decoder = include_str!("best.asm").replace(
                    "        lsr                 ; repeated",
                    &format!("{shifts}                ; repeated"),
                );
                let decoder = decoder
                    .replace("\nchances =", &format!("\nstep    = {}\nchances =", tuning.step));
                (
                    best::decode(&bytes, tuning),
                    bytes,
                    lz::costs(Best::new(tuning), &tokens),
                    decoder,
                )
            }
        };
        decoded.filter(|decoded| decoded.bytes == input).map(|decoded| Self {
            mode,
            bytes,
            costs,
            decoder,
            lead: decoded.lead,
        })
    }
}

/// Ranks the tunings on a quick parse, and parses in full with the best of them.
fn tuned(input: &[u8], matches: &Matches, width: usize, effort: usize) -> (Tuning, Vec<Token>) {
    fn price(model: impl Model, tokens: &[Token]) -> u64 {
        lz::costs(model, tokens).iter().map(|&bits| f64::from(bits)).sum::<f64>() as u64
    }
    let (quick, mut tunings) = (lz::parse(input, matches, Best::new(TUNINGS[0]), 2), TUNINGS);
    tunings.sort_by_cached_key(|&tuning| price(Best::new(tuning), &quick));
    let parses = tunings[..effort.div_ceil(3)]
        .par_iter()
        .map(|&tuning| (tuning, lz::parse(input, matches, Best::new(tuning), width)));
    let parses: Vec<_> = parses.collect();
    parses
        .into_iter()
        .min_by_key(|(tuning, tokens)| {
            price(Best::new(*tuning), tokens) + 8 * u64::from(tuning.rate)
        })
        .expect("there is a tuning")
}
