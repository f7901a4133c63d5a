//! Why a scene could not be rendered.

use crate::{Backend, MAX_FRAME_PIXELS, MAX_SIDE};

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
    /// The system would not start a thread.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// The settings or the channels do not suit the shader.
    #[error("{0}")]
    Request(String),
}
