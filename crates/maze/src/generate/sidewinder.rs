//! Sidewinder: carve runs along each row, and open each run to the rows before at one random cell.

use super::Carver;
use crate::{Event, Flow, Grid, Observer};

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut ways_up = Vec::new();
    for row in (0..grid.row_count()).map(|row| grid.row(row)) {
        let mut run_begins = row.start;
        for cell in row.clone() {
            let mut onward = None;
            grid.each_neighbour(cell, |side, other| {
                if other < row.start {
                    ways_up.push((cell, side));
                } else if other == cell + 1 && other < row.end {
                    onward = Some(side);
                }
            });
            carver.report(Event::Push(cell))?;
            if let Some(side) = onward.filter(|_| ways_up.is_empty() || carver.goes_along_row()) {
                carver.carve(cell, side)?;
            } else {
                if let Some(&(from, side)) =
                    ways_up.get(carver.rng.below(ways_up.len() as u32) as usize)
                {
                    carver.carve(from, side)?;
                }
                ways_up.clear();
                (run_begins..cell + 1).try_for_each(|done| carver.report(Event::Visit(done)))?;
                run_begins = cell + 1;
            }
            carver.report(Event::Step(cell))?;
        }
    }
    Flow::Continue(())
}
