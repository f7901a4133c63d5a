//! Prim's algorithm over frontier cells: join a random cell from the rim of the maze so far.
//! It makes many short dead ends.

use super::Carver;
use crate::{Event, Flow, Grid, Observer, Sides};

/// A cell with neither bit is on the frontier.
const FRESH: u8 = 1;
const JOINED: u8 = 2;

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut states = vec![FRESH; grid.cell_count() as usize];
    let (mut frontier, mut waiting) = (Vec::new(), 0);
    let mut cell = carver.random_cell();
    loop {
        states[cell as usize] = JOINED;
        carver.report(Event::Visit(cell))?;
        if frontier.len() < waiting + 8 {
            frontier.resize(2 * waiting + 8, 0);
        }
        // Every neighbour is written to the frontier and only the fresh ones are counted, because
        // asking which they are would mispredict once a cell.
        let (room, mut added, mut joined) = (&mut frontier[waiting..waiting + 8], 0, 0);
        grid.each_neighbour(cell, |side, other| {
            let state = states[other as usize];
            states[other as usize] = state & JOINED;
            room[added % 8] = other;
            added += usize::from(state & FRESH);
            joined |= (state / JOINED) << side;
        });
        room[..added].iter().try_for_each(|&other| carver.report(Event::Frontier(other)))?;
        waiting += added;
        if joined != 0 {
            let side = carver.pick(cell, Sides(joined));
            carver.carve(cell, side)?;
        }
        carver.report(Event::Step(cell))?;
        if waiting == 0 {
            return Flow::Continue(());
        }
        let chosen = carver.rng.below(waiting as u32) as usize;
        waiting -= 1;
        cell = frontier[chosen];
        frontier[chosen] = frontier[waiting];
    }
}
