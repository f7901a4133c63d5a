//! Writes a maze or a sequence in any format.

use std::io::Write;

use mazurka_maze::{Cell, Puzzle, Sequence};

use crate::{Error, Format, descriptor::Writer};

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
    match (&format.descriptor().writer, sequence.puzzles()) {
        (Writer::Sequence(write), _) => write(sequence, format, options, out),
        (_, [puzzle]) => write(puzzle, format, &[], out),
        (_, puzzles) => {
            let count = puzzles.len();
            let what =
                format!("{count} mazes; use 'mzk', 'lines' or 'json', or add ‹split› or ‹pick›");
            Err(Error::CannotHold { format, what })
        }
    }
}

/// Writes a maze. A format that does not [show a path](Format::shows_path) passes `path` over.
pub fn write(
    puzzle: &Puzzle,
    format: Format,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<(), Error> {
    match format.descriptor().writer {
        Writer::Maze(write) => write(puzzle, format, out),
        Writer::MazeAndPath(write) => write(puzzle, format, path, out),
        Writer::Sequence(write) => write(&puzzle.clone().into(), format, &Options::default(), out),
        Writer::None => Err(Error::NotWritable(format)),
    }
}
