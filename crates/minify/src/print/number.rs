//! The shortest spellings of numbers that read back exactly.

use mazurka_glsl::Scalar;

use crate::tree::{Kind, Node};

/// The shortest decimal that rounds up to the largest float.
const BELOW_LARGEST: f64 = 3.402_823_4e38;

/// A literal. If it is `converted`, an integer may stand for it. Spelling 1 keeps the point or
/// takes hexadecimal, and spelling 2 has no exponent.
pub fn spell(literal: &Node, converted: bool) -> String {
    let Kind::Literal(bits) = literal.kind else { return String::new() };
    match literal.scalar() {
        Some(Scalar::Float) => {
            float(f32::from_bits(bits), converted && literal.spelling != 1, literal.spelling != 2)
        }
        Some(Scalar::Bool) => (bits != 0).to_string(),
        Some(Scalar::Uint) => {
            let suffix = if converted && bits <= i32::MAX as u32 { "" } else { "u" };
            if literal.spelling == 1 && bits > 0xffff {
                format!("{bits:#x}u")
            } else {
                format!("{bits}{suffix}")
            }
        }
        _ if bits == 1 << 31 => format!("{bits:#x}"),
        _ => (bits as i32).to_string(),
    }
}

fn float(value: f32, may_be_integer: bool, may_have_exponent: bool) -> String {
    let (sign, size) = (if value.is_sign_negative() { "-" } else { "" }, value.abs());
    if !size.is_finite() {
        return format!("{sign}1e39");
    }
    // The usual digits of the largest float are a little above it, which WebGL reads as infinity.
    let (decimal, scientific) = match size {
        f32::MAX => (BELOW_LARGEST.to_string(), format!("{BELOW_LARGEST:e}")),
        _ => (size.to_string(), format!("{size:e}")),
    };
    let plain = match decimal.strip_prefix("0.") {
        Some(fraction) => format!(".{fraction}"),
        // Minus zero is no integer.
        None if decimal.contains('.')
            || may_be_integer && size < 1e7 && value.to_bits() != 1 << 31 =>
        {
            decimal
        }
        None => decimal + ".",
    };
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let digits = mantissa.replace('.', "");
    let scaled = format!("{digits}e{}", exponent.parse().unwrap_or(0) + 1 - digits.len() as i32);
    format!(
        "{sign}{}",
        if may_have_exponent && scaled.len() < plain.len() { scaled } else { plain }
    )
}

/// A shorter form of a token that is a float.
pub fn respell(token: &str) -> Option<String> {
    let is_float =
        token.contains('.') && token.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let shorter = float(token.parse().ok().filter(|_| is_float)?, false, true);
    (shorter.len() < token.len()).then_some(shorter)
}
