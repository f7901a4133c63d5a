//! What operators and built-in functions give for scalar constants. The checker and the minifier
//! both fold constants with it. It is no part of the stable interface.
//!
//! Results are doubles that are not yet rounded or wrapped, so that a caller can see an overflow.

use crate::{BinaryOp, Builtin, Scalar, UnaryOp};

/// Every 32-bit scalar is exactly a double.
pub fn widen(bits: u32, scalar: Scalar) -> f64 {
    match scalar {
        Scalar::Float => f32::from_bits(bits).into(),
        Scalar::Int => (bits as i32).into(),
        Scalar::Uint | Scalar::Bool => bits.into(),
    }
}

/// The bits of `value` as a `scalar`. An integer wraps.
pub fn narrow(value: f64, scalar: Scalar) -> u32 {
    match scalar {
        Scalar::Float => (value as f32).to_bits(),
        Scalar::Int | Scalar::Uint => value as i64 as u32,
        Scalar::Bool => (value != 0.0).into(),
    }
}

/// The value of an operator with one operand.
pub fn unary(op: UnaryOp, x: f64) -> f64 {
    match op {
        UnaryOp::Negate => -x,
        UnaryOp::Not => 1.0 - x,
        UnaryOp::Complement => -x - 1.0,
    }
}

/// Whether a comparison holds. None for any other operator.
pub fn compare(op: BinaryOp, x: f64, y: f64) -> Option<bool> {
    use BinaryOp::*;
    Some(match op {
        Less => x < y,
        LessOrEqual => x <= y,
        Greater => x > y,
        GreaterOrEqual => x >= y,
        Equal => x == y,
        NotEqual | Xor => x != y,
        _ => return None,
    })
}

/// The value of an operator whose result is a `scalar`. None for an integer divided by zero.
/// A product of integers past 2⁵³ loses its low bits.
pub fn binary(op: BinaryOp, scalar: Scalar, x: f64, y: f64) -> Option<f64> {
    use BinaryOp::*;
    let (a, b) = (x as i64, y as i64);
    Some(match op {
        Add => x + y,
        Subtract => x - y,
        Multiply => x * y,
        Divide if scalar == Scalar::Float => x / y,
        Divide => a.checked_div(b)? as f64,
        Remainder => a.checked_rem(b)? as f64,
        ShiftLeft => (a << (b & 31)) as f64,
        ShiftRight => (a >> (b & 31)) as f64,
        BitAnd | And => (a & b) as f64,
        BitOr | Or => (a | b) as f64,
        BitXor => (a ^ b) as f64,
        Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual | Xor => {
            compare(op, x, y)?.into()
        }
    })
}

/// One component of a built-in function of up to three arguments. None if it is not folded.
pub fn componentwise(builtin: Builtin, [x, y, z]: [f64; 3]) -> Option<f64> {
    use Builtin::*;
    Some(match builtin {
        Radians => x.to_radians(),
        Degrees => x.to_degrees(),
        Sin => x.sin(),
        Cos => x.cos(),
        Tan => x.tan(),
        Asin => x.asin(),
        Acos => x.acos(),
        Atan => x.atan(),
        Pow => x.powf(y),
        Exp => x.exp(),
        Log => x.ln(),
        Exp2 => x.exp2(),
        Log2 => x.log2(),
        Sqrt => x.sqrt(),
        Inversesqrt => x.sqrt().recip(),
        Abs => x.abs(),
        Sign => f64::from(x > 0.0) - f64::from(x < 0.0),
        Floor => x.floor(),
        Trunc => x.trunc(),
        Round | RoundEven => x.round_ties_even(),
        Ceil => x.ceil(),
        Fract => x - x.floor(),
        Mod => x - y * (x / y).floor(),
        Min => x.min(y),
        Max => x.max(y),
        Clamp => x.max(y).min(z),
        Mix => x * (1.0 - z) + y * z,
        Step => (y >= x).into(),
        _ => return None,
    })
}
