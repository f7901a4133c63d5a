//! What the program that runs a shader has settled for it.

use crate::{ShaderType, Shape};

/// One of Shadertoy's kinds of pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The image or a buffer, which begins at `main` or `mainImage`.
    Image,
    /// The sound, which begins at `mainSound`.
    Sound,
    /// A cube map, which begins at `mainCubemap`.
    Cube,
}

/// What is known of a shader before its text is read. By default its channels are `sampler2D`s, and
/// it begins at whichever entry it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Host {
    pub(crate) channels: [Shape; 4],
    pub(crate) stage: Option<Stage>,
    pub(crate) is_pipeline: bool,
    pub(crate) shader_type: Option<ShaderType>,
}

impl Host {
    /// Gives the predeclared `iChannel0`, 1, 2 or 3 a shape. Any other number is ignored.
    #[must_use]
    pub fn channel(mut self, number: usize, shape: Shape) -> Self {
        if let Some(channel) = self.channels.get_mut(number) {
            *channel = shape;
        }
        self
    }

    /// Looks for this stage's entry alone.
    #[must_use]
    pub fn stage(self, stage: Stage) -> Self {
        Self { stage: Some(stage), ..self }
    }

    /// Takes the shader as a stage of OpenGL's pipeline, and not as a picture for a renderer. It then has all of
    /// that stage's variables and functions, and its blocks stay whole. With no `shader_type`, the code or else the
    /// last source's extension shows which it is.
    #[must_use]
    pub fn pipeline(self, shader_type: Option<ShaderType>) -> Self {
        Self { is_pipeline: true, shader_type, ..self }
    }

    pub(crate) fn allows(&self, stage: Stage) -> bool {
        self.stage.is_none_or(|only| only == stage)
    }
}
