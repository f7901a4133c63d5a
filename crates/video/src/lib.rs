#![doc = include_str!("../README.md")]

mod apng;
mod avi;
mod canvas;
mod error;
mod fields;
mod format;
mod gif;
#[cfg(feature = "mp4")]
mod mp4;
mod patch;
mod players;
mod rate;
mod rect;
mod sink;
mod spec;
mod writer;
mod y4m;
mod yuv;

pub use error::Error;
pub use format::{AviCodec, Format};
pub use players::{PlayerNote, player_notes};
pub use rect::Rect;
pub use spec::Spec;
pub use writer::Writer;
