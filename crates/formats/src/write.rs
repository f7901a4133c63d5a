//! Writes a maze in any format, after putting it in the form that the format holds.

use std::{borrow::Cow, io::Write};

use mazurka_maze::{Board, Cell, Puzzle};

use crate::{
    Error, Format,
    drawing::{blocks, print},
    pbm,
};

/// Writes a maze. The text drawings show `path` on it; other formats pass it over.
pub fn write(
    puzzle: &Puzzle,
    format: Format,
    path: &[Cell],
    out: &mut dyn Write,
) -> Result<(), Error> {
    match (format, puzzle.board()) {
        (Format::Box, _) => draw(puzzle, format, &print::BOX, path, out)?,
        (Format::Text, _) => draw(puzzle, format, &print::PLUS, path, out)?,
        (Format::Mouse, _) => draw(
            as_square(puzzle, format)?.as_ref(),
            format,
            &print::MOUSE,
            &lifted_path(puzzle, path),
            out,
        )?,
        (Format::Blocks, _) => {
            blocks::write(as_tiles(puzzle, format)?.as_ref(), &puzzle.path_to_tiles(path), out)?
        }
        (Format::Pbm, Board::Square(maze)) => pbm::write_square(puzzle, maze, out)?,
        (Format::Pbm, _) => pbm::write_tiles(map_of(as_tiles(puzzle, format)?.as_ref()), out)?,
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
    match puzzle.board() {
        Board::Tiles(_) => {
            print::write(as_square(puzzle, format)?.as_ref(), &lifted_path(puzzle, path), pen, out)?
        }
        board if has_lattice(board) => print::write(puzzle, path, pen, out)?,
        board => return Err(cannot_hold(board, format)),
    }
    Ok(())
}

/// Whether a maze can be drawn with a lattice of characters: it is of squares, with no crossings.
pub fn has_lattice(board: &Board) -> bool {
    board.tiling().is_square() && board.table().is_none_or(|table| table.crossings().is_empty())
}

fn cannot_hold(board: &Board, format: Format) -> Error {
    let what = match board.table() {
        None => "a tile map that is not a lattice of cells; use 'blocks'".to_owned(),
        Some(table) if !table.crossings().is_empty() => "a weave; use a picture".to_owned(),
        Some(table) if table.is_masked() && table.tiling() == mazurka_maze::Tiling::Square => {
            "a mask; use 'blocks'".to_owned()
        }
        Some(table) => format!("the {} grid; use a picture", table.tiling()),
    };
    Error::CannotHold { format, what }
}

pub(crate) fn as_square(puzzle: &Puzzle, format: Format) -> Result<Cow<'_, Puzzle>, Error> {
    match puzzle.board() {
        Board::Square(_) => Ok(Cow::Borrowed(puzzle)),
        board => puzzle.to_square().map(Cow::Owned).ok_or_else(|| cannot_hold(board, format)),
    }
}

pub(crate) fn as_tiles(puzzle: &Puzzle, format: Format) -> Result<Cow<'_, Puzzle>, Error> {
    match puzzle.board() {
        Board::Tiles(_) => Ok(Cow::Borrowed(puzzle)),
        board => puzzle.to_tiles().map(Cow::Owned).ok_or_else(|| cannot_hold(board, format)),
    }
}

/// The map of a puzzle that came from [`as_tiles`].
pub(crate) fn map_of(tiles: &Puzzle) -> &mazurka_maze::TileMap {
    match tiles.board() {
        Board::Tiles(map) => map,
        _ => unreachable!("the puzzle was drawn to tiles"),
    }
}

/// A path through `puzzle`, as a path through [`as_square`].
fn lifted_path(puzzle: &Puzzle, path: &[Cell]) -> Vec<Cell> {
    let Board::Tiles(map) = puzzle.board() else { return path.to_vec() };
    let cells = path
        .iter()
        .map(|&tile| map.grid().position(tile))
        .filter(|&(x, y)| x % 2 == 1 && y % 2 == 1);
    cells.map(|(x, y)| y / 2 * (map.width() / 2) + x / 2).collect()
}
