//! Mazes as game levels: Tiled maps, and 3D models to play in or to print.
//!
//! ```
//! use mazurka_levels::{Relief, TiledMap, Tileset};
//! use mazurka_maze::{Recipe, Size};
//!
//! let puzzle = Recipe::new(Size::new(8, 6), 1).build(&mut ())?;
//! let mut tmx = Vec::new();
//! TiledMap::new(&puzzle, &[], 2)?.write_tmx(&Tileset::default(), "tiles.png", &mut tmx)?;
//! assert!(String::from_utf8(tmx)?.contains(r#"width="25" height="19""#));
//! assert_eq!(Relief::for_games().model(&puzzle)?.meshes[0].name, "walls");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod footprint;
mod relief;
mod tiled;

pub use error::Error;
pub use relief::Relief;
pub use tiled::{TiledMap, Tileset};
