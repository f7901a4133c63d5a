//! Labyrinths: one path, with no choices, through every cell. Splitting each corridor of a perfect
//! maze down the middle makes a tour, and cutting the tour makes the path.

use crate::{Cell, Graph, Grid, Maze, Side, Square};

/// The labyrinth on `grid` that splits `half`, a perfect maze of half its size, rounded down.
/// Returns it with one of its ends.
pub(crate) fn split(half: &Maze<Square>, grid: Square) -> (Maze<Square>, Cell) {
    let (width, height) = (grid.width(), grid.height());
    let mut maze = Maze::new(grid);
    let mut set = |x, y, side: Side, open| maze.set_open(grid.cell(x, y), side, open);
    for cell in 0..half.grid().cell_count() {
        let (x, y) = half.grid().position(cell);
        // Going clockwise round the block of four, each cell leaves by a doorway or passes a wall.
        for (side, (dx, dy)) in (0..).zip([(0, 0), (1, 0), (1, 1), (0, 1)]) {
            set(
                2 * x + dx,
                2 * y + dy,
                if half.exits(cell).contains(side) { side } else { (side + 1) % 4 },
                true,
            );
        }
    }
    // The tour runs all along the outer wall, so it can step out to take in a spare column or row.
    for y in (0..height - 1).step_by(2).filter(|_| width % 2 == 1) {
        set(width - 2, y, Square::SOUTH, false);
        set(width - 2, y, Square::EAST, true);
        set(width - 1, y, Square::SOUTH, true);
        set(width - 2, y + 1, Square::EAST, true);
    }
    for x in (0..width - 1).step_by(2).filter(|_| height % 2 == 1) {
        set(x, height - 2, Square::EAST, false);
        set(x, height - 2, Square::SOUTH, true);
        set(x, height - 1, Square::EAST, true);
        set(x + 1, height - 2, Square::SOUTH, true);
    }
    if width % 2 == 1 && height % 2 == 1 {
        set(width - 2, height - 1, Square::NORTH, false);
        set(width - 2, height - 1, Square::EAST, true);
        return (maze, grid.cell_count() - 1);
    }
    set(0, 0, Square::EAST, false);
    (maze, 0)
}

/// Each cell of the path from `end` with the side that leads on, which is none at the other end.
pub(crate) fn walk(maze: &Maze<Square>, end: Cell) -> impl Iterator<Item = (Cell, Option<Side>)> {
    std::iter::successors(Some((end, maze.exits(end).next())), |&(cell, side)| {
        let next = maze.neighbour(cell, side?);
        Some((next, maze.exits(next).without(maze.facing(cell, side?)).next()))
    })
}
