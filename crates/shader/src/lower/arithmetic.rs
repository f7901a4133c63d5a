//! Operators and conversions, for each kind of scalar.

use mazurka_glsl::{BinaryOp, Scalar, Type};

use super::{Scalars, geometry::product};
use crate::ir::{Op, Value};

/// The scalar that a vector or matrix is made of.
pub(super) fn kind(ty: &Type) -> Scalar {
    ty.scalar().unwrap_or(Scalar::Float)
}

pub(super) fn convert(value: Value<'_>, from: Scalar, to: Scalar) -> Value<'_> {
    use Scalar::*;
    match (from, to) {
        (Float, Float) | (Bool, Bool) | (Int | Uint, Int | Uint) => value,
        (Bool, Float) => value & 1f32,
        (Bool, _) => value & 1u32,
        (Float, Bool) => value.with(Op::NotEqual, 0.0),
        (_, Bool) => !value.with(Op::IntEqual, 0u32),
        (Int, Float) => value.apply(Op::ToFloat),
        (Uint, Float) => value.uint_to_float(),
        (Float, Int) => value.apply(Op::ToInt),
        (Float, Uint) => value.float_to_uint(),
    }
}

/// Applies `apply` to each component. An argument of one scalar goes with all of them.
pub(super) fn each<'g, const N: usize>(
    arguments: [&[Value<'g>]; N],
    apply: impl Fn([Value<'g>; N]) -> Value<'g>,
) -> Scalars<'g> {
    let size = arguments.iter().map(|scalars| scalars.len()).max().unwrap_or(0);
    (0..size).map(|index| apply(arguments.map(|scalars| scalars[index % scalars.len()]))).collect()
}

pub(super) fn binary<'g>(
    op: BinaryOp,
    left: (&[Value<'g>], &Type),
    right: (&[Value<'g>], &Type),
) -> Scalars<'g> {
    let is_product = op == BinaryOp::Multiply && left.0.len() > 1 && right.0.len() > 1;
    match (left.1, right.1) {
        (Type::Matrix { columns: inner, .. }, _) | (_, Type::Matrix { rows: inner, .. })
            if is_product =>
        {
            product(left.0, right.0, *inner)
        }
        _ => each([left.0, right.0], |[a, b]| scalar_binary(op, kind(left.1), a, b)),
    }
}

pub(super) fn scalar_binary<'g>(
    op: BinaryOp,
    kind: Scalar,
    a: Value<'g>,
    b: Value<'g>,
) -> Value<'g> {
    use BinaryOp::*;

    match (op, kind) {
        (Add, Scalar::Float) => a.plus(b),
        (Subtract, Scalar::Float) => a.minus(b),
        (Multiply, Scalar::Float) => a.times(b),
        (Divide, Scalar::Float) => a / b,
        (Less, Scalar::Float) => a.less(b),
        (LessOrEqual, Scalar::Float) => a.with(Op::LessOrEqual, b),
        (Equal, Scalar::Float) => a.with(Op::Equal, b),
        (NotEqual, Scalar::Float) => a.with(Op::NotEqual, b),
        (Add, _) => a.with(Op::IntAdd, b),
        (Subtract, _) => a.with(Op::IntSub, b),
        (Multiply, _) => a.with(Op::IntMul, b),
        (Divide, Scalar::Int) => {
            let size = a.int_signed_as(a).uint_divide(b.int_signed_as(b))[0];
            b.with(Op::IntEqual, 0u32).select(0u32, size.int_signed_as(a ^ b))
        }
        (Divide, _) => a.uint_divide(b)[0],
        // GLSL leaves a negative remainder undefined. Mesa takes the operands as unsigned.
        (Remainder, _) => a.uint_divide(b)[1],
        (ShiftLeft, _) => a.with(Op::ShiftLeft, b & 31u32),
        (ShiftRight, Scalar::Int) => a.with(Op::IntShiftRight, b & 31u32),
        (ShiftRight, _) => a.with(Op::UintShiftRight, b & 31u32),
        (BitAnd | And, _) => a & b,
        (BitOr | Or, _) => a | b,
        (BitXor | Xor, _) => a ^ b,
        (Less, Scalar::Int) => b.with(Op::IntGreater, a),
        (Less, _) => a.uint_less(b),
        (LessOrEqual, _) => !scalar_binary(Less, kind, b, a),
        (Greater, _) => scalar_binary(Less, kind, b, a),
        (GreaterOrEqual, _) => scalar_binary(LessOrEqual, kind, b, a),
        (Equal, _) => a.with(Op::IntEqual, b),
        (NotEqual, _) => !a.with(Op::IntEqual, b),
    }
}
