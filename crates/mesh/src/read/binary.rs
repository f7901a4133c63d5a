//! Numbers in binary files, read with their bounds checked.

use crate::Error;
use crate::error::{Result, bail};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
}

impl Scalar {
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    /// The value that stands for 1 in a fraction, such as a colour.
    pub fn full(self) -> f64 {
        match self {
            Self::I8 => 127.0,
            Self::U8 | Self::I32 | Self::U32 => 255.0,
            Self::I16 => 32767.0,
            Self::U16 => 65535.0,
            Self::F32 | Self::F64 => 1.0,
        }
    }
}

/// What is left of a part of a file.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor<'a> {
    pub rest: &'a [u8],
    /// From the start of the file.
    pub offset: usize,
    pub big_endian: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, ..Self::default() }
    }

    pub fn take(&mut self, count: usize) -> Result<Self> {
        let Some((taken, rest)) = self.rest.split_at_checked(count) else {
            let message = format!("needs {count} bytes, but {} are left", self.rest.len());
            return Err(Error::new(message).at_byte(self.offset));
        };
        let part = Self { rest: taken, ..*self };
        (self.rest, self.offset) = (rest, self.offset + count);
        Ok(part)
    }

    pub fn after(mut self, count: usize) -> Result<Self> {
        self.take(count).map(|_| self)
    }

    /// An integer of up to 8 bytes.
    pub fn unsigned(&mut self, size: usize) -> Result<u64> {
        let bytes = self.take(size)?.rest.iter();
        let shift_in = |number: u64, &byte| number << 8 | u64::from(byte);
        Ok(if self.big_endian { bytes.fold(0, shift_in) } else { bytes.rfold(0, shift_in) })
    }

    pub fn count(&mut self, size: usize) -> Result<usize> {
        Ok(self.unsigned(size)?.try_into().unwrap_or(usize::MAX))
    }

    pub fn number(&mut self, scalar: Scalar) -> Result<f64> {
        let bits = self.unsigned(scalar.size())?;
        Ok(match scalar {
            Scalar::I8 => (bits as i8).into(),
            Scalar::I16 => (bits as i16).into(),
            Scalar::I32 => (bits as i32).into(),
            Scalar::U8 | Scalar::U16 | Scalar::U32 => bits as f64,
            Scalar::F32 => f32::from_bits(bits as u32).into(),
            Scalar::F64 => f64::from_bits(bits),
        })
    }

    /// Numbers as fractions of [`Scalar::full`].
    pub fn fractions<const N: usize>(&mut self, scalar: Scalar) -> Result<[f32; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = (self.number(scalar)? / scalar.full()) as f32;
        }
        Ok(numbers)
    }

    pub fn floats<const N: usize>(&mut self) -> Result<[f32; N]> {
        self.fractions(Scalar::F32)
    }

    /// Text that ends with a zero byte.
    pub fn string(&mut self) -> Result<String> {
        let Some(length) = self.rest.iter().take(4096).position(|&byte| byte == 0) else {
            return Err(Error::new("a name has no end").at_byte(self.offset));
        };
        // Names are in their author's code page, and those that differ must stay different.
        let mut text = String::new();
        for chunk in self.take(length + 1)?.rest[..length].utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
        }
        Ok(text)
    }
}

/// Checks an index that was read as a number of any type.
pub(super) fn index(number: f64, count: usize, of: &str) -> Result<usize> {
    if !(0.0..count as f64).contains(&number) || number.fract() != 0.0 {
        bail!("there is no {of} {number} among {count}");
    }
    Ok(number as usize)
}
