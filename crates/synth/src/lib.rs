#![doc = include_str!("../README.md")]

mod curve;
mod effects;
mod fault;
mod file;
mod filter;
mod glsl;
mod grid;
mod instrument;
mod limits;
mod midi;
mod note;
mod order;
mod pattern;
mod room;
mod score;
mod tables;
mod track;
mod tune;

pub use mazurka_glsl::{Error, Source};
pub use mazurka_shader::{SAMPLE_RATE, Sound};
pub use midi::{Midi, MidiError};
pub use tune::Tune;
