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
mod sheet;

use std::io::Write;

use drawing::print;
pub use ends::{Rule, settle_ends};
pub use error::Error;
pub use format::Format;
use mazurka_maze::{Board, Cell, Puzzle};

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

/// Writes a maze, with `path` drawn on it.
pub fn write(
    puzzle: &Puzzle,
    format: Format,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<(), Error> {
    let cannot_hold = |what: &str| Error::CannotHold { format, what: what.to_owned() };
    let pen = match format {
        Format::Box => &print::BOX,
        Format::Text => &print::PLUS,
        Format::Mouse => &print::MOUSE,
        Format::Blocks => {
            let tiles = puzzle.to_tiles().ok_or_else(|| cannot_hold("this grid"))?;
            return Ok(drawing::blocks::write(&tiles, &puzzle.path_to_tiles(path), out)?);
        }
    };
    let square = puzzle
        .to_square()
        .ok_or_else(|| cannot_hold("a tile map that is not a lattice; use 'blocks'"))?;
    let path: Vec<Cell> = match puzzle.board() {
        Board::Tiles(map) => (path.iter().map(|&tile| map.grid().position(tile)))
            .filter(|&(x, y)| x % 2 == 1 && y % 2 == 1)
            .map(|(x, y)| y / 2 * (map.width() / 2) + x / 2)
            .collect(),
        _ => path.to_vec(),
    };
    Ok(print::write(&square, &path, pen, out)?)
}
