//! Why a maze could not be shown.

/// Why a maze could not be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(
        "a frame of {width}x{height} pixels is past the limit of {max_side} a side and {max_area} in all; use a smaller ‹cell› or a smaller maze"
    )]
    FrameTooLarge { width: u64, height: u64, max_side: u32, max_area: u64 },
    #[error("cells of {given} pixels cannot be drawn; this maze needs {least} to {most}")]
    CellSize { given: u32, least: u32, most: u32 },
    #[error("{cells} cells are past the limit of {max} for {what}")]
    TooManyCells { cells: u64, max: u64, what: &'static str },
    #[error("a word must have 1 to {max} letters")]
    Word { max: usize },
    #[error("a film has one to four panels, not {0}")]
    Panels(usize),
    #[error(
        "a maze read from a file has no carving to show; give a size such as 19x20, or show search,path"
    )]
    NoCarving,
    #[error("a walk needs a square maze of one layer with no crossings, or a tile map")]
    WalkGrid,
    #[error("a maze of {width}x{height} is past the limit of {max} a side for a walk")]
    WalkSize { width: u32, height: u32, max: u32 },
    #[error("a walk needs a path to follow, and this one is empty")]
    EmptyWalk,
    #[error(
        "a walk cannot follow a path that jumps, wraps around an edge or passes through a wall"
    )]
    BrokenWalk,
    #[error("only a movie can show {0}")]
    OnlyInMovie(&'static str),
    #[error(
        "a frame of {width}x{height} has no room for this maze at {cell} pixels to a cell; give a larger ‹size›, or add ‹follow›"
    )]
    NoRoom { width: u32, height: u32, cell: u32 },
    #[error(
        "a frame of {width}x{height} is too small for its text and panels; give a larger ‹size›"
    )]
    FrameTooSmall { width: u32, height: u32 },
    #[error(
        "the font has no letter {letter:?}, which is in '{text}'; give one that has it with ‹font›"
    )]
    NoLetter { letter: char, text: String },
    #[error("line {line}: {problem}")]
    Words { line: usize, problem: String },
    #[error("the {what} from {from} to {to} goes through a wall")]
    ThroughWall { what: &'static str, from: mazurka_maze::Position, to: mazurka_maze::Position },
    #[error("the {what} from {from} to {to} is not to a neighbouring cell")]
    Leap { what: &'static str, from: mazurka_maze::Position, to: mazurka_maze::Position },
    #[error("it is past the limit of {max} {what}")]
    PastLimit { max: usize, what: &'static str },
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
    #[error(transparent)]
    Draw(#[from] mazurka_draw::Error),
}
