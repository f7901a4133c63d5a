//! Operators, casts and built-in functions on the bits of constants.

use super::Value;
use crate::{BinaryOp, Builtin, Expr, Scalar};

/// Every 32-bit scalar is exactly a double.
fn widen(bits: u32, scalar: Scalar) -> f64 {
    match scalar {
        Scalar::Float => f32::from_bits(bits).into(),
        Scalar::Int => (bits as i32).into(),
        Scalar::Uint | Scalar::Bool => bits.into(),
    }
}

fn narrow(value: f64, scalar: Scalar) -> u32 {
    match scalar {
        Scalar::Float => (value as f32).to_bits(),
        Scalar::Int | Scalar::Uint => value as i64 as u32,
        Scalar::Bool => (value != 0.0).into(),
    }
}

pub(super) fn cast(bits: u32, from: Scalar, to: Scalar) -> u32 {
    narrow(widen(bits, from), to)
}

/// None for an integer divided by zero.
pub(super) fn binary(op: BinaryOp, scalar: Scalar, a: u32, b: u32) -> Option<u32> {
    use BinaryOp::*;
    let (x, y) = (widen(a, scalar), widen(b, scalar));
    Some(match op {
        Add => narrow(x + y, scalar),
        Subtract => narrow(x - y, scalar),
        Multiply if scalar == Scalar::Float => narrow(x * y, scalar),
        Multiply => a.wrapping_mul(b),
        Divide if scalar == Scalar::Float => narrow(x / y, scalar),
        Divide => (x as i64).checked_div(y as i64)? as u32,
        Remainder => (x as i64).checked_rem(y as i64)? as u32,
        ShiftLeft => a.wrapping_shl(b),
        ShiftRight => (x as i64 >> (b % 32)) as u32,
        BitAnd | And => a & b,
        BitOr | Or => a | b,
        BitXor | Xor => a ^ b,
        Less => (x < y).into(),
        LessOrEqual => (x <= y).into(),
        Greater => (x > y).into(),
        GreaterOrEqual => (x >= y).into(),
        Equal => (x == y).into(),
        NotEqual => (x != y).into(),
    })
}

/// The matrix product, where `a` has `inner` columns and `b` has as many rows.
pub(super) fn product(a: &[u32], b: &[u32], inner: usize) -> Vec<u32> {
    let rows = a.len() / inner;
    let entry = |column: &[u32], row: usize| {
        let term = |k: usize| f32::from_bits(a[k * rows + row]) * f32::from_bits(column[k]);
        (0..inner).map(term).sum::<f32>().to_bits()
    };
    b.chunks(inner).flat_map(|column| (0..rows).map(move |row| entry(column, row))).collect()
}

/// None for the functions that nobody sizes an array with.
pub(super) fn call(builtin: Builtin, arguments: &[Expr], values: &[Value]) -> Option<Vec<u32>> {
    let scalar = arguments[0].ty.scalar()?;
    let size = values.iter().map(|value| value.len()).max()?;
    let lanes = (0..size).map(|lane| {
        [0, 1, 2].map(|at| {
            let (value, argument) = values.get(at).zip(arguments.get(at))?;
            Some(widen(value[lane % value.len()], argument.ty.scalar()?))
        })
    });
    let lanes = lanes.map(|lane| lane.map(Option::unwrap_or_default));
    let one = |value: f64| Some(vec![narrow(value, scalar)]);
    match builtin {
        Builtin::Dot => one(lanes.map(|[x, y, _]| x * y).sum()),
        Builtin::Length | Builtin::Distance => {
            one(lanes.map(|[x, y, _]| (x - y) * (x - y)).sum::<f64>().sqrt())
        }
        Builtin::Atan if values.len() == 2 => {
            Some(lanes.map(|[y, x, _]| narrow(y.atan2(x), scalar)).collect())
        }
        _ => lanes.map(|lane| Some(narrow(componentwise(builtin, lane)?, scalar))).collect(),
    }
}

fn componentwise(builtin: Builtin, [x, y, z]: [f64; 3]) -> Option<f64> {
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
