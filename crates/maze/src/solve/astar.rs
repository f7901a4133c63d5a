//! A*: take next the cell whose path could be cheapest. The path is a cheapest one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    let estimate = |cell| u64::from(graph.least_moves_to_any(cell, goals));
    let mut trail = Trail::new(graph, start, goals);
    // Ties go to the cell farthest along, which crosses open ground in one line.
    let mut frontier = BinaryHeap::from([(Reverse(estimate(start)), 0u64, start, 0)]);
    while let Some((_, cost, cell, way_back)) = frontier.pop() {
        if !trail.reach(cell, way_back) && cost > 0 {
            continue;
        }
        observer.see(Event::Visit(cell))?;
        if trail.is_goal(cell) {
            observer.see(Event::Step(cell))?;
            return Search::Continue(Outcome::Path(trail.path_to(graph, cell)));
        }
        for side in graph.exits(cell) {
            let next = graph.neighbour(cell, side);
            if !trail.is_reached(next) {
                let cost = cost + u64::from(graph.cost(next));
                frontier.push((
                    Reverse(cost + estimate(next)),
                    cost,
                    next,
                    graph.facing(cell, side),
                ));
                observer.see(Event::Frontier(next))?;
            }
        }
        observer.see(Event::Step(cell))?;
    }
    Search::Continue(Outcome::NoPath)
}
