//! Builds a container's headers in memory, a field at a time, in either byte order.

pub(crate) const LITTLE_ENDIAN: bool = true;

#[derive(Default)]
pub(crate) struct Fields<const IS_LITTLE_ENDIAN: bool>(pub Vec<u8>);

impl<const IS_LITTLE_ENDIAN: bool> Fields<IS_LITTLE_ENDIAN> {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u16s(&mut self, values: &[u16]) -> &mut Self {
        values.iter().fold(self, |fields, value| fields.number(value.to_be_bytes()))
    }

    pub fn u32s(&mut self, values: &[u32]) -> &mut Self {
        values.iter().fold(self, |fields, value| fields.number(value.to_be_bytes()))
    }

    pub fn u64(&mut self, value: u64) -> &mut Self {
        self.number(value.to_be_bytes())
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }

    fn number<const N: usize>(&mut self, mut big_endian: [u8; N]) -> &mut Self {
        if IS_LITTLE_ENDIAN {
            big_endian.reverse();
        }
        self.bytes(&big_endian)
    }
}
