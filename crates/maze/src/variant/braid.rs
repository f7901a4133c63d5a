//! Braiding: dead ends are opened into loops.

use crate::{Event, Flow, Grid, Observer, Sides, generate::Carver, rng::Rng};

/// Opens each dead end with probability `share`, into another dead end where there is one.
pub(crate) fn braid(carver: &mut Carver<'_, impl Grid, impl Observer>, share: f64) -> Flow {
    let (grid, odds) = (carver.grid, Rng::odds(share));
    for cell in (0..grid.cell_count()).take_while(|_| odds > 0) {
        let exits = carver.exits(cell);
        let walls = Sides(grid.sides(cell).0 & !exits.0);
        if exits.len() == 1 && !walls.is_empty() && carver.rng.happens(odds) {
            let best: Sides =
                walls.filter(|&side| carver.exits(grid.neighbour(cell, side)).len() == 1).collect();
            let side = carver.pick(cell, if best.is_empty() { walls } else { best });
            carver.carve(cell, side)?;
            carver.report(Event::Step(cell))?;
        }
    }
    Flow::Continue(())
}
