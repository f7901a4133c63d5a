//! Dead-end filling: fill every dead end back to its junction. What is left is the solution and
//! any loops, and the shortest way through that is the path.

use super::{Search, bfs, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    // A filled cell counts as reached, so that the last search keeps out of it.
    let mut trail = Trail::new(graph, start, goals);
    for mut cell in 0..graph.cell_count() {
        while !trail.is_reached(cell) && !trail.is_goal(cell) && !graph.exits(cell).is_empty() {
            let others = graph.exits(cell).map(|side| graph.neighbour(cell, side));
            let mut unfilled = others.filter(|&other| other == start || !trail.is_reached(other));
            let (way_out, None) = (unfilled.next(), unfilled.next()) else { break };
            trail.reach(cell, 0);
            observer.see(Event::Visit(cell))?;
            observer.see(Event::Step(cell))?;
            cell = way_out.unwrap_or(cell);
        }
    }
    bfs::spread(graph, start, trail, &mut ())
}
