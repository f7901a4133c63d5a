//! Binary PBM, one bit to a tile. A square maze with no rooms streams, so its tile map is never held.

use std::io::{self, Write};

#[cfg(feature = "pictures")]
use image::{ImageDecoder, codecs::pnm::PnmDecoder};
use mazurka_maze::{Maze, Puzzle, Square, TileMap};

use crate::{Error, rooms};

/// Heads a map that could be taken for a drawing with several pixels to a cell.
const TILES_COMMENT: &str = "# A pixel for each tile\n";

/// Whether the header says that each pixel is a tile.
pub(crate) fn says_tiles(bytes: &[u8]) -> bool {
    bytes.strip_prefix(b"P4\n").is_some_and(|rest| rest.starts_with(TILES_COMMENT.as_bytes()))
}

pub(crate) fn is_pbm(bytes: &[u8]) -> bool {
    bytes.starts_with(b"P4") && crate::picture::is_picture(bytes)
}

/// Reads the bits in place, since a large maze would be too many pixels for a picture.
#[cfg(feature = "pictures")]
pub(crate) fn read(bytes: &[u8]) -> Result<TileMap, Error> {
    let decoder = PnmDecoder::new(bytes).ok().filter(|_| is_pbm(bytes));
    let decoder = decoder.ok_or_else(|| Error::Invalid("it has no binary PBM header".into()))?;
    let ((width, height), bits) = (decoder.dimensions(), decoder.into_inner().0);
    let stride = width.div_ceil(8) as usize;
    if bits.len() < stride * height as usize {
        return Err(Error::Invalid(format!("this picture of {width}x{height} is cut short")));
    }
    Ok(TileMap::from_fn(width, height, |x, y| {
        bits[y as usize * stride + x as usize / 8] << (x % 8) < 128
    })?)
}

#[cfg(not(feature = "pictures"))]
pub(crate) fn read(_: &[u8]) -> Result<TileMap, Error> {
    Err(crate::picture::left_out())
}

pub(crate) fn write_tiles(map: &TileMap, out: &mut dyn Write) -> io::Result<()> {
    let comment = if rooms::has_every_post(map) { "" } else { TILES_COMMENT };
    writeln!(out, "P4\n{comment}{} {}", map.width(), map.height())?;
    let mut row = vec![0; map.width().div_ceil(8) as usize];
    for y in 0..map.height() {
        for (left, byte) in (0..).step_by(8).zip(&mut row) {
            *byte =
                (left..left + 8).fold(0, |bits, x| bits << 1 | u8::from(!map.is_floor_at(x, y)));
        }
        out.write_all(&row)?;
    }
    Ok(())
}

pub(crate) fn write_square(
    puzzle: &Puzzle,
    maze: &Maze<Square>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let grid = maze.grid();
    let (width, height) = (grid.width(), grid.height());
    writeln!(out, "P4\n{} {}", 2 * width + 1, 2 * height + 1)?;
    let mut row = vec![0; (2 * width + 1).div_ceil(8) as usize];
    // Sets the row from two bits for each column of posts, 1 for floor.
    let mut emit = |pair: &dyn Fn(u32) -> u8| {
        for (left, byte) in (0..).step_by(4).zip(&mut row) {
            *byte = !(left..left + 4)
                .fold(0, |bits, x| bits << 2 | if x <= width { pair(x) } else { 0 });
        }
        out.write_all(&row)
    };
    let is_gap = |x, y, side| puzzle.open_sides(grid.cell(x, y)).contains(side);
    emit(&|x| u8::from(x < width && is_gap(x, 0, Square::NORTH)))?;
    for y in 0..height {
        emit(&|x| match x {
            0 => u8::from(is_gap(0, y, Square::WEST)) << 1 | 1,
            _ if x == width => u8::from(is_gap(x - 1, y, Square::EAST)) << 1,
            _ => u8::from(maze.is_open(grid.cell(x, y), Square::WEST)) << 1 | 1,
        })?;
        if y + 1 < height {
            emit(&|x| u8::from(x < width && maze.is_open(grid.cell(x, y), Square::SOUTH)))?;
        }
    }
    emit(&|x| u8::from(x < width && is_gap(x, height - 1, Square::SOUTH)))
}
