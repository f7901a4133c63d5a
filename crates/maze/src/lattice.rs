//! A square maze draws to a (2w+1) x (2h+1) tile map, and such a tile map lifts back.

use crate::{Board, Cell, Graph, Grid, Maze, Puzzle, Side, Square, TileMap};

/// The tile on one side of the cell at `x`,`y`.
fn side_tile((x, y): (u32, u32), side: Side) -> (u32, u32) {
    let (dx, dy) = [(1, 0), (2, 1), (1, 2), (0, 1)][usize::from(side)];
    (2 * x + dx, 2 * y + dy)
}

impl Puzzle {
    /// The puzzle as tiles, if it is made of squares. The cell at x,y becomes tile 2x+1,2y+1.
    pub fn to_tiles(&self) -> Option<Puzzle> {
        let maze = match self.board() {
            Board::Tiles(_) => return Some(self.clone()),
            Board::Square(maze) => maze,
        };
        let grid = maze.grid();
        let mut map = TileMap::new(2 * grid.width() + 1, 2 * grid.height() + 1).ok()?;
        let tiles = *map.grid();
        let tile_of = |cell: Cell| {
            let (x, y) = grid.position(cell);
            tiles.cell(2 * x + 1, 2 * y + 1)
        };
        for cell in 0..grid.cell_count() {
            let tile = tile_of(cell);
            map.set_floor(tile, true);
            for side in self.open_sides(cell) {
                map.set_floor(tiles.neighbour(tile, side), true);
            }
        }
        self.moved_to(Puzzle::new(map), tile_of)
    }

    /// A path through this puzzle, as a path through [`Puzzle::to_tiles`].
    pub fn path_to_tiles(&self, path: &[Cell]) -> Vec<Cell> {
        let Board::Square(maze) = self.board() else { return path.to_vec() };
        let width = 2 * maze.grid().width() + 1;
        let mut tiles: Vec<Cell> = Vec::with_capacity(2 * path.len());
        for &cell in path {
            let (x, y) = maze.grid().position(cell);
            let tile = (2 * y + 1) * width + 2 * x + 1;
            tiles.extend(tiles.last().map(|last| last.midpoint(tile)));
            tiles.push(tile);
        }
        tiles
    }

    /// The puzzle with thin walls, if it has them or is a tile map drawn from one that has.
    /// A mark in a doorway moves to the cell beside it.
    pub fn to_square(&self) -> Option<Puzzle> {
        let map = match self.board() {
            Board::Square(_) => return Some(self.clone()),
            Board::Tiles(map) => map,
        };
        if map.width() % 2 == 0 || map.height() % 2 == 0 {
            return None;
        }
        let grid = Square::new(map.width() / 2, map.height() / 2).ok()?;
        let posts_and_cells_in_place = (0..map.height()).all(|y| {
            (y % 2..map.width()).step_by(2).all(|x| map.is_floor_at(x, y) == (y % 2 == 1))
        });
        if !posts_and_cells_in_place {
            return None;
        }
        let lifted = Puzzle::from_walls(grid, |x, y, side| {
            let (x, y) = side_tile((x, y), side);
            !map.is_floor_at(x, y)
        });
        self.moved_to(lifted, |tile| lifted_cell(map, &grid, tile))
    }

    /// An unmarked square puzzle with a wall wherever `is_wall(x, y, side)`, and gaps where the
    /// outer wall has none. An inner wall is asked about once, as an east or south side.
    pub fn from_walls(grid: Square, mut is_wall: impl FnMut(u32, u32, Side) -> bool) -> Puzzle {
        let mut maze = Maze::new(grid);
        let mut gaps = Vec::new();
        for cell in 0..grid.cell_count() {
            let (x, y) = grid.position(cell);
            let inner = Graph::sides(&maze, cell);
            for side in 0..4 {
                if !inner.contains(side) {
                    gaps.extend((!is_wall(x, y, side)).then_some((cell, side)));
                } else if side == Square::EAST || side == Square::SOUTH {
                    maze.set_open(cell, side, !is_wall(x, y, side));
                }
            }
        }
        let mut puzzle = Puzzle::new(maze);
        puzzle.set_gaps(gaps).expect("each gap is on an outer side");
        puzzle
    }

    fn moved_to(&self, mut other: Puzzle, place: impl Fn(Cell) -> Cell) -> Option<Puzzle> {
        other.set_starts(self.starts().iter().map(|&cell| place(cell)).collect()).ok()?;
        other.set_goals(self.goals().iter().map(|&cell| place(cell)).collect()).ok()?;
        Some(other)
    }
}

fn lifted_cell(map: &TileMap, grid: &Square, tile: Cell) -> Cell {
    let (x, y) = map.grid().position(tile);
    grid.cell(x.saturating_sub(1) / 2, y.saturating_sub(1) / 2)
}
