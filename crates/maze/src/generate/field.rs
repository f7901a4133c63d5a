//! Open ground with obstacles: straight fences, corners, and pockets that trap a greedy search.
//! Unlike a maze, it has many routes, so solvers differ in the one they find.

use super::{Carver, kruskal};
use crate::{Cell, Event, Flow, Grid, Observer, Position, bits::BitSet};

/// An obstacle is tried once for this many cells. Most tries in a crowded field find no room.
const CELLS_PER_TRY: u32 = 6;

/// The least and most cells along a side of an obstacle.
const SIDE: (u32, u32) = (2, 9);

/// Which sides of an obstacle's box are fenced: left, top, right and bottom, from the lowest bit.
/// Every shape is open on at least one.
const SHAPES: [u8; 12] = [
    0b0001, 0b0010, 0b0011, 0b0110, 0b1100, 0b1001, 0b1110, 0b1110, 0b1101, 0b1011, 0b0111, 0b0100,
];

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    grid.edges().try_for_each(|(cell, side)| carver.carve_if(true, cell, side))?;
    let longest = (grid.size().width.min(grid.size().height) / 3).clamp(SIDE.0, SIDE.1);
    let mut taken = BitSet::empty(grid.cell_count());
    for _ in 0..grid.cell_count().div_ceil(CELLS_PER_TRY) {
        let corner = grid.place(carver.random_cell());
        let mut sides = [(); 2].map(|()| SIDE.0 + carver.rng.below(longest + 1 - SIDE.0));
        let mut shape = SHAPES[carver.rng.below(SHAPES.len() as u32) as usize];
        if carver.leans() {
            let along_rows = carver.goes_along_row();
            (shape, sides[usize::from(along_rows)]) = (if along_rows { 0b0010 } else { 0b0001 }, 1);
        }
        let (columns, rows) = (corner.x..corner.x + sides[0], corner.y..corner.y + sides[1]);
        let places =
            rows.clone().flat_map(|y| columns.clone().map(move |x| Position { x, y, ..corner }));
        let cells: Vec<Cell> = places.filter_map(|place| grid.cell_at(place)).collect();
        // The box's edges that are fenced.
        let fence = |&cell: &Cell| {
            let is_fenced = |other| {
                let Position { x, y, z } = grid.place(other);
                let beyond = [x < columns.start, y < rows.start, x >= columns.end, y >= rows.end];
                let first = [1, 3, 0, 2].into_iter().find(|&way| beyond[way]);
                z == corner.z && first.is_some_and(|way| shape >> way & 1 != 0)
            };
            grid.sides_where(cell, is_fenced).map(move |side| (cell, side))
        };
        let is_crowded = |&cell: &Cell| !grid.sides_where(cell, |it| taken.contains(it)).is_empty();
        if cells.iter().any(is_crowded) {
            continue;
        }
        cells.iter().for_each(|&cell| taken.insert(cell));
        for (cell, side) in cells.iter().flat_map(fence) {
            carver.build(cell, side)?;
            carver.report(Event::Step(cell))?;
        }
    }
    // A pocket that faces the outer wall is closed off, and gets a way in.
    kruskal::join(grid, carver, carver.regions())
}
