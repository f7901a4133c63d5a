//! Why a scene could not be rendered.

use crate::{Backend, MAX_CATCH_UP, MAX_FRAME_PIXELS, MAX_SIDE, Shape};

/// Why a scene could not be rendered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A fault at a place in the shader. A loop that never ends is one.
    #[error(transparent)]
    Source(#[from] mazurka_glsl::Error),
    /// The GPU could not be opened, or its driver refused the work.
    #[error(transparent)]
    Gpu(#[from] mazurka_gpu::Error),
    /// A frame or a texture is empty, or too large.
    #[error(
        "{what} cannot be {width}x{height}: the limits are 1 to {MAX_SIDE} pixels a side, and {MAX_FRAME_PIXELS} in a frame"
    )]
    Size {
        /// Which of the two it is, in words.
        what: &'static str,
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The system will not give the memory for the frames and the buffers.
    #[error("frames and buffers of this size need {} MB, which is more memory than the system gives; use a smaller size", .0.div_ceil(1_000_000))]
    OutOfMemory(u64),
    /// This back end needs instructions that the processor lacks.
    #[error("this processor cannot run {0}")]
    Unsupported(Backend),
    /// The system forbids generated code, which [`Backend::Portable`] does without.
    #[error("the system will not run generated code ({0}); use the portable back end")]
    NoExecutableMemory(std::io::Error),
    /// The system would not start a thread. It is never returned: the calling thread works instead.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// A setting is past its limits.
    #[error("the {what} must be from {least} to {most}")]
    OutOfRange {
        /// The name of its field in [`Settings`](crate::Settings).
        setting: &'static str,
        /// What it is, in words.
        what: &'static str,
        /// The least that it may be.
        least: f64,
        /// The most that it may be.
        most: f64,
    },
    /// The channel with this name reads a buffer that the scene lacks.
    #[error("{0} reads a buffer that there is no pass for")]
    NoBuffer(String),
    /// The channel with this name asks for mipmaps of a buffer. It is never returned: buffers have them.
    #[error("{0}: mipmaps of a buffer are not supported; use linear")]
    BufferMipmaps(String),
    /// A value or the clock is given to a name that the shader lacks.
    #[error("the shader has no uniform or varying named {name}; it has {}", listed(.known))]
    NoUniform {
        /// The name that was given.
        name: String,
        /// The names that can be set, in order.
        known: Vec<String>,
    },
    /// A uniform is given the wrong count of numbers.
    #[error("{name} takes {}, not {given}", numbers(*.size))]
    UniformSize {
        /// The uniform's name.
        name: String,
        /// How many numbers it holds.
        size: usize,
        /// How many it was given.
        given: usize,
    },
    /// The uniform with this name is a structure, for which [`bindings`](fn@crate::bindings) has no expression.
    #[error("{0} is a structure, which cannot be given a value here")]
    Structure(String),
    /// A scene whose buffers remember was asked for an earlier frame, or for one too far ahead.
    #[error("a scene with buffers can only go forward, by up to {MAX_CATCH_UP} frames at once")]
    FrameOutOfReach,
    /// A sound was asked of [`Backend::Gpu`].
    #[error("sound is rendered on the processor, not the GPU")]
    SoundOnGpu,
    /// The settings or the channels do not suit the shader, in a way that has no variant of its own.
    #[error("{0}")]
    Request(String),
    /// A cube map or a volume, in words, is empty or has a side longer than this.
    #[error("{0} must have sides of 1 to {1} texels")]
    Sides(&'static str, u32),
    /// A sampler is fed a texture of another shape.
    #[error("the shader reads {name} as {}, but it is fed {}", noun(*.wanted), noun(*.found))]
    Shape {
        /// The sampler's name.
        name: String,
        /// The shape that its type reads.
        wanted: Shape,
        /// The texture's shape.
        found: Shape,
    },
}

fn noun(shape: Shape) -> &'static str {
    match shape {
        Shape::Cube => "a cube map",
        Shape::Volume => "a volume",
        _ => "a flat picture",
    }
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn numbers(size: usize) -> String {
    if size == 1 { "one number".into() } else { format!("{size} numbers, or one for all") }
}
