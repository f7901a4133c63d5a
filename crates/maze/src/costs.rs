//! What it costs to enter each cell of a puzzle.

use crate::{Cell, Error, Event, Flow, Graph, Puzzle, Solver};

/// What it costs to enter a cell. Plain ground costs 1, and nothing costs less.
pub type Cost = u16;

impl Puzzle {
    /// The cost of entering each cell, or none if all the ground is plain.
    pub fn costs(&self) -> Option<&[Cost]> {
        self.costs.as_deref()
    }

    /// The cost of entering `cell`.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Cost {
        self.costs().map_or(1, |costs| costs[cell as usize])
    }

    /// The cost of entering each cell of `path` after its first.
    pub fn path_cost(&self, path: &[Cell]) -> u64 {
        path.iter().skip(1).map(|&cell| u64::from(self.cost(cell))).sum()
    }

    /// Replaces the costs, with one for each cell. A cost belongs to a place, so a cell beneath a
    /// bridge takes that of the bridge. A wall tile's is ignored.
    pub fn set_costs(&mut self, mut costs: Vec<Cost>) -> Result<(), Error> {
        let board = self.board();
        if costs.len() != board.cell_count() as usize {
            return Err(Error::CostCount { given: costs.len(), cells: board.cell_count() });
        }
        for cell in 0..board.cell_count() {
            let crossing = board.table().and_then(|table| table.crossing_at(cell));
            let top = crossing.map_or(cell, |(over, _)| over);
            costs[cell as usize] = if board.is_floor(cell) { costs[top as usize] } else { 1 };
            if costs[cell as usize] == 0 {
                return Err(Error::FreeCell(board.position(cell)));
            }
        }
        self.costs = costs.iter().any(|&cost| cost > 1).then(|| costs.into());
        Ok(())
    }

    /// Each cell that the first start leads to, with the cost of the cheapest way there, cheapest first.
    pub fn cells_by_cost(&self) -> Vec<(Cell, u64)> {
        let Some(&start) = self.starts().first() else { return Vec::new() };
        let (mut order, mut totals) = (Vec::new(), vec![0; self.board().cell_count() as usize]);
        let mut here = 0;
        Solver::Dijkstra.solve(&self.ground(), start, &[], &mut |event| {
            match event {
                Event::Visit(cell) => {
                    here = totals[cell as usize];
                    order.push((cell, here));
                }
                Event::Frontier(cell) => totals[cell as usize] = here + u64::from(self.cost(cell)),
                _ => {}
            }
            Flow::Continue(())
        });
        order
    }
}
