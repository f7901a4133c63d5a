#![doc = include_str!("../README.md")]

mod error;
mod footprint;
mod relief;
mod tiled;

pub use error::Error;
pub use relief::Relief;
pub use tiled::{TiledMap, Tileset};
