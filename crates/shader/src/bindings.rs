//! A shader's inputs as GLSL expressions, for a host that feeds it nothing but a clock.

use mazurka_glsl::{Scalar, Storage, Type};

use crate::{
    Error, Scene, Settings,
    compile::{Compiled, compile},
    inputs::Number,
};

/// For each buffer and then the image: each uniform and varying that a [`Renderer`](crate::Renderer)
/// would set, with an expression for the same value. `clock` is an expression for the seconds.
pub fn bindings(
    scene: &Scene,
    settings: &Settings,
    clock: &str,
) -> Result<Vec<Vec<(String, String)>>, Error> {
    compile(scene, settings)?.iter().map(|(pass, _)| of_pass(pass, settings, clock)).collect()
}

fn of_pass(
    pass: &Compiled,
    settings: &Settings,
    clock: &str,
) -> Result<Vec<(String, String)>, Error> {
    let spelt = |number| match number {
        Number::Fixed(number) => format!("{:?}", number as f32),
        Number::Time => clock.into(),
        Number::Frame => format!("{clock} * {:?}", settings.fps as f32),
    };
    let mut bindings = Vec::new();
    for variable in &pass.shader.variables {
        let is_fed = matches!(variable.storage, Storage::Uniform | Storage::Input);
        let count = variable.ty.scalar_count(&pass.shader.structs);
        if let Some(numbers) = pass.inputs.numbers(&variable.name, count).filter(|_| is_fed) {
            let numbers: Vec<String> = numbers.into_iter().map(spelt).collect();
            let unsupported = || {
                Error::Request(format!(
                    "{} is a structure, which cannot be given a value here",
                    variable.name
                ))
            };
            bindings.push((
                variable.name.clone(),
                constructed(&variable.ty, &numbers).ok_or_else(unsupported)?,
            ));
        }
    }
    Ok(bindings)
}

fn constructed(ty: &Type, numbers: &[String]) -> Option<String> {
    let parts = match ty {
        Type::Vector(Scalar::Float, 1) => return numbers.first().cloned(),
        Type::Array(element, length) => {
            let elements = numbers.chunks(numbers.len() / length);
            elements.map(|numbers| constructed(element, numbers)).collect::<Option<_>>()?
        }
        _ => numbers.to_vec(),
    };
    Some(format!("{}({})", name(ty)?, parts.join(", ")))
}

/// None for a structure or a sampler.
pub(crate) fn name(ty: &Type) -> Option<String> {
    Some(match ty {
        Type::Vector(scalar, size) => {
            let (name, prefix) = match scalar {
                Scalar::Float => ("float", ""),
                Scalar::Int => ("int", "i"),
                Scalar::Uint => ("uint", "u"),
                Scalar::Bool => ("bool", "b"),
            };
            if *size == 1 { name.into() } else { format!("{prefix}vec{size}") }
        }
        Type::Matrix { columns, rows } => format!("mat{columns}x{rows}"),
        Type::Array(element, length) => format!("{}[{length}]", name(element)?),
        _ => return None,
    })
}
