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

mod footprint;
mod relief;
mod tiled;

pub use relief::Relief;
pub use tiled::{TiledMap, Tileset};

/// Why a maze cannot be a level.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a Tiled map needs square cells, with no weave or layers; glb takes any flat grid")]
    NotTiles,
    #[error("a 3D level needs a flat maze, with no weave or layers")]
    NotFlat,
    #[error("{what} is past the limit of {most}")]
    TooLarge { what: String, most: u64 },
    #[error(
        "a level's lengths must be from 0.001 to 10,000, and its walls thinner than half a cell"
    )]
    Dimensions,
}
