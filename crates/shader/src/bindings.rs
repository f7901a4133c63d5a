//! A shader's inputs as GLSL expressions, for a host that feeds it nothing but a clock.

use mazurka_glsl::{Scalar, Type, Variable};

use crate::{Error, FACE_UNIFORM, Scene, Settings, compile::compile, inputs::Number};

/// For each buffer and then the image: each uniform and varying that a [`Renderer`](crate::Renderer)
/// would set, with an expression for the same value. `clock` is an expression for the seconds.
/// A cube pass's [`FACE_UNIFORM`] is left for the host to set.
pub fn bindings(
    scene: &Scene,
    settings: &Settings,
    clock: &str,
) -> Result<Vec<Vec<(String, String)>>, Error> {
    counted_bindings(scene, settings, clock, &format!("({clock}) * {:?}", settings.fps as f32))
}

/// The same as [`bindings`], for a host that counts its frames. `frame` is a float's expression for that count.
pub fn counted_bindings(
    scene: &Scene,
    settings: &Settings,
    clock: &str,
    frame: &str,
) -> Result<Vec<Vec<(String, String)>>, Error> {
    let spell = |number, scalar| match (number, scalar) {
        // A float would lose a large integer's low bits.
        (Number::Fixed(number), Scalar::Int | Scalar::Uint) => (number as i64 as i32).to_string(),
        (Number::Fixed(number), _) => format!("{:?}", number as f32),
        (Number::Time, _) => clock.into(),
        (Number::Ticks(rate), _) => format!("({clock}) * {:?}", rate as f32),
        (Number::Face, _) => FACE_UNIFORM.into(),
        (Number::Frame, _) => frame.into(),
    };
    let bind = |(Variable { name, ty, .. }, numbers): (&Variable, Vec<Number>)| {
        let value =
            constructed(ty, &numbers, &spell).ok_or_else(|| Error::Structure(name.clone()))?;
        Ok((name.clone(), value))
    };
    let passes = compile(scene, settings)?;
    let fed = passes.iter().map(|(pass, _)| pass.fed().filter(|it| it.0.name != FACE_UNIFORM));
    fed.map(|fed| fed.map(bind).collect()).collect()
}

/// None for a structure or a sampler.
fn constructed(
    ty: &Type,
    numbers: &[Number],
    spell: &impl Fn(Number, Scalar) -> String,
) -> Option<String> {
    let parts: Vec<String> = match ty {
        Type::Vector(Scalar::Float, 1) => return Some(spell(numbers[0], Scalar::Float)),
        Type::Array(element, length) => {
            let elements = numbers.chunks(numbers.len() / length);
            elements.map(|numbers| constructed(element, numbers, spell)).collect::<Option<_>>()?
        }
        _ => {
            let scalar = ty.scalar()?;
            numbers.iter().map(|&number| spell(number, scalar)).collect()
        }
    };
    Some(format!("{}({})", ty.name(&[]), parts.join(", ")))
}
