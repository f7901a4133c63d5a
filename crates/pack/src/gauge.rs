//! Quick estimates of packed size, for tools that tune their output to a packer.

use crate::mixing::{Mixer, Scan};

/// A packer's model, with its usual settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gauge {
    /// The 1k decoder's. It takes 10 ms for 1 KB, growing with the square.
    Small,
    /// The 4k decoder's. It takes under 1 ms for each KB.
    Large,
}

impl Gauge {
    /// The bytes that `data` packs to, without a header.
    pub fn size(self, data: &[u8]) -> f64 {
        match self {
            Self::Small => Scan::default().size(data),
            Self::Large => Mixer::new(&[data.len()], 10).size(data),
        }
    }
}
