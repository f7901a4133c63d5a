//! Writes `.lzma` files for xz to unpack, and searches harder than xz does for short ones.

mod parse;
mod range;
mod tokens;

use std::io::Read;

use lzma_rust2::LzmaReader;
use rayon::prelude::*;

use range::{BIT, Counters, Encoder};
use tokens::{Place, Properties, Recent, Token};

/// The dictionary's size, and so the most data that a file may hold.
pub(super) const DICTIONARY: u32 = 1 << 18;

/// The header, and the zero with which every stream begins.
pub(super) const HEADER_BYTES: usize = 14;

/// Those that a small program may do best with. More context takes longer to learn.
const PROPERTIES: [(u8, u8, u8); 12] = [
    (0, 0, 0),
    (1, 0, 0),
    (2, 0, 0),
    (3, 0, 0),
    (0, 0, 1),
    (1, 0, 1),
    (0, 0, 2),
    (1, 0, 2),
    (0, 0, 3),
    (0, 1, 0),
    (0, 1, 1),
    (0, 2, 2),
];

/// How many of them are searched in earnest.
const FINALISTS: usize = 2;

pub(super) struct Lzma<'a> {
    data: &'a [u8],
    matches: Vec<Vec<Token>>,
    /// The best first.
    parses: Vec<Parse>,
}

struct Parse {
    properties: Properties,
    price: u32,
    tokens: Vec<Token>,
}

impl<'a> Lzma<'a> {
    /// It must be searched before it has a file.
    pub fn new(data: &'a [u8]) -> Self {
        assert!(data.len() <= DICTIONARY as usize, "a match could lie outside the dictionary");
        let unparsed = |(lc, lp, pb)| Parse {
            properties: Properties { lc, lp, pb },
            price: u32::MAX,
            tokens: Vec::new(),
        };
        Self { data, matches: parse::matches(data), parses: PROPERTIES.map(unparsed).into() }
    }

    /// Parses with a beam this wide, and keeps only the most promising properties.
    pub fn search(&mut self, width: usize) {
        self.parses.par_iter_mut().for_each(|best| {
            let (price, tokens) = parse::parse(self.data, &self.matches, best.properties, width);
            if price < best.price {
                (best.price, best.tokens) = (price, tokens);
            }
        });
        self.parses.sort_by_key(|parse| parse.price);
        self.parses.truncate(FINALISTS);
    }

    /// The file, and the cost in bits of each byte of the data. Its header gives the length, which is
    /// shorter than ending the stream with a marker.
    pub fn file(&self) -> (Vec<u8>, Vec<f32>) {
        let (&Parse { properties, ref tokens, .. }, data) = (&self.parses[0], self.data);
        let (mut counters, mut encoder) = (Counters::new(properties.counters()), Encoder::new());
        let (mut recent, mut costs) = (Recent::FIRST, Vec::new());
        for &token in tokens {
            let mut price = 0;
            Place { data, at: costs.len(), recent, properties }.spell(
                token,
                &mut |counter, bit| {
                    price += counters.price(counter, bit);
                    encoder.bit(&counters, counter, bit);
                    counters.learn(counter, bit);
                },
            );
            let cost = price as f32 / (BIT as usize * token.length()) as f32;
            costs.extend(std::iter::repeat_n(cost, token.length()));
            recent = recent.after(token);
        }
        let mut file = vec![properties.byte()];
        file.extend(DICTIONARY.to_le_bytes());
        file.extend((data.len() as u64).to_le_bytes());
        file.extend(encoder.finish());
        (file, costs)
    }
}

/// What a decoder that we did not write makes of `file`.
pub(super) fn decode(file: &[u8]) -> Option<Vec<u8>> {
    let mut data = Vec::new();
    LzmaReader::new_mem_limit(file, u32::MAX, None).ok()?.read_to_end(&mut data).ok()?;
    Some(data)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn data_comes_back_under_all_properties_at_close_to_its_price(
            pieces in prop::collection::vec((prop::collection::vec(0..6u8, 1..9), 1..200usize), 1..12),
            choice in 0..PROPERTIES.len(),
            width in 1..12usize,
        ) {
            let bytes = pieces.iter().flat_map(|(piece, times)| piece.repeat(*times));
            let data: Vec<u8> = bytes.map(|byte| byte * 51).collect();
            let mut lzma = Lzma::new(&data);
            lzma.parses = vec![lzma.parses.remove(choice)];
            lzma.search(width);
            let (file, costs) = lzma.file();
            prop_assert_eq!(decode(&file), Some(data));
            let spare = (file.len() - HEADER_BYTES) as f32 - costs.iter().sum::<f32>() / 8.0;
            prop_assert!((2.5..4.5).contains(&spare), "{spare}");
        }
    }
}
