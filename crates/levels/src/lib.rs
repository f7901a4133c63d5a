#![doc = include_str!("../README.md")]

mod error;
mod footprint;
mod limits;
mod relief;
mod tiled;

pub use error::Error;
pub use limits::{MAX_MAP_TILES, MAX_SOLID_CELLS, MAX_SOLID_SIDE};
pub use relief::Relief;
pub use tiled::{TiledMap, Tileset};
