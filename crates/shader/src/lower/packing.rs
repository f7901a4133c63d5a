//! The functions that pack two floats into one integer, and back.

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
    let pack = |half: &dyn Fn(Value<'g>) -> Value<'g>| {
        vec![half(argument[0]) & 0xffffu32 | half(argument[1]).with(Op::ShiftLeft, 16u32)]
    };
    let unpack = |shift: Op, float: &dyn Fn(Value<'g>) -> Value<'g>| {
        [argument[0].with(Op::ShiftLeft, 16u32), argument[0]]
            .map(|high| float(high.with(shift, 16u32)))
            .into()
    };
    Some(match builtin {
        PackSnorm2x16 => pack(&|value| whole(value.max(-1.0).min(1.0) * 32_767.0)),
        PackUnorm2x16 => pack(&|value| whole(value.max(0.0).min(1.0) * 65_535.0)),
        PackHalf2x16 => pack(&to_half),
        UnpackSnorm2x16 => {
            unpack(Op::IntShiftRight, &|half| (half.apply(Op::ToFloat) / 32_767.0).max(-1.0))
        }
        UnpackUnorm2x16 => unpack(Op::UintShiftRight, &|half| half.apply(Op::ToFloat) / 65_535.0),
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
