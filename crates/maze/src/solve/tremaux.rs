//! Trémaux's method: mark each passage as it is walked, turn back on meeting an old cell by a new
//! passage, and leave by the first mark only when every other is marked. It works from inside.

use super::{Outcome, Search, trail::Trail};
use crate::{Cell, Event, Graph, Observer, Sides};

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    let mut trail = Trail::new(graph, start, goals);
    let mut marked = vec![Sides::NONE; graph.cell_count() as usize];
    let mut cell = start;
    observer.see(Event::Push(cell))?;
    loop {
        observer.see(Event::Step(cell))?;
        if trail.is_goal(cell) {
            return Search::Continue(Outcome::Path(trail.path_to(graph, cell)));
        }
        if let Some(side) = graph.exits(cell).find(|&side| !marked[cell as usize].contains(side)) {
            let (next, back) = (graph.neighbour(cell, side), graph.facing(cell, side));
            marked[cell as usize] = marked[cell as usize].with(side);
            marked[next as usize] = marked[next as usize].with(back);
            if trail.reach(next, back) {
                observer.see(Event::Push(next))?;
                cell = next;
            } else {
                observer.see(Event::Step(next))?;
            }
        } else {
            observer.see(Event::Backtrack(cell))?;
            let Some(back) = trail.way_back(cell) else { return Search::Continue(Outcome::NoPath) };
            cell = graph.neighbour(cell, back);
        }
    }
}
