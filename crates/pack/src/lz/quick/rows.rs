//! Compares a byte with every one in the window before it, 64 at a time.

use super::WINDOW;

/// A set of offsets, with a bit for each from 1 up.
pub(super) type Row = [u64; WINDOW / 64];

pub(super) const EMPTY: Row = [0; WINDOW / 64];

pub(super) struct Rows<'a> {
    bytes: &'a [u8],
    /// For each value, a bit for each byte that has it, from the last byte to the first.
    places: Vec<Vec<u64>>,
}

impl<'a> Rows<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut places = vec![vec![0; (bytes.len() + WINDOW) / 64 + 1]; 256];
        for (place, &byte) in bytes.iter().rev().enumerate() {
            places[usize::from(byte)][place / 64] |= 1 << (place % 64);
        }
        Self { bytes, places }
    }

    /// The offsets at which the byte at `at` has been seen. Past the end there are none.
    pub fn at(&self, at: usize) -> Row {
        let Some(&byte) = self.bytes.get(at) else { return EMPTY };
        let (first, mut row) = (self.bytes.len() - at, EMPTY);
        let (words, shift) = (&self.places[usize::from(byte)][first / 64..], first % 64);
        for ((word, low), high) in row.iter_mut().zip(words).zip(&words[1..]) {
            *word = low >> shift | high << 1 << (63 - shift);
        }
        row
    }
}

/// The offsets in one word of a row.
pub(super) fn offsets(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(64 * index + bit + 1)
    })
}

pub(super) fn set(row: &mut Row, offset: usize, is_in: bool) {
    let (word, bit) = (&mut row[(offset - 1) / 64], (offset - 1) % 64);
    *word = *word & !(1 << bit) | u64::from(is_in) << bit;
}
