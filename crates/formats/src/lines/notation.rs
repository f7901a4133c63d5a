//! The two ways to spell the line format's integers.

use std::fmt::Write;

use crate::{Error, sheet};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    Raw,
    Base64,
}

impl Notation {
    pub(super) fn base(self) -> u64 {
        if self == Self::Raw { 10 } else { 32 }
    }

    /// The characters that `number` takes, with its comma.
    pub(super) fn price(self, number: u64) -> u64 {
        u64::from(number.max(1).ilog(self.base())) + 1 + u64::from(self == Self::Raw)
    }

    /// As [`Self::price`], for a line's length.
    pub(super) fn length_price(self, length: u64) -> u64 {
        if self == Self::Raw && length == 1 { 1 } else { self.price(length) }
    }

    /// Appends `number`. In raw notation a comma follows, which the caller trims from the last.
    pub(super) fn spell(self, number: u64, text: &mut String) {
        if self == Self::Raw {
            return write!(text, "{number},").expect("a string takes any text");
        }
        for place in (0..self.price(number)).rev() {
            let digit = number >> (5 * place) & 31 | u64::from(place == 0) << 5;
            text.push(ALPHABET[digit as usize].into());
        }
    }

    pub(super) fn spell_length(self, length: u64, text: &mut String) {
        if self == Self::Raw && length == 1 { text.push(',') } else { self.spell(length, text) }
    }
}

/// The value of a base64 character: 32 and up end a number.
pub(super) fn digit(c: char) -> Option<u64> {
    let value = match c {
        'A'..='Z' => c as u8 - b'A',
        'a'..='z' => c as u8 - b'a' + 26,
        '0'..='9' => c as u8 - b'0' + 52,
        '+' | '-' => 62,
        '/' | '_' => 63,
        _ => return None,
    };
    Some(value.into())
}

/// Reads the integers of one maze, out of a longer text.
#[derive(Clone)]
pub(super) struct Numbers<'a> {
    whole: &'a str,
    /// What is left; none once the last field has been read.
    rest: Option<&'a str>,
    /// The field last read.
    field: &'a str,
    notation: Notation,
}

impl<'a> Numbers<'a> {
    /// `part` is a slice of `whole`.
    pub fn new(whole: &'a str, part: &'a str, notation: Notation) -> Self {
        let field = part.trim();
        Self { whole, rest: Some(field).filter(|text| !text.is_empty()), field, notation }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_none()
    }

    /// A fault in the field last read.
    pub fn error(&self, problem: impl ToString) -> Error {
        sheet::error_at(self.whole, self.field, problem)
    }

    /// The next number, which the format calls `what`.
    pub fn next(&mut self, what: &str) -> Result<u64, Error> {
        let Some(rest) = self.rest else {
            return Err(self.error(format!("the list is cut short: {what} should follow")));
        };
        if self.notation == Notation::Base64 {
            return self.next_base64(rest);
        }
        self.take_field(rest);
        let is_decimal = self.field.bytes().all(|byte| byte.is_ascii_digit());
        self.field.parse().ok().filter(|_| is_decimal).ok_or_else(|| {
            self.error(match self.field {
                "" => format!("{what} is missing; only a length may be left out"),
                _ if is_decimal => format!("{what} is too large"),
                field => format!("expected {what}, found '{field:.20}'"),
            })
        })
    }

    /// The next number, which in raw notation is 1 if it is left out.
    pub fn next_length(&mut self) -> Result<u64, Error> {
        if self.notation == Notation::Raw {
            let Some(rest) = self.rest else { return Ok(1) };
            if rest.trim_start().starts_with(',') || rest.trim_start().is_empty() {
                self.take_field(rest);
                return Ok(1);
            }
        }
        self.next("a length")
    }

    fn take_field(&mut self, rest: &'a str) {
        let (field, rest) = rest.split_once(',').map_or((rest, None), |cut| (cut.0, Some(cut.1)));
        (self.field, self.rest) = (field.trim(), rest);
    }

    fn next_base64(&mut self, rest: &'a str) -> Result<u64, Error> {
        self.field = rest.trim_start();
        let mut number = 0u64;
        for (index, c) in rest.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let Some(digit) = digit(c) else {
                self.field = &rest[index..];
                return Err(self.error(format!("{c:?} is not in the line format's alphabet")));
            };
            let shifted = number.checked_mul(32);
            number = shifted.ok_or_else(|| self.error("this number is too large"))? | digit & 31;
            if digit >= 32 {
                self.rest = Some(&rest[index + 1..]).filter(|rest| !rest.is_empty());
                return Ok(number);
            }
        }
        Err(self.error("the list is cut short in the middle of a number"))
    }
}
