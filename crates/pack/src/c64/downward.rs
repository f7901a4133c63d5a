//! Makes the stream of a self-extracting `fast` file, which is read from its end, and fits
//! `quick.asm` to it.

use rayon::prelude::*;

use super::{Mode, Stream};
use crate::lz::quick::{self, Encoded, Variant};

/// Where far matches may begin, in pages, with the likeliest first. More effort tries more of them.
const FAR: [Option<u8>; 6] = [Some(8), None, Some(16), Some(4), Some(12), Some(6)];

/// The bytes that each choice adds to the decoder.
const FAR_MATCH_CODE: usize = 5;
const LONG_MATCH_CODE: usize = 10;

struct Trial {
    variant: Variant,
    encoded: Encoded,
}

impl Trial {
    fn size(&self) -> usize {
        let far = usize::from(self.variant.far.is_some()) * FAR_MATCH_CODE;
        let long = usize::from(self.encoded.long_matches > 0) * LONG_MATCH_CODE;
        self.encoded.bytes.len() + far + long
    }

    /// `quick.asm`, without the lines that this stream has no use for.
    fn decoder(&self) -> String {
        let (Encoded { bytes, has_long_runs, .. }, far) = (&self.encoded, self.variant.far);
        let has_long_matches = self.encoded.long_matches > 0;
        let is_wanted = |line: &&str| match line.rsplit_once("; with ").map(|parts| parts.1) {
            Some("long runs") => *has_long_runs,
            Some("long matches") => has_long_matches,
            Some("long lengths") => *has_long_runs || has_long_matches,
            Some("far matches") => far.is_some(),
            Some("no far matches") => far.is_none(),
            _ => true,
        };
        let lines = include_str!("quick.asm").lines().filter(is_wanted);
        let source: String = lines.flat_map(|line| [line, "\n"]).collect();
        let far = far.map_or(String::new(), |far| format!("far = {far}\n"));
        source.replace("\nbits:", &format!("\nfirst = {}\n{far}\nbits:", bytes[0]))
    }
}

/// `penalty` is the bits added to each match's price, which make it quicker to unpack. None if the
/// reference decoder does not give the bytes back.
pub(super) fn stream(input: &[u8], effort: u8, penalty: f32) -> Option<Stream> {
    let input: Vec<u8> = input.iter().rev().copied().collect();
    let trial = |variant| Trial { variant, encoded: quick::encode(&input, variant, penalty) };
    let variants = FAR[..usize::from(effort.clamp(5, 9)) - 3].par_iter();
    let trials = variants.map(|&far| trial(Variant { has_long_matches: true, far }));
    let long = trials.min_by_key(Trial::size)?;
    // Cutting a long match takes two bytes or more.
    let short = (1..LONG_MATCH_CODE / 2)
        .contains(&long.encoded.long_matches)
        .then(|| trial(Variant { has_long_matches: false, ..long.variant }));
    let best = short.into_iter().chain([long]).min_by_key(Trial::size)?;

    let decoded = quick::decode(&best.encoded.bytes, best.variant)?;
    (decoded.bytes == input).then(|| Stream {
        mode: Mode::Fast,
        // The stream's first byte is part of its decoder.
        bytes: best.encoded.bytes[1..].iter().rev().copied().collect(),
        costs: best.encoded.costs.iter().rev().copied().collect(),
        decoder: best.decoder(),
        lead: decoded.lead + 1,
    })
}
