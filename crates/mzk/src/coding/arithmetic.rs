//! A binary arithmetic coder that needs no carry: a byte leaves once both bounds agree on it.

use std::hint::select_unpredictable;

use super::Chance;
use crate::Error;

/// One direction of the coder.
pub(crate) trait Coder {
    /// Writes `given` and returns it, or else ignores it and returns the next bit read.
    fn code(&mut self, chance: Chance, given: bool) -> bool;

    /// Fails once the input has run out. The bits read after that mean nothing.
    fn check(&self) -> Result<(), Error>;
}

/// The values still possible, both bounds included.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last value that stands for a 1.
    #[inline(always)]
    fn split(&self, chance: Chance) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    #[inline(always)]
    fn narrow(&mut self, split: u32, bit: bool) {
        self.low = select_unpredictable(bit, self.low, split + 1);
        self.high = select_unpredictable(bit, split, self.high);
    }

    #[inline(always)]
    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = ((self.low ^ self.high) >> 24 == 0).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        Some(byte)
    }

    /// A byte that lies within the interval when zeros follow it.
    fn closing_byte(&self) -> u8 {
        (self.high >> 24) as u8
    }
}

pub(crate) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    /// The payload, padded with zeros to `least_length`.
    pub fn finish(mut self, least_length: usize) -> Vec<u8> {
        self.bytes.push(self.interval.closing_byte());
        self.bytes.resize(self.bytes.len().max(least_length), 0);
        self.bytes
    }
}

impl Coder for Encoder {
    #[inline(always)]
    fn code(&mut self, chance: Chance, given: bool) -> bool {
        self.interval.narrow(self.interval.split(chance), given);
        while let Some(byte) = self.interval.take_settled_byte() {
            self.bytes.push(byte);
        }
        given
    }

    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

pub(crate) struct Decoder<'a> {
    interval: Interval,
    payload: &'a [u8],
    settled: usize,
    /// The four bytes after the settled ones. Past the end they are zeros.
    window: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(payload: &'a [u8]) -> Self {
        let window = std::array::from_fn(|index| payload.get(index).copied().unwrap_or(0));
        Self { interval: Interval::WHOLE, payload, settled: 0, window: u32::from_be_bytes(window) }
    }

    /// Fails unless the payload ends exactly as [`Encoder::finish`] would end it.
    pub fn finish(self, least_length: usize) -> Result<(), Error> {
        self.check()?;
        let (closed, padding) = self.payload.split_at(self.settled + 1);
        let as_written = closed[self.settled] == self.interval.closing_byte()
            && self.payload.len() == closed.len().max(least_length)
            && padding.iter().all(|&byte| byte == 0);
        if as_written {
            Ok(())
        } else {
            Err(Error::Malformed("it does not end with its last maze"))
        }
    }
}

impl Coder for Decoder<'_> {
    #[inline(always)]
    fn code(&mut self, chance: Chance, _: bool) -> bool {
        let split = self.interval.split(chance);
        let bit = self.window <= split;
        self.interval.narrow(split, bit);
        while self.interval.take_settled_byte().is_some() {
            let next = self.payload.get(self.settled + 4).copied().unwrap_or(0);
            self.window = self.window << 8 | u32::from(next);
            self.settled += 1;
        }
        bit
    }

    #[inline]
    fn check(&self) -> Result<(), Error> {
        if self.settled < self.payload.len() { Ok(()) } else { Err(Error::TooShort) }
    }
}
