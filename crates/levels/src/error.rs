//! Why a maze cannot be a level.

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
