//! Breadth-first search: spread out evenly from the start. The path is a shortest one.

use std::collections::VecDeque;

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    spread(graph, start, Trail::new(graph, start, goals), observer)
}

/// Searches the cells that `trail` has not reached.
pub(super) fn spread(
    graph: &impl Graph,
    start: Cell,
    mut trail: Trail,
    observer: &mut impl Observer,
) -> Search {
    let mut frontier = VecDeque::from([start]);
    while let Some(cell) = frontier.pop_front() {
        observer.see(Event::Visit(cell))?;
        if trail.is_goal(cell) {
            observer.see(Event::Step(cell))?;
            return Search::Continue(Outcome::Path(trail.path_to(graph, cell)));
        }
        // Leaving out the way back spares a mispredicted branch in every corridor.
        let exits = graph.exits(cell);
        for side in trail.way_back(cell).map_or(exits, |back| exits.without(back)) {
            let next = graph.neighbour(cell, side);
            if trail.reach(next, graph.facing(cell, side)) {
                frontier.push_back(next);
                observer.see(Event::Frontier(next))?;
            }
        }
        observer.see(Event::Step(cell))?;
    }
    Search::Continue(Outcome::NoPath)
}
