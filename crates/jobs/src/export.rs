//! Writes a maze as text, a file or a picture.

use std::{fmt, io::Write, path::Path};

use mazurka_formats::{Format, has_lattice};
use mazurka_maze::{Board, Cell, Puzzle};
use mazurka_views::Look;
use strum::VariantArray;

use crate::{Error, Output};

/// Something that a maze can be written as. It displays as its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Export {
    /// A format that stores the maze.
    File(Format),
    /// A PNG picture.
    Png,
    /// An SVG picture.
    Svg,
    /// A one-page PDF.
    Pdf,
}

impl fmt::Display for Export {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(format) => format.fmt(out),
            Self::Png => out.write_str("png"),
            Self::Svg => out.write_str("svg"),
            Self::Pdf => out.write_str("pdf"),
        }
    }
}

impl Export {
    /// Every export.
    pub fn all() -> Vec<Self> {
        Format::VARIANTS
            .iter()
            .copied()
            .map(Self::File)
            .chain([Self::Png, Self::Svg, Self::Pdf])
            .collect()
    }

    /// The export that a path's extension names, in any letter case. Standard output and `.txt`
    /// name none, since the text that suits depends on the maze: see [`Export::text_for`].
    pub fn for_path(path: &Path) -> Result<Option<Self>, Error> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if path == Path::new("-") || extension == "txt" {
            return Ok(None);
        }
        let named = Self::all().into_iter().find(|export| export.to_string() == extension);
        named.map(Some).ok_or_else(|| {
            let names: Vec<String> = Self::all().iter().map(Self::to_string).collect();
            Error::Request(format!(
                "cannot tell the format of {} from its name; add --to with one of {}",
                path.display(),
                names.join(", ")
            ))
        })
    }

    /// The text that suits a maze: blocks for tiles, else box drawing on a screen and `+---+` in a file.
    pub fn text_for(puzzle: &Puzzle, path: &Path) -> Self {
        Self::File(match puzzle.board() {
            Board::Tiles(_) => Format::Blocks,
            board if path == Path::new("-") || !has_lattice(board) => Format::Box,
            _ => Format::Text,
        })
    }
}

/// Writes `puzzle`, with `path` drawn on it, and commits the output.
pub fn export(
    puzzle: &Puzzle,
    path: &[Cell],
    to: Export,
    look: &Look,
    mut out: Output,
) -> Result<(), Error> {
    match to {
        Export::File(Format::Box) if !has_lattice(puzzle.board()) => {
            out.write_all(mazurka_views::braille(puzzle, path)?.as_bytes())
                .map_err(|cause| out.error(cause))?;
        }
        Export::File(format) => {
            mazurka_formats::write(puzzle, format, path, &mut out).map_err(|error| match error {
                mazurka_formats::Error::Io(cause) => out.error(cause),
                cause => Error::Content { name: out.name().to_owned(), cause },
            })?
        }
        Export::Png | Export::Svg | Export::Pdf => {
            let picture = mazurka_views::plan(puzzle, path, look)?;
            let written = match to {
                Export::Svg => picture.write_svg(&mut out),
                Export::Pdf => picture.write_pdf(&mut out),
                _ => picture.write_png(&mut out),
            };
            written.map_err(|error| match error {
                mazurka_draw::Error::Io(cause) => out.error(cause),
                other => Error::Draw(other),
            })?;
        }
    }
    out.commit()
}
