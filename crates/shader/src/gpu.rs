//! Runs a scene through OpenGL, which gets the source itself.

use std::sync::Arc;

use mazurka_glsl::{Entry, Storage};
use mazurka_gpu::{self as gl, Gpu, ProgramId, ProgramSpec, TextureId};

use crate::{
    Error, Feed, Filter, Settings, Wrap,
    compile::{Compiled, Passes},
    device::{Device, Moment},
    inputs::Number,
};

struct Loaded {
    pass: Arc<Compiled>,
    program: ProgramId,
    /// For each channel, its picture if it reads one.
    pictures: Vec<Option<TextureId>>,
}

pub(crate) struct Graphics {
    gpu: Gpu,
    passes: Vec<Loaded>,
    /// Each buffer, then a spare, then the image.
    targets: Vec<TextureId>,
    pixels: Vec<[u8; 4]>,
    width: usize,
}

impl Graphics {
    pub fn new(mut gpu: Gpu, passes: &Passes, settings: &Settings) -> Result<Self, Error> {
        let (&Settings { width, height, .. }, buffers) = (settings, passes.len() - 1);
        let targets = (0..buffers + 2)
            .map(|index| gpu.target(width, height, index <= buffers && buffers > 0))
            .collect::<Result<_, _>>()?;
        let passes =
            passes.iter().map(|pass| load(&mut gpu, pass.0.clone())).collect::<Result<_, _>>()?;
        Ok(Self {
            gpu,
            passes,
            targets,
            pixels: vec![[0; 4]; (width * height) as usize],
            width: width as usize,
        })
    }

    fn draw(&mut self, pass: usize, moment: Moment, target: TextureId) -> Result<(), Error> {
        let Loaded { pass, program, pictures } = &self.passes[pass];
        let value = |number| match number {
            Number::Fixed(number) => number,
            Number::Time => moment.time,
            Number::Frame => moment.frame as f64,
        };
        let numbers: Vec<(&str, Vec<f64>)> = pass
            .fed()
            .map(|(variable, numbers)| (&*variable.name, numbers.into_iter().map(value).collect()))
            .collect();
        let uniforms: Vec<(&str, &[f64])> =
            numbers.iter().map(|(name, numbers)| (*name, &numbers[..])).collect();
        let samplers = pass.channels.iter().zip(pictures).filter_map(|(channel, picture)| {
            let texture = if let Feed::Buffer(buffer) = channel.feed {
                self.targets[buffer]
            } else {
                (*picture)?
            };
            let filter = match channel.filter {
                Filter::Nearest => gl::Filter::Nearest,
                Filter::Linear => gl::Filter::Linear,
                Filter::Mipmap => gl::Filter::Mipmap,
            };
            Some((
                channel.name.as_str(),
                texture,
                filter,
                if channel.wrap == Wrap::Repeat { gl::Wrap::Repeat } else { gl::Wrap::Clamp },
            ))
        });
        Ok(self.gpu.draw(
            *program,
            &uniforms,
            &samplers.collect::<Vec<_>>(),
            moment.jitter,
            target,
        )?)
    }
}

fn load(gpu: &mut Gpu, pass: Arc<Compiled>) -> Result<Loaded, Error> {
    let shader = &pass.shader;
    let implied = shader
        .variables
        .iter()
        .filter(|variable| variable.storage == Storage::Uniform && variable.span.is_none());
    let varyings = shader.variables.iter().filter(|variable| {
        variable.storage == Storage::Input
            && (variable.span.is_some() || variable.name == "gl_Color")
    });
    let program = gpu.compile(&ProgramSpec {
        sources: &shader
            .portable_sources()
            .iter()
            .map(|source| source.text.as_str())
            .collect::<Vec<_>>(),
        calls_main_image: matches!(shader.entry, Entry::Image(_)),
        declarations: &implied
            .map(|variable| format!("uniform {} {};", variable.ty.name(&[]), variable.name))
            .collect::<String>(),
        inputs: &varyings
            .map(|variable| (variable.name.as_str(), variable.ty.scalar_count(&shader.structs)))
            .collect::<Vec<_>>(),
    })?;
    let mut upload = |feed: &Feed| {
        let Feed::Picture(picture) = feed else { return Ok(None) };
        let [width, height] = picture.size;
        gpu.picture(width, height, &picture.rgba_from_bottom()).map(Some)
    };
    let pictures =
        pass.channels.iter().map(|channel| upload(&channel.feed)).collect::<Result<_, _>>()?;
    Ok(Loaded { pass, program, pictures })
}

impl Device for Graphics {
    fn draw_buffer(&mut self, buffer: usize, moment: Moment) -> Result<(), Error> {
        let spare = self.targets.len() - 2;
        self.draw(buffer, moment, self.targets[spare])?;
        self.targets.swap(buffer, spare);
        Ok(())
    }

    fn draw_image(&mut self, moment: Moment) -> Result<(&[[u8; 4]], usize), Error> {
        let image = self.targets[self.targets.len() - 1];
        self.draw(self.passes.len() - 1, moment, image)?;
        self.gpu.read(image, self.pixels.as_flattened_mut())?;
        Ok((&self.pixels, self.width))
    }
}
