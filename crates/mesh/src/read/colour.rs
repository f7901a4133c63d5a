//! Colours, which most formats store as sRGB and the model keeps linear.

pub(super) fn from_srgb([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    let linear = |x: f32| if x <= 0.04045 { x / 12.92 } else { ((x + 0.055) / 1.055).powf(2.4) };
    [linear(red), linear(green), linear(blue), alpha]
}

/// Brings each part between 0 and 1, even if it is not a number.
pub(super) fn clamp(colour: [f32; 4]) -> [f32; 4] {
    colour.map(|x| if x.is_nan() { 1.0 } else { x.clamp(0.0, 1.0) })
}
