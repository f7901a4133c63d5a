//! A maze as a map for the Tiled editor.

mod tileset;
mod tmj;
mod tmx;

use std::collections::HashSet;

use mazurka_maze::{Board, Cell, Puzzle};
pub use tileset::Tileset;

use crate::Error;

const MOST_TILES: u64 = 1 << 26;

/// The version of Tiled's formats that is written.
const VERSION: &str = "1.10";

/// Layers of floor and walls, and an object for each start and goal.
#[derive(Clone, Debug, PartialEq)]
pub struct TiledMap {
    width: usize,
    height: usize,
    /// Each one's name, and its tiles counted from 1, with 0 for none.
    layers: [(&'static str, Vec<u8>); 2],
    /// Each one's name, and its left, top, width and height in tiles.
    marks: Vec<(&'static str, [u32; 4])>,
}

impl TiledMap {
    /// With passages `corridor` tiles wide, and `path`, which may be empty, marked on the floor. A
    /// tile map that is no lattice of cells has its walls widened too.
    ///
    /// The maze must be [flat](Board::is_flat), with square cells.
    pub fn new(puzzle: &Puzzle, path: &[Cell], corridor: u32) -> Result<Self, Error> {
        let (size, is_tiles) = (puzzle.board().size(), matches!(puzzle.board(), Board::Tiles(_)));
        let is_lattice = !is_tiles || puzzle.to_square_with_rooms().is_some();
        let corridor = u64::from(corridor.max(1));
        // Where a row or a column of the maze's own tiles begins.
        let begins =
            |at: u64| if is_lattice { at.div_ceil(2) + at / 2 * corridor } else { at * corridor };
        let sides =
            [size.width, size.height].map(|side| if is_tiles { side } else { 2 * side + 1 });
        let [width, height] = sides.map(|side| begins(side.into()));
        if width.saturating_mul(height) > MOST_TILES {
            return Err(Error::TooLarge {
                what: format!("a map of {width}x{height} tiles"),
                most: MOST_TILES,
            });
        }
        let tiles = puzzle.to_tiles_with_rooms().ok_or(Error::NotTiles)?;
        let Board::Tiles(map) = tiles.board() else { return Err(Error::NotTiles) };
        let span = |at: u32| (begins(u64::from(at) + 1) - begins(at.into())) as u32;
        let [columns, rows] =
            sides.map(|side| Vec::from_iter((0..side).flat_map(|at| vec![at; span(at) as usize])));

        let is_wall = |x: i64, y: i64| {
            let source = columns.get(x as usize).zip(rows.get(y as usize));
            source.is_some_and(|(&x, &y)| !map.is_floor_at(x, y))
        };
        let trodden: HashSet<Cell> = puzzle.path_to_tiles(path).into_iter().collect();
        let (mut floor, mut walls) = (Vec::new(), Vec::new());
        for (y, x) in (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| (y, x))) {
            let is_trodden =
                trodden.contains(&map.grid().cell(columns[x as usize], rows[y as usize]));
            floor.push(1 + if is_trodden { tileset::PATH } else { tileset::FLOOR });
            let around =
                tileset::AROUND.iter().rev().map(|[dx, dy]| u8::from(is_wall(x + dx, y + dy)));
            walls.push(if is_wall(x, y) {
                1 + tileset::wall(around.fold(0, |bits, bit| bits << 1 | bit))
            } else {
                0
            });
        }
        let area = |&tile: &Cell| {
            let (x, y) = map.grid().position(tile);
            [begins(x.into()) as u32, begins(y.into()) as u32, span(x), span(y)]
        };
        let starts = tiles.starts().iter().map(|tile| ("start", area(tile)));
        Ok(Self {
            width: columns.len(),
            height: rows.len(),
            layers: [("floor", floor), ("walls", walls)],
            marks: starts.chain(tiles.goals().iter().map(|tile| ("goal", area(tile)))).collect(),
        })
    }
}
