#![doc = include_str!("../README.md")]

mod bindings;
mod compile;
mod cpu;
mod device;
mod error;
mod gpu;
mod inputs;
mod ir;
mod lower;
mod optimise;
mod picture;
mod processor;
mod renderer;
mod scene;
mod sound;
mod threads;

pub use bindings::bindings;
pub use compile::MAX_FRAME_PIXELS;
pub use cpu::MAX_WORK;
pub use error::Error;
pub use lower::MAX_OPERATIONS;
pub use mazurka_glsl::Source;
pub use picture::{MAX_SIDE, Picture};
pub use renderer::{MAX_CATCH_UP, Renderer};
pub use scene::{Backend, Channel, Feed, Filter, Pass, Scene, Settings, Wrap};
pub use sound::{SAMPLE_RATE, Sound};
