//! A*: take next the cell whose path could be shortest. The path is a shortest one.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer};

/// Past this many goals, estimating the nearest costs more than it saves.
const MOST_GOALS_ESTIMATED: usize = 64;

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    let estimated = if goals.len() <= MOST_GOALS_ESTIMATED { goals } else { &[] };
    let estimate =
        |cell: Cell| estimated.iter().map(|&goal| graph.least_moves(cell, goal)).min().unwrap_or(0);
    let mut trail = Trail::new(graph, start, goals);
    // Ties go to the cell farthest along, which crosses open ground in one line.
    let mut frontier = BinaryHeap::from([(Reverse(estimate(start)), 0u32, start, 0)]);
    while let Some((_, moves, cell, way_back)) = frontier.pop() {
        if !trail.reach(cell, way_back) && moves > 0 {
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
                let total = Reverse(moves + 1 + estimate(next));
                frontier.push((total, moves + 1, next, graph.facing(cell, side)));
                observer.see(Event::Frontier(next))?;
            }
        }
        observer.see(Event::Step(cell))?;
    }
    Search::Continue(Outcome::NoPath)
}
