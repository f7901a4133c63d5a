//! Hunt and kill: walk to fresh cells until stuck, then go on from the first fresh cell that
//! touches the maze. Like the backtracker, with no stack.

use super::Carver;
use crate::{Event, Flow, Grid, Observer, bits::BitSet};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut fresh = BitSet::full(grid.cell_count());
    // Remembering the rim, and where it begins, keeps each hunt from scanning the whole grid.
    let (mut rim, mut rim_begins) = (BitSet::empty(grid.cell_count()), u32::MAX);
    let mut cell = carver.random_cell();
    loop {
        fresh.remove(cell);
        rim.remove(cell);
        carver.report(Event::Visit(cell))?;
        carver.report(Event::Step(cell))?;
        let onward = grid.sides_where(cell, |other| fresh.contains(other));
        grid.each_neighbour(cell, |side, other| {
            rim.insert_if(onward.contains(side), other);
            rim_begins = rim_begins.min(other);
        });
        if !onward.is_empty() {
            let side = carver.pick(cell, onward);
            cell = carver.carve(cell, side)?;
        } else if let Some(found) = rim.first_from(rim_begins) {
            (cell, rim_begins) = (found, found);
            let side = carver.pick(cell, grid.sides_where(cell, |other| !fresh.contains(other)));
            carver.carve(cell, side)?;
        } else {
            return Flow::Continue(());
        }
    }
}
