#![doc = include_str!("../README.md")]

pub mod c64;
mod climb;
mod error;
mod gauge;
pub mod html;
pub mod linux;
mod lz;
mod mixing;
mod packed;
mod progress;
pub mod windows;

pub use error::Error;
pub use gauge::Gauge;
pub use packed::{Packed, Span};
pub use progress::Progress;
