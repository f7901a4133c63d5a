//! Tile maps that draw a square maze: floor at every cell, wall at every post, and doors between.

use mazurka_maze::{Cell, Grid, Maze, Size, Square, TileMap};

use crate::{
    Error,
    coding::{Coder, Counter},
    square::SquareModel,
};

/// Where the cells lie. Any of the four outer walls may be missing from the drawing.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The tile of the first cell: 0 or 1 each way.
    origin: [u32; 2],
    cells: Square,
}

impl Lattice {
    fn new(origin: [u32; 2], Size { width, height, .. }: Size) -> Result<Self, Error> {
        let cells = Square::new((width - origin[0]).div_ceil(2), (height - origin[1]).div_ceil(2))?;
        Ok(Self { origin, cells })
    }

    pub fn find(map: &TileMap) -> Option<Self> {
        let fits = |&[left, top]: &[u32; 2]| {
            (0..map.height()).all(|y| {
                let mut cells_or_posts = ((left + top + y) % 2..map.width()).step_by(2);
                cells_or_posts.all(|x| map.is_floor_at(x, y) == (y % 2 == top))
            })
        };
        let origins = [[1, 1], [0, 0], [0, 1], [1, 0]].into_iter();
        origins.filter(fits).find_map(|origin| Self::new(origin, map.grid().size()).ok())
    }

    /// Each cell, with its tile in a map of this grid.
    fn tiles(self, tiles: Square) -> impl Iterator<Item = (Cell, Cell)> {
        let ([left, top], cells) = (self.origin, self.cells);
        (0..cells.height()).flat_map(move |y| {
            (0..cells.width())
                .map(move |x| (cells.cell(x, y), tiles.cell(2 * x + left, 2 * y + top)))
        })
    }

    fn lift(self, map: &TileMap) -> Maze<Square> {
        let mut maze = Maze::new(self.cells);
        for (cell, tile) in self.tiles(*map.grid()) {
            for side in [Square::EAST, Square::SOUTH] {
                maze.set_open(cell, side, map.is_floor(map.grid().neighbour(tile, side)));
            }
        }
        maze
    }
}

#[derive(Default)]
pub(super) struct LatticeModel {
    origin: [Counter; 2],
    /// For the doors in the outer wall, by side.
    is_gap: [Counter; 4],
}

impl LatticeModel {
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        squares: &mut SquareModel,
        size: Size,
        given: Option<(Lattice, &TileMap)>,
    ) -> Result<TileMap, Error> {
        let origin = [0, 1].map(|axis| {
            let given = given.is_some_and(|(lattice, _)| lattice.origin[axis] == 1);
            u32::from(self.origin[axis].code(coder, given))
        });
        let lattice = Lattice::new(origin, size)?;
        let lifted = given.map(|(_, map)| lattice.lift(map));
        let maze = squares.code(coder, lattice.cells, lifted.as_ref())?;

        let mut map = TileMap::new(size.width, size.height)?;
        let tiles = *map.grid();
        for (cell, tile) in lattice.tiles(tiles) {
            map.set_floor(tile, true);
            tiles.each_neighbour(tile, |side, door| {
                let is_open = if lattice.cells.has_side(cell, side) {
                    maze.is_open(cell, side)
                } else {
                    let given = given.is_some_and(|(_, map)| map.is_floor(door));
                    self.is_gap[usize::from(side)].code(coder, given)
                };
                map.set_floor(door, is_open);
            });
        }
        coder.check()?;
        Ok(map)
    }
}
