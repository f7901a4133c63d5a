#![doc = include_str!("../README.md")]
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
