//! Builds RIFF chunks in memory, filling in their sizes.

use crate::fields::{Fields, LITTLE_ENDIAN};

pub(super) type Riff = Fields<LITTLE_ENDIAN>;

impl Riff {
    /// The body must be of even length, as every header and index is.
    pub fn chunk(&mut self, id: &[u8; 4], body: impl FnOnce(&mut Self)) -> &mut Self {
        let start = self.bytes(id).zeros(4).0.len();
        body(self);
        let size = (self.0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&size.to_le_bytes());
        self
    }

    pub fn list(&mut self, kind: &[u8; 4], body: impl FnOnce(&mut Self)) -> &mut Self {
        self.chunk(b"LIST", |riff| body(riff.bytes(kind)))
    }

    /// The opening of a RIFF chunk or list whose size is amended once it is known.
    pub fn open(&mut self, id: &[u8; 4], kind: &[u8; 4]) -> &mut Self {
        self.bytes(id).zeros(4).bytes(kind)
    }
}
