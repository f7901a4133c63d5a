//! What the Windows, Linux and web packers give back.

use std::ops::Range;

/// A self-extracting file, and where its bytes went.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Packed {
    /// The file to write.
    pub bytes: Vec<u8>,
    /// The header or method that gave the smallest file.
    pub method: String,
    /// How many of `bytes` are header and decoder. The rest are compressed data.
    pub stub: usize,
    /// What the decoder produces.
    pub image: Vec<u8>,
    /// Where the image lies once unpacked, or 0 if it is a file.
    pub address: usize,
    /// The cost in bits of each byte of the image.
    pub costs: Vec<f32>,
    /// The image's sections, in order.
    pub sections: Vec<Span>,
    /// The image's symbols, in order.
    pub symbols: Vec<Span>,
    /// The bytes of memory that unpacking takes.
    pub memory: usize,
    /// Roughly how long unpacking takes on a desktop processor.
    pub seconds: f64,
    /// What the user should know about this file.
    pub notes: Vec<String>,
}

/// A named part of an image.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// Its name in the input.
    pub name: String,
    /// Its offsets in the image.
    pub range: Range<usize>,
}

impl Span {
    /// A part with this name, at these offsets.
    pub fn new(name: &str, range: Range<usize>) -> Self {
        Self { name: name.into(), range }
    }
}

impl Packed {
    /// On a tie, this one.
    pub(crate) fn or_smaller(self, other: Self) -> Self {
        if other.bytes.len() < self.bytes.len() { other } else { self }
    }

    /// The compressed size of `span`, in bytes.
    ///
    /// # Panics
    /// If `span` is not within the image.
    pub fn cost(&self, span: &Span) -> f64 {
        self.costs[span.range.clone()].iter().map(|&bits| f64::from(bits)).sum::<f64>() / 8.0
    }
}
