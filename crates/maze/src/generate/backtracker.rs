//! The recursive backtracker, without recursion: walk to a fresh cell while there is one, and
//! step back when there is none. It makes long winding corridors.

use super::Carver;
use crate::{
    Event, Flow, Grid, Observer,
    bits::{BitSet, SideStack},
};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut fresh = BitSet::full(grid.cell_count());
    let mut way_back = SideStack::new(grid.max_sides());
    let mut cell = carver.random_cell();
    fresh.remove(cell);
    carver.report(Event::Push(cell))?;
    loop {
        carver.report(Event::Step(cell))?;
        let onward = grid.sides_where(cell, |other| fresh.contains(other));
        if onward.is_empty() {
            carver.report(Event::Backtrack(cell))?;
            let Some(side) = way_back.pop() else { return Flow::Continue(()) };
            cell = grid.neighbour(cell, side);
        } else {
            let side = carver.pick(cell, onward);
            way_back.push(grid.facing(cell, side));
            cell = carver.carve(cell, side)?;
            fresh.remove(cell);
            carver.report(Event::Push(cell))?;
        }
    }
}
