#![doc = include_str!("../README.md")]

mod colour;
mod error;
mod font;
mod path;
mod pdf;
mod picture;
mod raster;
mod svg;
mod text;

pub use colour::Colour;
pub use error::Error;
pub use font::{Font, Line};
pub use path::Path;
pub use pdf::Document;
pub use picture::{Cap, Picture};
pub use raster::MAX_SIDE;
pub use text::Text;
