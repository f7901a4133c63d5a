#![doc = include_str!("../README.md")]

mod blobs;
mod canvas;
mod error;
mod freeform;
mod lattice;
mod marks;
mod mask;
mod pixels;
mod rect;
mod scan;
mod tiles;
mod tones;

pub use error::Error;
pub use scan::{Layout, Scan, scan};
