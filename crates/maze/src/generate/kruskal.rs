//! Kruskal's algorithm: take the walls in random order, and knock down each one that parts two
//! regions.

use super::Carver;
use crate::{Event, Flow, Grid, Observer, Side, Sides, regions::Regions};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    join(grid, carver, Regions::new(grid.cell_count()))
}

/// Joins `regions` into one.
pub(super) fn join<G: Grid>(
    grid: &G,
    carver: &mut Carver<'_, G, impl Observer>,
    mut regions: Regions,
) -> Flow {
    let mut walls =
        Vec::with_capacity(grid.cell_count() as usize * usize::from(grid.max_sides()) / 2);
    for cell in 0..grid.cell_count() {
        grid.each_neighbour(cell, |side, other| {
            if other > cell {
                walls.push(cell << 3 | u32::from(side));
            }
        });
    }
    let unpack = |wall: u32| (wall >> 3, (wall & 7) as Side);
    let mut first = 0;
    if carver.is_biased() {
        for index in 0..walls.len() {
            let (cell, side) = unpack(walls[index]);
            if !carver.favoured(cell, Sides::NONE.with(side)).is_empty() && carver.leans() {
                walls.swap(first, index);
                first += 1;
            }
        }
    }
    carver.rng.shuffle(&mut walls[..first]);
    carver.rng.shuffle(&mut walls[first..]);
    for (cell, side) in walls.into_iter().map(unpack) {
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
