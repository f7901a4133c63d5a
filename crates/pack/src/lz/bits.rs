//! Bits and whole bytes in one stream. A byte of bits stands where the first of them is needed.

#[derive(Default)]
pub(super) struct BitWriter {
    pub bytes: Vec<u8>,
    /// Where the byte of bits is, and its next bit; 0 when it is full.
    open: (usize, u8),
}

impl BitWriter {
    pub fn bit(&mut self, set: bool) {
        if self.open.1 == 0 {
            self.open = (self.bytes.len(), 0x80);
            self.bytes.push(0);
        }
        self.bytes[self.open.0] |= self.open.1 * u8::from(set);
        self.open.1 >>= 1;
    }
}

pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    pub read: usize,
    open: (u8, u8),
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0, open: (0, 0) }
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.read += 1;
        self.bytes.get(self.read - 1).copied()
    }

    pub fn bit(&mut self) -> Option<bool> {
        if self.open.1 == 0 {
            self.open = (self.byte()?, 0x80);
        }
        let set = self.open.0 & self.open.1 != 0;
        self.open.1 >>= 1;
        Some(set)
    }
}

/// A number from 1 up, as bits: for each digit after its first, a 0 and that digit; then a 1.
pub(super) fn gamma(number: usize) -> impl Iterator<Item = bool> {
    (0..number.ilog2()).rev().flat_map(move |place| [false, number >> place & 1 != 0]).chain([true])
}

pub(super) fn read_gamma(mut bit: impl FnMut() -> Option<bool>) -> Option<usize> {
    let mut number = 1;
    while !bit()? {
        number = Some(2 * number + usize::from(bit()?)).filter(|&number| number < 1 << 16)?;
    }
    Some(number)
}
