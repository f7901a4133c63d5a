//! Bidirectional search: Dijkstra's algorithm from both ends at once. Each cell joins the side that
//! reaches it first, and the path, a cheapest one, crosses where the two sides touch.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Outcome, Search};
use crate::{Cell, Event, Graph, Observer, Side};

#[derive(Clone, Copy)]
struct Reached {
    /// From the start, the cost of the way here. From a goal, that of the way on, this cell included.
    cost: u64,
    way_back: Option<Side>,
    is_from_goal: bool,
}

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    if goals.contains(&start) {
        observer.see(Event::Visit(start))?;
        observer.see(Event::Step(start))?;
        return Search::Continue(Outcome::Path(vec![start]));
    }
    let mut reached: Vec<Option<Reached>> = vec![None; graph.cell_count() as usize];
    let (mut frontier, mut waiting) = (BinaryHeap::new(), [0u32; 2]);
    let ends = goals.iter().map(|&goal| (goal, graph.cost(goal).into(), true));
    for (cell, cost, is_from_goal) in ends.chain([(start, 0, false)]) {
        if reached[cell as usize].replace(Reached { cost, way_back: None, is_from_goal }).is_none()
        {
            frontier.push((Reverse(cost), cell));
            waiting[usize::from(is_from_goal)] += 1;
        }
    }
    // The cheapest crossing so far, and its cells on the start's side and on a goal's.
    let mut best: Option<(u64, [Cell; 2])> = None;
    while let Some((Reverse(cost), cell)) = frontier.pop() {
        // A crossing that has not been seen joins two waiting cells, so it costs at least twice this.
        if waiting.contains(&0) || best.is_some_and(|(total, _)| total <= 2 * cost) {
            break;
        }
        let is_from_goal = reached[cell as usize].is_some_and(|here| here.is_from_goal);
        waiting[usize::from(is_from_goal)] -= 1;
        observer.see(Event::Visit(cell))?;
        for side in graph.exits(cell) {
            let next = graph.neighbour(cell, side);
            match reached[next as usize] {
                None => {
                    let cost = cost + u64::from(graph.cost(next));
                    let way_back = Some(graph.facing(cell, side));
                    reached[next as usize] = Some(Reached { cost, way_back, is_from_goal });
                    frontier.push((Reverse(cost), next));
                    waiting[usize::from(is_from_goal)] += 1;
                    observer.see(Event::Frontier(next))?;
                }
                Some(other) if other.is_from_goal != is_from_goal => {
                    let crossing = if is_from_goal { [next, cell] } else { [cell, next] };
                    best = best.into_iter().chain([(cost + other.cost, crossing)]).min();
                }
                Some(_) => {}
            }
        }
        observer.see(Event::Step(cell))?;
    }
    let Some((_, [near, far])) = best else { return Search::Continue(Outcome::NoPath) };
    let back = |&cell: &Cell| Some(graph.neighbour(cell, reached[cell as usize]?.way_back?));
    let mut path: Vec<Cell> = std::iter::successors(Some(near), back).collect();
    path.reverse();
    path.extend(std::iter::successors(Some(far), back));
    Search::Continue(Outcome::Path(path))
}
