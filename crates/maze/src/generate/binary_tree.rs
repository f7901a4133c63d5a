//! Binary tree: join each cell to one of the neighbours that come before it. Every path drifts
//! toward the first cell.

use super::Carver;
use crate::{Event, Flow, Grid, Observer};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    for cell in 0..grid.cell_count() {
        let earlier = grid.sides_where(cell, |other| other < cell);
        if !earlier.is_empty() {
            let side = carver.pick(cell, earlier);
            carver.carve(cell, side)?;
        }
        carver.report(Event::Visit(cell))?;
        carver.report(Event::Step(cell))?;
    }
    Flow::Continue(())
}
