//! Why a picture could not be read.

/// Why a picture could not be read, or a point in it could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{bytes} bytes are not the RGBA pixels of a {width}x{height} picture")]
    WrongLength { width: u32, height: u32, bytes: usize },
    #[error("the picture is blank: nothing in it stands out as a wall")]
    Blank,
    #[error("the picture shows no square lattice: {0}")]
    NoLattice(&'static str),
    #[error("pixel {x},{y} is outside the picture, which is {width}x{height} and counts from 0,0")]
    OutsidePicture { x: u32, y: u32, width: u32, height: u32 },
    #[error("pixel {x},{y} is on a wall; choose one in a passage")]
    OnWall { x: u32, y: u32 },
    #[error("pixel {x},{y} is outside the maze and near no entrance; choose one in a passage")]
    OutsideMaze { x: u32, y: u32 },
    #[error("there is no maze {maze}: the picture shows {count}, counted from 0")]
    NoSuchMaze { maze: usize, count: usize },
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
}
