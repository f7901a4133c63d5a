//! Builds ISO base media boxes in memory, filling in their sizes.

use crate::fields::{Fields, LITTLE_ENDIAN};

/// 1.0 in 16.16 fixed point.
pub(super) const ONE: u32 = 1 << 16;

pub(super) type Boxes = Fields<{ !LITTLE_ENDIAN }>;

impl Boxes {
    pub fn add(&mut self, name: &[u8; 4], body: impl FnOnce(&mut Self)) -> &mut Self {
        let start = self.0.len();
        body(self.zeros(4).bytes(name));
        let size = (self.0.len() - start) as u32;
        self.0[start..start + 4].copy_from_slice(&size.to_be_bytes());
        self
    }

    /// A "full box", whose body starts with a version and flags.
    pub fn full(
        &mut self,
        name: &[u8; 4],
        version: u8,
        flags: u8,
        body: impl FnOnce(&mut Self),
    ) -> &mut Self {
        self.add(name, |boxes| body(boxes.bytes(&[version, 0, 0, flags])))
    }
}
