//! Files with a valid checksum and any content.

pub fn sealed(version: u8, payload: &[u8]) -> Vec<u8> {
    let mut file = [b"\x8dMZK", &[version][..], payload].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub fn payload(file: &[u8]) -> &[u8] {
    &file[5..file.len() - 4]
}

/// The start of a payload. Until a counter is used twice, each bit is simply stored inverted.
#[derive(Default)]
pub struct Header(Vec<bool>);

impl Header {
    /// One maze, of the kind with this number.
    pub fn board(kind: u32, width: u32, height: u32) -> Self {
        Self::default().number(0).number(kind).number(width - 1).flag(false).number(height - 1)
    }

    pub fn flag(mut self, flag: bool) -> Self {
        self.0.push(flag);
        self
    }

    pub fn number(mut self, number: u32) -> Self {
        let length = (number + 1).ilog2();
        self.0.extend((0..31.min(length + 1)).map(|place| place < length));
        self.0.extend((0..length).rev().map(|place| (number + 1) >> place & 1 != 0));
        self
    }

    /// A file whose payload is this and then `filler`, to `length` bytes.
    pub fn file(&self, length: usize, filler: u8) -> Vec<u8> {
        let mut payload = vec![filler; length];
        for (index, &bit) in self.0.iter().enumerate() {
            let (byte, mask) = (&mut payload[index / 8], 0x80 >> (index % 8));
            *byte = if bit { *byte & !mask } else { *byte | mask };
        }
        sealed(1, &payload)
    }
}
