//! What a caller gives a device and gets from it, on every target.

/// A fragment shader, and what must be added to it.
#[derive(Debug, Clone, Copy, Default)]
pub struct ProgramSpec<'a> {
    /// The shared code, then the pass. They may hold `#version` and `#extension` lines.
    pub sources: &'a [&'a str],
    /// Whether to add a `main` that calls `mainImage`.
    pub calls_main_image: bool,
    /// Declares what the source uses without declaring, such as `uniform float iTime;`.
    pub declarations: &'a str,
    /// The source's float varyings, with 1 to 4 components each; `gl_Color` may be one.
    /// Each is the same at every pixel, and is set like a uniform.
    pub inputs: &'a [(&'a str, usize)],
}

/// How a texture is read between its texels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    /// The nearest texel.
    Nearest,
    /// A blend of the four nearest texels.
    Linear,
    /// Linear, and also between the two nearest mipmap levels.
    Mipmap,
}

/// How a texture is read beyond its edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wrap {
    /// The edge goes on for ever.
    Clamp,
    /// The texture tiles the plane.
    Repeat,
}

/// How a texture's texels are laid out, and so which kind of sampler reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// For `sampler1D`, which reads the first row.
    Line,
    /// For `sampler2D`.
    Plane,
    /// For `sampler2DRect`. It never repeats, and has no mipmaps.
    Rectangle,
    /// For `sampler3D`.
    Volume,
    /// For `samplerCube`. Its faces are +x, -x, +y, -y, +z and -z, and are filtered with no seams.
    Cube,
}

/// All of a texture's RGBA texels: bottom row first, and layer after layer.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Texels<'a> {
    /// For a texture of bytes.
    Bytes(&'a [u8]),
    /// For a texture of floats.
    Floats(&'a [[f32; 4]]),
}

/// A place in one device's list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Id {
    pub(crate) gpu: usize,
    pub(crate) index: usize,
}

/// A compiled shader, which lives as long as its [`Gpu`](crate::Gpu).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ProgramId(pub(crate) Id);

/// A picture or a target, which lives as long as its [`Gpu`](crate::Gpu).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextureId(pub(crate) Id);
