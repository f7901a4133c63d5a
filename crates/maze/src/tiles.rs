//! Tile maps: rectangles of tiles that are each wall or floor.

use crate::{Cell, Error, Graph, Grid, Side, Sides, Square, bits::BitSet, limits};

/// Wall and floor tiles, as in `#` text or a game map. Moves go up, down, left and right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileMap {
    grid: Square,
    floor: BitSet,
}

impl TileMap {
    /// A map that is all wall, within [`limits`].
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        limits::check(width, height, limits::MAX_TILE_SIDE, limits::MAX_TILES)?;
        Ok(Self { grid: Square::unchecked(width, height), floor: BitSet::empty(width * height) })
    }

    /// A map with floor wherever `is_floor(x, y)`.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_floor: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let mut map = Self::new(width, height)?;
        for y in 0..height {
            for x in 0..width {
                map.floor.set(y * width + x, is_floor(x, y));
            }
        }
        Ok(map)
    }

    /// The grid that numbers the tiles.
    pub fn grid(&self) -> &Square {
        &self.grid
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.grid.height()
    }

    /// Whether `tile` can be walked on.
    #[inline(always)]
    pub fn is_floor(&self, tile: Cell) -> bool {
        self.floor.contains(tile)
    }

    /// Whether there is floor at `x`,`y`. Outside the map there is none.
    #[inline(always)]
    pub fn is_floor_at(&self, x: u32, y: u32) -> bool {
        x < self.width() && y < self.height() && self.is_floor(self.grid.cell(x, y))
    }

    /// Makes `tile` floor or wall.
    ///
    /// # Panics
    /// If the map has no such tile.
    #[inline(always)]
    pub fn set_floor(&mut self, tile: Cell, floor: bool) {
        assert!(tile < self.grid.cell_count(), "the map has no tile {tile}");
        self.floor.set(tile, floor);
    }

    /// Swaps wall and floor.
    pub fn invert(&mut self) {
        self.floor.invert(self.grid.cell_count());
    }

    /// How many tiles are floor.
    pub fn floor_count(&self) -> u32 {
        self.floor.count()
    }
}

impl Graph for TileMap {
    #[inline(always)]
    fn cell_count(&self) -> u32 {
        self.grid.cell_count()
    }

    #[inline(always)]
    fn exits(&self, tile: Cell) -> Sides {
        if !self.is_floor(tile) {
            return Sides::NONE;
        }
        self.grid.sides_where(tile, |other| self.is_floor(other))
    }

    #[inline(always)]
    fn neighbour(&self, tile: Cell, side: Side) -> Cell {
        self.grid.neighbour(tile, side)
    }

    #[inline(always)]
    fn facing(&self, tile: Cell, side: Side) -> Side {
        self.grid.facing(tile, side)
    }

    #[inline(always)]
    fn sides(&self, tile: Cell) -> Sides {
        self.grid.sides(tile)
    }

    #[inline(always)]
    fn least_moves(&self, from: Cell, to: Cell) -> u32 {
        self.grid.least_moves(from, to)
    }
}
