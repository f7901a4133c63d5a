//! Builds RIFF chunks in memory, filling in their sizes.

#[derive(Default)]
pub(super) struct Riff(pub Vec<u8>);

impl Riff {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u16s(&mut self, values: &[u16]) -> &mut Self {
        self.0.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        self
    }

    pub fn u32s(&mut self, values: &[u32]) -> &mut Self {
        self.0.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        self
    }

    pub fn u64(&mut self, value: u64) -> &mut Self {
        self.bytes(&value.to_le_bytes())
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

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
