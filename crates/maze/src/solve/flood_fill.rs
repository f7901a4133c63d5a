//! A micromouse's flood fill. The mouse sees only the walls of cells that it has been in, supposes
//! the rest open, and always heads down the shortest way on that map. On reaching a goal it starts
//! again, until a run meets no surprise, which proves that run the shortest.
//!
//! Flooding the whole map at each surprise gives the same distances as this does: search only until
//! the old plan is rejoined, and keep what was learnt (path-adaptive A*).

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
};

use super::{Outcome, Search};
use crate::{Cell, Event, Graph, Observer, Sides};

const FAR: u32 = u32::MAX;

struct Mouse {
    /// The sides that are open, for all that the mouse knows.
    open: Vec<Sides>,
    /// The flood: a lower bound on each cell's moves to a goal, exact along the plan.
    flood: Vec<u32>,
    /// The way ahead, goal first, so that a cell's index is its flood.
    plan: Vec<Cell>,
    /// For the search in hand: each cell's moves from the mouse, and the cell before it.
    reached: Vec<(u32, Cell)>,
}

pub(super) fn search(
    graph: &impl Graph,
    start: Cell,
    goals: &[Cell],
    observer: &mut impl Observer,
) -> Search {
    let mut mouse = Mouse::new(graph, goals);
    loop {
        let (mut cell, mut run, mut surprised) = (start, Vec::new(), false);
        mouse.plan.clear();
        loop {
            mouse.look(graph, cell);
            run.push(cell);
            observer.see(Event::Visit(cell))?;
            observer.see(Event::Step(cell))?;
            if mouse.flood[cell as usize] == 0 {
                break;
            }
            if mouse.plan.last() != Some(&cell) {
                surprised |= run.len() > 1;
                if !mouse.replan(graph, cell) {
                    return Search::Continue(Outcome::NoPath);
                }
            }
            mouse.plan.pop();
            cell = mouse.plan[mouse.plan.len() - 1];
        }
        if !surprised {
            return Search::Continue(Outcome::Path(run));
        }
    }
}

impl Mouse {
    fn new(graph: &impl Graph, goals: &[Cell]) -> Self {
        let open: Vec<Sides> = (0..graph.cell_count()).map(|cell| graph.sides(cell)).collect();
        let mut flood = vec![FAR; open.len()];
        goals.iter().for_each(|&goal| flood[goal as usize] = 0);
        let mut queue: VecDeque<Cell> = goals.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            for other in open[cell as usize].map(|side| graph.neighbour(cell, side)) {
                if flood[other as usize] == FAR {
                    flood[other as usize] = flood[cell as usize] + 1;
                    queue.push_back(other);
                }
            }
        }
        Self { reached: vec![(FAR, 0); open.len()], open, flood, plan: Vec::new() }
    }

    fn is_planned(&self, cell: Cell) -> bool {
        self.plan.get(self.flood[cell as usize] as usize) == Some(&cell)
    }

    /// Notes the walls around `cell`, and drops the part of the plan that they cut off.
    fn look(&mut self, graph: &impl Graph, cell: Cell) {
        let exits = graph.exits(cell);
        for side in std::mem::replace(&mut self.open[cell as usize], exits)
            .filter(|&side| !exits.contains(side))
        {
            let other = graph.neighbour(cell, side);
            self.open[other as usize] = self.open[other as usize].without(graph.facing(cell, side));
            if self.is_planned(cell) && self.is_planned(other) {
                self.plan
                    .truncate(self.flood[cell as usize].max(self.flood[other as usize]) as usize);
            }
        }
    }

    /// Extends the plan back to `from` by a shortest way, and says whether there is one.
    fn replan(&mut self, graph: &impl Graph, from: Cell) -> bool {
        let (mut touched, mut closed) = (vec![from], Vec::new());
        let mut frontier = BinaryHeap::from([(Reverse(self.flood[from as usize]), 0, from)]);
        self.reached[from as usize] = (0, from);
        let (total, end) = loop {
            let Some((Reverse(total), moves, cell)) =
                frontier.pop().filter(|entry| entry.0.0 != FAR)
            else {
                return false;
            };
            if self.is_planned(cell) || self.flood[cell as usize] == 0 {
                break (total, cell);
            } else if moves > self.reached[cell as usize].0 {
                continue;
            }
            closed.push(cell);
            for other in self.open[cell as usize].map(|side| graph.neighbour(cell, side)) {
                if moves + 1 < self.reached[other as usize].0 {
                    self.reached[other as usize] = (moves + 1, cell);
                    touched.push(other);
                    frontier.push((
                        Reverse(moves + 1 + self.flood[other as usize]),
                        moves + 1,
                        other,
                    ));
                }
            }
        };
        self.plan.truncate(self.flood[end as usize] as usize);
        self.plan.extend(std::iter::successors(Some(end), |&cell| {
            (cell != from).then(|| self.reached[cell as usize].1)
        }));
        closed
            .into_iter()
            .for_each(|cell| self.flood[cell as usize] = total - self.reached[cell as usize].0);
        touched.into_iter().for_each(|cell| self.reached[cell as usize].0 = FAR);
        true
    }
}
