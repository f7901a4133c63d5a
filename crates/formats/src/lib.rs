//! Mazes to and from files. Input is recognised by its content.
//!
//! ```
//! use mazurka_formats::{Format, read, write};
//!
//! let reading = read(b"+---+---+\n| S   G |\n+---+---+\n", None)?;
//! let mut blocks = Vec::new();
//! write(&reading.puzzle, Format::Blocks, &[], &mut blocks)?;
//! assert_eq!(blocks, b"#####\n#S G#\n#####\n");
//! # Ok::<(), mazurka_formats::Error>(())
//! ```

mod drawing;
mod ends;
mod error;
mod format;
mod mask;
mod pbm;
mod picture;
mod sheet;
mod write;

pub use ends::{Rule, settle_ends};
pub use error::Error;
pub use format::Format;
pub use mask::read_mask;
use mazurka_maze::Puzzle;
pub use picture::MAX_PICTURE_PIXELS;
pub use write::{has_lattice, write};

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze, with only the marks that the file had. See [`settle_ends`].
    pub puzzle: Puzzle,
    /// The format that it was in.
    pub format: Format,
}

/// Reads a maze in the format `from`, or else in whichever the content shows.
pub fn read(bytes: &[u8], from: Option<Format>) -> Result<Reading, Error> {
    let text = sheet::decode(bytes);
    if text.trim().is_empty() {
        return Err(Error::Empty);
    }
    let (puzzle, format) = drawing::read(&text, from)?;
    Ok(Reading { puzzle, format })
}
