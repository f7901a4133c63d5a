//! Why a scene could not be rendered.

use crate::{Backend, MAX_FRAME_PIXELS, MAX_SIDE};

/// Why a scene could not be rendered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(transparent)]
    Source(#[from] mazurka_glsl::Error),
    #[error(transparent)]
    Gpu(#[from] mazurka_gpu::Error),
    #[error(
        "{what} cannot be {width}x{height}: the limits are 1 to {MAX_SIDE} pixels a side, and {MAX_FRAME_PIXELS} in a frame"
    )]
    Size { what: &'static str, width: u32, height: u32 },
    #[error("this processor cannot run {0}")]
    Unsupported(Backend),
    #[error("the system will not run generated code ({0}); use the portable back end")]
    NoExecutableMemory(std::io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// The settings or the channels do not suit the shader.
    #[error("{0}")]
    Request(String),
}
