//! Dijkstra's algorithm and greedy best-first search. Both take next the waiting cell that ranks
//! lowest: the first by the cost of reaching it, which gives a cheapest path, and the second by a
//! guess at what is left, which is quick and often wrong.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

/// `rank` is given a cell and the cost of the way to it.
pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    rank: impl Fn(Cell, u64) -> u64,
    observer: &mut impl Observer,
) -> Search {
    let mut trail = Trail::new(graph, start, goals);
    let mut frontier = BinaryHeap::from([(Reverse(0), 0, start)]);
    while let Some((_, cost, cell)) = frontier.pop() {
        observer.see(Event::Visit(cell))?;
        if trail.is_goal(cell) {
            observer.see(Event::Step(cell))?;
            return Search::Continue(Outcome::Path(trail.path_to(graph, cell)));
        }
        for side in graph.exits(cell) {
            let next = graph.neighbour(cell, side);
            // A cell costs the same from every side, so Dijkstra's first way to it is the cheapest.
            if trail.reach(next, graph.facing(cell, side)) {
                let cost = cost + u64::from(graph.cost(next));
                frontier.push((Reverse(rank(next, cost)), cost, next));
                observer.see(Event::Frontier(next))?;
            }
        }
        observer.see(Event::Step(cell))?;
    }
    Search::Continue(Outcome::NoPath)
}
