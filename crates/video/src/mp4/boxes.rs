//! Builds ISO base media boxes in memory, filling in their sizes.

/// 1.0 in 16.16 fixed point.
pub(super) const ONE: u32 = 1 << 16;

#[derive(Default)]
pub(super) struct Boxes(pub Vec<u8>);

impl Boxes {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u16s(&mut self, values: &[u16]) -> &mut Self {
        self.0.extend(values.iter().flat_map(|value| value.to_be_bytes()));
        self
    }

    pub fn u32s(&mut self, values: &[u32]) -> &mut Self {
        self.0.extend(values.iter().flat_map(|value| value.to_be_bytes()));
        self
    }

    pub fn u64(&mut self, value: u64) -> &mut Self {
        self.bytes(&value.to_be_bytes())
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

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
