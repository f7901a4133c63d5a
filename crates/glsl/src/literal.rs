//! Reads numbers.

use crate::Scalar;
use crate::error::{Cause, Checked, fault};
use crate::token::Token;
use std::num::IntErrorKind;

/// A number's kind and bits. An `int` may fill all 32, and is then negative.
pub(crate) fn read(token: &Token) -> Checked<(Scalar, u32)> {
    let text = &*token.text;
    let malformed = || fault(token.span, format!("`{text}` is not a number"));
    let hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if !hexadecimal && text.contains(['.', 'e', 'E', 'f', 'F']) {
        if text.ends_with("lf") || text.ends_with("LF") {
            return Cause::Unsupported.fault(token.span, "doubles are not supported");
        }
        return match text.strip_suffix(['f', 'F']).unwrap_or(text).parse::<f32>() {
            Ok(value) => Ok((Scalar::Float, value.to_bits())),
            Err(_) => malformed(),
        };
    }
    let (digits, scalar) = match text.strip_suffix(['u', 'U']) {
        Some(digits) => (digits, Scalar::Uint),
        None => (text, Scalar::Int),
    };
    let bits = if hexadecimal {
        u32::from_str_radix(&digits[2..], 16)
    } else {
        u32::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 })
    };
    match bits {
        Ok(bits) => Ok((scalar, bits)),
        Err(why) if *why.kind() == IntErrorKind::PosOverflow => {
            fault(token.span, format!("`{text}` does not fit in 32 bits"))
        }
        Err(_) => malformed(),
    }
}
