//! Runs fragment shaders through OpenGL, with no window. EGL is loaded at run time, so building needs nothing.
//!
//! The driver gets the shader's own text, with a preamble before it and perhaps a `main` after, which makes
//! it an independent judge of any other compiler.
//! It also means that a variable read before it is written is undefined, as GLSL says. Mesa makes it zero, as
//! WebGL does, when the environment has `glsl_zero_init=true`.
//!
//! ```no_run
//! use mazurka_gpu::{Gpu, ProgramSpec};
//!
//! let mut gpu = Gpu::open()?;
//! let sources = &["uniform float red; void main() { gl_FragColor = vec4(red, 0, 0, 1); }"];
//! let program = gpu.compile(&ProgramSpec { sources, ..ProgramSpec::default() })?;
//! let target = gpu.target(1, 1, false)?;
//! gpu.draw(program, &[("red", &[1.0])], &[], [0.0, 0.0], target)?;
//! let mut pixel = [0; 4];
//! gpu.read(target, &mut pixel)?;
//! assert_eq!(pixel, [255, 0, 0, 255]);
//! # Ok::<(), mazurka_gpu::Error>(())
//! ```

#![allow(unsafe_code, reason = "EGL and OpenGL are foreign interfaces")]

mod context;
mod error;
mod gpu;
mod program;
mod source;
mod text;
mod texture;
mod uniform;

pub use error::Error;
pub use gpu::{Gpu, ProgramId, TextureId};
pub use source::ProgramSpec;
pub use texture::{Filter, Wrap};
