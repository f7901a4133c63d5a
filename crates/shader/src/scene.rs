//! What is to be rendered.

use crate::{Channel, Shape, Source, cube};

/// One shader and its textures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pass {
    /// Any common code, then the pass's own.
    pub sources: Vec<Source>,
    /// Its textures. An `iChannel0` to `iChannel3` that has none reads opaque black, as in WebGL.
    pub channels: Vec<Channel>,
    /// What a user calls it, such as `buffer-a`. It may be empty.
    pub name: String,
    /// [`Shape::Plane`], or [`Shape::Cube`] for a buffer from [`Pass::cube`].
    pub shape: Shape,
    /// A buffer's width and height, which are also its `iResolution`; none for those of the frame.
    pub size: Option<[u32; 2]>,
    /// Whether a buffer holds floats. Otherwise it holds 8 bits from 0 to 1.
    pub floats: bool,
    /// Values for uniforms, which [`Settings::uniforms`](field@crate::Settings::uniforms) override.
    pub defaults: Vec<(String, Vec<f64>)>,
    /// Uniforms that are fed as another is, such as `fGlobalTime` as `iTime`.
    pub aliases: Vec<(String, String)>,
}

impl Pass {
    /// A pass with no textures.
    pub fn new(sources: Vec<Source>) -> Self {
        Self {
            sources,
            channels: Vec::new(),
            name: String::new(),
            shape: Shape::Plane,
            size: None,
            floats: true,
            defaults: Vec::new(),
            aliases: Vec::new(),
        }
    }

    /// A buffer that is a cube map of 1024 texels a side, from sources with Shadertoy's `mainCubemap`.
    /// It gains a `main`, which is run for each face with [`FACE_UNIFORM`](crate::FACE_UNIFORM) set.
    pub fn cube(mut sources: Vec<Source>) -> Self {
        sources.push(cube::entry());
        Self { shape: Shape::Cube, size: Some([cube::SIDE; 2]), ..Self::new(sources) }
    }
}

/// The passes of one frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The passes that draw for other passes to read, in the order that they run. Each has two
    /// textures, which swap every frame and are never cleared.
    pub buffers: Vec<Pass>,
    /// The pass that draws the frame.
    pub image: Pass,
    /// The pass that plays with it, for [`Sound::from_pass`](crate::Sound::from_pass).
    pub sound: Option<Pass>,
}

impl From<Pass> for Scene {
    fn from(image: Pass) -> Self {
        Self { buffers: Vec::new(), image, sound: None }
    }
}
