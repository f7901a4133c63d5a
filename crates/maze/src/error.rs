//! Why a maze could not be made or marked.

use crate::Position;

/// Why a maze could not be made or marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a {width}x{height} maze has no cells; each side must be at least 1")]
    Empty { width: u32, height: u32 },
    #[error("{width}x{height} is past the limit of {max_side} a side and {max_area} in all")]
    TooLarge { width: u32, height: u32, max_side: u32, max_area: u64 },
    #[error("'{0}' is not a size; write columns x rows, such as 19x20")]
    NotASize(String),
    #[error("'{0}' is not a position; write X,Y counted from 0 at the top left, such as 3,4")]
    NotAPosition(String),
    #[error("{position} is outside the maze, whose cells run from 0,0 to {last}")]
    Outside { position: Position, last: Position },
    #[error("{0} is in a wall; choose a floor tile")]
    InWall(Position),
    #[error("the maze has no cell numbered {0}")]
    NoSuchCell(u32),
    #[error("side {side} of {position} is not on the outer wall")]
    NotAGap { position: Position, side: u8 },
    #[error("the maze has no {0}")]
    Unmarked(&'static str),
    #[error("the maze is all wall")]
    NoFloor,
}
