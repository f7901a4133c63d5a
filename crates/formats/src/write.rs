//! Writes a maze or a sequence in any format.

use std::{borrow::Cow, io::Write};

use mazurka_maze::{Board, Cell, Puzzle, Sequence, Square};

use crate::{
    Error, Format, dot,
    drawing::{blocks, print},
    ending,
    forms::{as_square, as_tiles, cannot_hold, has_lattice, lifted_path, map_of},
    json, lines, mouse, movingai, pbm, rooms,
};

/// Choices in how a file is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Whether the line format may use flips, which make it shorter but are optional for readers.
    pub flips: bool,
}

impl Options {
    /// Sets [`flips`](field@Self::flips).
    #[must_use]
    pub fn flips(self, flips: bool) -> Self {
        Self { flips }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { flips: true }
    }
}

/// Writes a sequence. A format that does not [hold one](Format::holds_sequences) takes one maze.
pub fn write_sequence(
    sequence: &Sequence,
    format: Format,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Error> {
    match (format, sequence.puzzles()) {
        (Format::Lines | Format::Lines64, _) => {
            writeln!(out, "{}", lines::write(sequence, format, options.flips)?)?
        }
        (Format::Mzk, _) => out.write_all(&mazurka_mzk::encode(sequence)?)?,
        (Format::Json, _) => json::write(sequence, out)?,
        (_, [puzzle]) => write(puzzle, format, &[], out)?,
        (_, puzzles) => {
            let count = puzzles.len();
            let what =
                format!("{count} mazes; use 'mzk', 'lines' or 'json', or add ‹split› or ‹pick›");
            return Err(Error::CannotHold { format, what });
        }
    }
    Ok(())
}

/// Writes a maze. The text drawings and `dot` show `path` on it; other formats pass it over.
pub fn write(
    puzzle: &Puzzle,
    format: Format,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (square, tiles) = (|| as_square(puzzle, format), || as_tiles(puzzle, format));
    match (format, puzzle.board()) {
        (Format::Box, _) => draw(puzzle, format, &print::BOX, path, out)?,
        (Format::Text, _) => draw(puzzle, format, &print::PLUS, path, out)?,
        (Format::Mouse, _) => {
            draw(&*square()?, format, &print::MOUSE, &lifted_path(puzzle, path), out)?
        }
        (Format::Blocks, _) => {
            let tiles = tiles()?;
            blocks::write(&tiles, &puzzle.path_to_tiles(path), out)?;
            ending::close(&tiles, Square::SOUTH, out)?
        }
        (Format::Pbm, Board::Square(maze)) if rooms::pillars(puzzle.board()).is_empty() => {
            pbm::write_square(puzzle, maze, out)?
        }
        (Format::Pbm, _) => pbm::write_tiles(map_of(&*tiles()?), out)?,
        (Format::Maz, _) => mouse::write_maz(&*square()?, out)?,
        (Format::Num, _) => mouse::write_num(&*square()?, out)?,
        (Format::MovingAi, _) => movingai::write_map(map_of(&*tiles()?), out)?,
        (Format::Picture | Format::Tiles | Format::Lattice | Format::Freeform, _) => {
            return Err(Error::Invalid(format!("'{format}' can only be read")));
        }
        (Format::Dot, _) => dot::write(puzzle, path, out)?,
        (Format::Lines | Format::Lines64 | Format::Json | Format::Mzk, _) => {
            write_sequence(&puzzle.clone().into(), format, &Options::default(), out)?
        }
    }
    Ok(())
}

fn draw(
    puzzle: &Puzzle,
    format: Format,
    pen: &print::Pen,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (cells, path) = match puzzle.board() {
        Board::Tiles(_) => (as_square(puzzle, format)?, lifted_path(puzzle, path)),
        board if has_lattice(board) => (Cow::Borrowed(puzzle), path.to_vec()),
        board => return Err(cannot_hold(board, format)),
    };
    print::write(&cells, &path, pen, out)?;
    if format != Format::Box {
        ending::close(&cells, Square::SOUTH, out)?;
    }
    Ok(())
}
