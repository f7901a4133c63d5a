//! Prim's algorithm over frontier cells: join a random cell from the rim of the maze so far.
//! It makes many short dead ends.

use super::Carver;
use crate::{Event, Flow, Grid, Observer, bits::BitSet};

pub(super) fn carve(carver: &mut Carver<'_, impl Grid, impl Observer>) -> Flow {
    let grid = carver.grid;
    let mut joined = BitSet::empty(grid.cell_count());
    let mut fresh = BitSet::full(grid.cell_count());
    let mut frontier = Vec::new();
    let mut cell = carver.random_cell();
    fresh.remove(cell);
    loop {
        joined.insert(cell);
        carver.report(Event::Visit(cell))?;
        for side in grid.sides_where(cell, |other| fresh.contains(other)) {
            let other = grid.neighbour(cell, side);
            fresh.remove(other);
            frontier.push(other);
            carver.report(Event::Frontier(other))?;
        }
        carver.report(Event::Step(cell))?;
        if frontier.is_empty() {
            return Flow::Continue(());
        }
        cell = frontier.swap_remove(carver.rng.below(frontier.len() as u32) as usize);
        let side = carver.pick(cell, grid.sides_where(cell, |other| joined.contains(other)));
        carver.carve(cell, side)?;
    }
}
