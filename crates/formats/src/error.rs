//! Why a file could not be read or written.

use crate::Format;

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is nothing to read.
    #[error("the file is empty")]
    Empty,
    /// The content matches no format.
    #[error("no maze was found in it; if it holds one, name its format with ‹from›")]
    Unrecognised,
    /// A fault at one place in a text.
    #[error("line {line}, column {column}: {problem}")]
    At {
        /// The line, counted from 1.
        line: usize,
        /// The character in that line, counted from 1.
        column: usize,
        /// What is wrong there.
        problem: String,
    },
    /// A fault in the file as a whole.
    #[error("{0}")]
    Invalid(String),
    /// The format has no reader.
    #[error("'{0}' can only be written")]
    NotReadable(Format),
    /// The format has no writer.
    #[error("'{0}' can only be read")]
    NotWritable(Format),
    /// The format has no way to store this maze.
    #[error("'{format}' cannot hold {what}")]
    CannotHold {
        /// The format that was asked for.
        format: Format,
        /// What does not fit, and what would hold it.
        what: String,
    },
    /// The file describes an impossible maze.
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
    /// A `.mzk` file is damaged, or past a limit.
    #[error(transparent)]
    Mzk(#[from] mazurka_mzk::Error),
    /// A picture shows no maze, or a point in it cannot be used.
    #[error(transparent)]
    Scan(#[from] mazurka_scan::Error),
    /// Writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
