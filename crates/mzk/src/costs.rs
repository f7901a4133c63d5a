//! The cost of entering each cell, which version 2 adds. Most cells cost what a neighbour does.

use mazurka_maze::{Cost, Graph, Puzzle};

use crate::{
    Error,
    budget::Budget,
    coding::{Coder, Counter, Number},
};

/// A cost takes this many times the memory of a cell's walls.
const WEIGHT: u64 = 2;

#[derive(Default)]
pub(crate) struct CostModel {
    has_any: Counter,
    /// By which of the earlier neighbours' costs is offered, how many of them have it, and whether it is plain.
    repeats: [[[Counter; 2]; 3]; 2],
    fresh: Number,
}

impl CostModel {
    /// Puts the costs on `puzzle`.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        budget: &mut Budget,
        puzzle: &mut Puzzle,
        given: Option<&Puzzle>,
    ) -> Result<(), Error> {
        if !self.has_any.code(coder, given.and_then(Puzzle::costs).is_some()) {
            return Ok(());
        }
        let board = puzzle.board();
        budget.claim_cells(WEIGHT * u64::from(board.cell_count()))?;
        let mut costs: Vec<Cost> = vec![1; board.cell_count() as usize];
        for cell in (0..board.cell_count()).filter(|&cell| board.is_floor(cell)) {
            let wanted = given.map_or(1, |given| given.cost(cell));
            let earlier = board.sides(cell).map(|side| board.neighbour(cell, side));
            let earlier = earlier.filter(|&other| other < cell && board.is_floor(other));
            let near = earlier.map(|other| costs[other as usize]);
            let first = near.clone().next().unwrap_or(1);
            let offers = [Some(first), near.clone().find(|&cost| cost != first)];
            let repeated =
                offers.into_iter().flatten().zip(&mut self.repeats).find_map(|(cost, counters)| {
                    let votes = near.clone().filter(|&other| other == cost).count().min(2);
                    counters[votes][usize::from(cost == 1)]
                        .code(coder, wanted == cost)
                        .then_some(cost)
                });
            costs[cell as usize] = match repeated {
                Some(cost) => cost,
                None => Cost::try_from(self.fresh.code(coder, u32::from(wanted) - 1) + 1)
                    .map_err(|_| Error::Malformed("a cost is too large"))?,
            };
            coder.check()?;
        }
        Ok(puzzle.set_costs(costs)?)
    }
}
