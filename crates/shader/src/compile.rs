//! Checks a scene against its settings, and compiles its passes.

use std::sync::Arc;

use mazurka_glsl::{Shader, Storage, Type, Variable};

use crate::{
    Channel, Error, Feed, Filter, MAX_SIDE, Pass, Scene, Settings,
    inputs::{Inputs, Number},
    ir::Program,
    lower::lower,
    threads::with_deep_stack,
};

/// The most pixels in a frame.
pub const MAX_FRAME_PIXELS: u64 = 1 << 26;

pub(crate) struct Compiled {
    pub shader: Shader,
    pub inputs: Inputs,
    pub channels: Vec<Channel>,
}

impl Compiled {
    /// Each uniform and input that is given numbers, with those numbers.
    pub fn fed(&self) -> impl Iterator<Item = (&Variable, Vec<Number>)> {
        let Shader { variables, structs, .. } = &self.shader;
        let external =
            variables.iter().filter(|it| matches!(it.storage, Storage::Uniform | Storage::Input));
        external.filter_map(|it| {
            Some((it, self.inputs.numbers(&it.name, it.ty.scalar_count(structs))?))
        })
    }
}

/// The buffers, then the image.
pub(crate) type Passes = Vec<(Arc<Compiled>, Program)>;

/// Each pass is lowered even for a GPU, so that errors are the same everywhere.
pub(crate) fn compile(scene: &Scene, settings: &Settings) -> Result<Passes, Error> {
    check_settings(settings)?;
    let one = |(index, pass): (usize, &Pass)| {
        check_channels(pass, scene.buffers.len())?;
        let (shader, inputs) =
            (mazurka_glsl::check(&pass.sources)?, Inputs::new(&pass.channels, settings));
        let program = lower(&shader, &inputs, index < scene.buffers.len())?;
        Ok((Arc::new(Compiled { shader, inputs, channels: pass.channels.clone() }), program))
    };
    let all = || {
        scene
            .buffers
            .iter()
            .chain([&scene.image])
            .enumerate()
            .map(one)
            .collect::<Result<Vec<_>, Error>>()
    };
    let passes = with_deep_stack(all)?;
    let given = settings.uniforms.iter().map(|(name, numbers)| (name, numbers.len()));
    for (name, count) in given.chain(settings.clock.iter().map(|name| (name, 1))) {
        check_uniform(passes.iter().map(|pass| &pass.0.shader), name, count)?;
    }
    Ok(passes)
}

fn check_settings(settings: &Settings) -> Result<(), Error> {
    let Settings { width, height, fps, start, supersample, moments, shutter, .. } = *settings;
    if [width, height].iter().any(|side| !(1..=MAX_SIDE).contains(side))
        || u64::from(width) * u64::from(height) > MAX_FRAME_PIXELS
    {
        return Err(Error::Size { what: "a frame", width, height });
    }
    let ranges = [
        ("fps", "frame rate", fps, 0.001, 1e6),
        ("start", "start", start, -1e9, 1e9),
        ("supersample", "supersampling", supersample.into(), 1.0, 16.0),
        ("moments", "count of moments", moments.into(), 1.0, 256.0),
        ("shutter", "shutter", shutter, 0.0, 1.0),
    ];
    for (setting, what, value, least, most) in ranges {
        if !(least..=most).contains(&value) {
            return Err(Error::OutOfRange { setting, what, least, most });
        }
    }
    Ok(())
}

fn check_channels(pass: &Pass, buffers: usize) -> Result<(), Error> {
    for Channel { name, feed, filter, .. } in &pass.channels {
        match feed {
            Feed::Buffer(number) if *number >= buffers => {
                return Err(Error::NoBuffer(name.clone()));
            }
            Feed::Buffer(_) if *filter == Filter::Mipmap => {
                return Err(Error::BufferMipmaps(name.clone()));
            }
            _ => {}
        }
    }
    Ok(())
}

fn check_uniform<'a>(
    shaders: impl Iterator<Item = &'a Shader>,
    name: &str,
    count: usize,
) -> Result<(), Error> {
    let settable = shaders.flat_map(|shader| {
        let variables = shader.variables.iter().filter(|variable| {
            matches!(variable.storage, Storage::Uniform | Storage::Input)
                && variable.ty != Type::Sampler
                && variable.name != "gl_FragCoord"
        });
        variables
            .map(|variable| (variable.name.as_str(), variable.ty.scalar_count(&shader.structs)))
    });
    let settable: std::collections::BTreeMap<&str, usize> = settable.collect();
    match settable.get(name) {
        Some(&size) if count == 1 || count == size || name == "iMouse" && count == 2 => Ok(()),
        Some(&size) => Err(Error::UniformSize { name: name.into(), size, given: count }),
        None => Err(Error::NoUniform {
            name: name.into(),
            known: settable.into_keys().map(String::from).collect(),
        }),
    }
}
