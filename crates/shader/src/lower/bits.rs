//! The functions of GLSL 4.00 that take numbers apart: bit fields, carries and exponents.

use mazurka_glsl::{Builtin, Scalar};

use super::Scalars;
use crate::ir::{Op, Value};

const EXPONENT: u32 = 0x7f80_0000;

/// One component's result, then those of the arguments that are written. `kind` is that of the first
/// argument. None for any other function.
pub(super) fn apply<'g>(
    builtin: Builtin,
    kind: Scalar,
    arguments: &[Value<'g>],
) -> Option<Scalars<'g>> {
    use Builtin::*;
    Some(match (builtin, arguments) {
        (Frexp, &[x]) => {
            let biased = (x & EXPONENT).with(Op::UintShiftRight, 23u32);
            let is_normal = !biased.with(Op::IntEqual, 0u32);
            vec![is_normal & (x & !EXPONENT | 0.5f32), is_normal & biased.with(Op::IntSub, 126u32)]
        }
        (Ldexp, &[x, exponent]) => {
            // One float cannot hold every power that is allowed.
            let exponent = exponent.with(Op::IntMax, -254i32 as u32).with(Op::IntMin, 254u32);
            let half = exponent.with(Op::IntShiftRight, 1u32);
            let power = |it: Value<'g>| it.with(Op::IntAdd, 127u32).with(Op::ShiftLeft, 23u32);
            vec![x * power(half) * power(exponent.with(Op::IntSub, half))]
        }
        (UaddCarry, &[a, b]) => {
            let sum = a.with(Op::IntAdd, b);
            vec![sum, sum.uint_less(a) & 1u32]
        }
        (UsubBorrow, &[a, b]) => vec![a.with(Op::IntSub, b), a.uint_less(b) & 1u32],
        (UmulExtended, &[a, b]) => vec![high_product(a, b), a.with(Op::IntMul, b)],
        (ImulExtended, &[a, b]) => {
            let excess = (sign_mask(a) & b).with(Op::IntAdd, sign_mask(b) & a);
            vec![high_product(a, b).with(Op::IntSub, excess), a.with(Op::IntMul, b)]
        }
        (BitfieldExtract, &[value, offset, count]) => {
            let spare = value.graph.bits(32).with(Op::IntSub, count);
            let top = value.with(Op::ShiftLeft, spare.with(Op::IntSub, offset) & 31u32);
            let down = if kind == Scalar::Int { Op::IntShiftRight } else { Op::UintShiftRight };
            vec![count.with(Op::IntGreater, 0u32) & top.with(down, spare & 31u32)]
        }
        (BitfieldInsert, &[base, insert, offset, count]) => {
            let spare = base.graph.bits(32).with(Op::IntSub, count) & 31u32;
            let ones = count.with(Op::IntGreater, 0u32).with(Op::UintShiftRight, spare);
            let [field, insert] = [ones, insert].map(|it| it.with(Op::ShiftLeft, offset & 31u32));
            vec![base ^ (base ^ insert) & field]
        }
        (BitfieldReverse, &[value]) => vec![halves().fold(value, |value, (width, low)| {
            (value & low).with(Op::ShiftLeft, width) | value.with(Op::UintShiftRight, width) & low
        })],
        (BitCount, &[value]) => vec![count(value)],
        (FindLsb, &[value]) => vec![highest(value & value.graph.bits(0).with(Op::IntSub, value))],
        (FindMsb, &[value]) if kind == Scalar::Int => vec![highest(value ^ sign_mask(value))],
        (FindMsb, &[value]) => vec![highest(value)],
        _ => return None,
    })
}

fn sign_mask(value: Value<'_>) -> Value<'_> {
    value.with(Op::IntShiftRight, 31u32)
}

/// Widths from 1 to 16, each with the mask of every other run of that many bits.
fn halves() -> impl Iterator<Item = (u32, u32)> {
    (0..5).map(|level| (1 << level, u32::MAX / ((1 << (1 << level)) + 1)))
}

fn count(value: Value<'_>) -> Value<'_> {
    halves().fold(value, |sums, (width, low)| {
        (sums & low).with(Op::IntAdd, sums.with(Op::UintShiftRight, width) & low)
    })
}

/// The number of the highest bit that is set, or -1.
fn highest(value: Value<'_>) -> Value<'_> {
    let filled = halves().fold(value, |it, (width, _)| it | it.with(Op::UintShiftRight, width));
    count(filled).with(Op::IntSub, 1u32)
}

/// The upper 32 bits of an unsigned product.
fn high_product<'g>(a: Value<'g>, b: Value<'g>) -> Value<'g> {
    let (high, low) = (|it: Value<'g>| it.with(Op::UintShiftRight, 16u32), |it| it & 0xffffu32);
    let sum = |a: Value<'g>, b: Value<'g>, more| a.with(Op::IntMul, b).with(Op::IntAdd, more);
    let first = sum(high(a), low(b), high(low(a).with(Op::IntMul, low(b))));
    let second = sum(low(a), high(b), low(first));
    sum(high(a), high(b), high(first).with(Op::IntAdd, high(second)))
}
