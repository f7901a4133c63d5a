//! Kruskal's algorithm: take the walls in random order, and knock down each one that parts two
//! regions.

use super::Carver;
use crate::{Event, Flow, Grid, Observer, Side, regions::Regions};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut walls =
        Vec::with_capacity(grid.cell_count() as usize * usize::from(grid.max_sides()) / 2);
    grid.edges().for_each(|(cell, side)| walls.push(cell << 3 | u32::from(side)));
    carver.rng.shuffle(&mut walls);
    let mut regions = Regions::new(grid.cell_count());
    for wall in walls {
        let (cell, side) = (wall >> 3, (wall & 7) as Side);
        let other = grid.neighbour(cell, side);
        let joined = regions.join(cell, other);
        carver.carve_if(joined, cell, side)?;
        if joined {
            carver.report(Event::Visit(cell))?;
            carver.report(Event::Visit(other))?;
            carver.report(Event::Step(other))?;
        }
    }
    Flow::Continue(())
}
