//! The functions that pack two or four floats into one integer, and back.

use mazurka_glsl::Builtin;

use super::Scalars;
use crate::ir::{Op, Value};

/// The difference between the two formats' exponent biases, in a float's exponent field.
const REBIAS: u32 = 112 << 23;
const LEAST_NORMAL_HALF: f32 = 1.0 / 16_384.0;
const LEAST_HALF: f32 = LEAST_NORMAL_HALF / 1024.0;
const HALF_INFINITY: u32 = 0x7c00;

pub(super) fn apply<'g>(builtin: Builtin, argument: &[Value<'g>]) -> Option<Scalars<'g>> {
    use Builtin::*;
    let whole = |value: Value<'g>| value.apply(Op::Nearest).apply(Op::ToInt);
    let width: u32 = if builtin.to_string().ends_with("4x8") { 8 } else { 16 };
    let (ones, shifts) = ((1u32 << width) - 1, (0..32u32).step_by(width as usize));
    let (unsigned_scale, signed_scale) = (ones as f32, (ones / 2) as f32);
    let pack = |field: &dyn Fn(Value<'g>) -> Value<'g>| {
        let placed = |(&it, shift)| (field(it) & ones).with(Op::ShiftLeft, shift);
        argument.iter().zip(shifts.clone()).map(placed).reduce(|a, b| a | b).into_iter().collect()
    };
    let unpack = |down: Op, float: &dyn Fn(Value<'g>) -> Value<'g>| {
        let top = |shift| argument[0].with(Op::ShiftLeft, 32 - width - shift);
        shifts.clone().map(|shift| float(top(shift).with(down, 32 - width))).collect()
    };
    Some(match builtin {
        PackSnorm2x16 | PackSnorm4x8 => {
            pack(&|value| whole(value.max(-1.0).min(1.0) * signed_scale))
        }
        PackUnorm2x16 | PackUnorm4x8 => {
            pack(&|value| whole(value.max(0.0).min(1.0) * unsigned_scale))
        }
        PackHalf2x16 => pack(&to_half),
        UnpackSnorm2x16 | UnpackSnorm4x8 => {
            unpack(Op::IntShiftRight, &|it| (it.apply(Op::ToFloat) / signed_scale).max(-1.0))
        }
        UnpackUnorm2x16 | UnpackUnorm4x8 => {
            unpack(Op::UintShiftRight, &|it| it.apply(Op::ToFloat) / unsigned_scale)
        }
        UnpackHalf2x16 => unpack(Op::UintShiftRight, &from_half),
        _ => return None,
    })
}

fn to_half(value: Value<'_>) -> Value<'_> {
    let size = value.abs();
    let to_even = (size.with(Op::UintShiftRight, 13u32) & 1u32).with(Op::IntAdd, 0xfffu32);
    let normal =
        size.with(Op::IntSub, REBIAS).with(Op::IntAdd, to_even).with(Op::UintShiftRight, 13u32);
    let finite = size.less(LEAST_NORMAL_HALF).select(
        (size / LEAST_HALF).apply(Op::Nearest).apply(Op::ToInt),
        normal.with(Op::UintMin, HALF_INFINITY),
    );
    size.with(Op::Equal, size).select(finite, 0x7e00u32)
        | value.with(Op::UintShiftRight, 16u32) & 0x8000u32
}

fn from_half(half: Value<'_>) -> Value<'_> {
    let (size, exponent) = (half & 0x7fffu32, half & HALF_INFINITY);
    let rebias = exponent.with(Op::IntEqual, HALF_INFINITY).select(2 * REBIAS, REBIAS);
    let normal = size.with(Op::ShiftLeft, 13u32).with(Op::IntAdd, rebias);
    exponent
        .with(Op::IntEqual, 0u32)
        .select(size.apply(Op::ToFloat) * LEAST_HALF, normal)
        .signed_as(half.with(Op::ShiftLeft, 16u32))
}
