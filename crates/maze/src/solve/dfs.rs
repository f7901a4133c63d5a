//! Depth-first search: follow one passage to its end, then back up to the last choice.

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    // The trail's ways back are the stack.
    let mut trail = Trail::new(graph, start, goals);
    let mut cell = start;
    observer.see(Event::Push(cell))?;
    loop {
        observer.see(Event::Step(cell))?;
        if trail.is_goal(cell) {
            return Search::Continue(Outcome::Path(trail.path_to(graph, cell)));
        }
        let onward = graph.exits(cell).find(|&side| !trail.is_reached(graph.neighbour(cell, side)));
        if let Some(side) = onward {
            let next = graph.neighbour(cell, side);
            trail.reach(next, graph.facing(cell, side));
            observer.see(Event::Push(next))?;
            cell = next;
        } else {
            observer.see(Event::Backtrack(cell))?;
            let Some(back) = trail.way_back(cell) else { return Search::Continue(Outcome::NoPath) };
            cell = graph.neighbour(cell, back);
        }
    }
}
