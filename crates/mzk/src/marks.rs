//! Starts, goals and gaps. Most lie in a corner, at the centre or close after the mark before.

use mazurka_maze::{Board, Cell, Graph, Puzzle, Side};

use crate::{
    Error,
    budget::Budget,
    coding::{Coder, Counter, Number, code_below},
};

#[derive(Default)]
pub(crate) struct MarkModel {
    starts: ListModel,
    goals: ListModel,
    gaps: ListModel,
    goals_are_the_centre: Counter,
    gap_side: Number,
}

impl MarkModel {
    /// Puts the marks on `puzzle`, which has only its board.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        budget: &mut Budget,
        puzzle: &mut Puzzle,
        given: Option<&Puzzle>,
    ) -> Result<(), Error> {
        let landmarks = Landmarks::of(puzzle.board());
        let (starts, goals, gaps) =
            given.map(|given| (given.starts(), given.goals(), given.gaps())).unwrap_or_default();
        puzzle.set_starts(self.starts.code(coder, budget, &landmarks, starts)?)?;

        let centre = landmarks.centre();
        puzzle.set_goals(if self.goals_are_the_centre.code(coder, goals == centre) {
            budget.claim_marks(centre.len() as u64)?;
            centre
        } else {
            self.goals.code(coder, budget, &landmarks, goals)?
        })?;

        let cells: Vec<Cell> = gaps.iter().map(|gap| gap.0).collect();
        let cells = self.gaps.code(coder, budget, &landmarks, &cells)?;
        let with_side = |(index, cell): (usize, Cell)| {
            let side = self.gap_side.code(coder, gaps.get(index).map_or(0, |gap| gap.1.into()));
            (cell, Side::try_from(side).unwrap_or(Side::MAX))
        };
        let gaps = cells.into_iter().enumerate().map(with_side).collect();
        coder.check()?;
        Ok(puzzle.set_gaps(gaps)?)
    }
}

/// The corners and the centre, taking the cell numbers to fill a rectangle. Where they do not, as
/// on a polar grid, these are only worse guesses.
struct Landmarks {
    cells: [Cell; 8],
    cell_count: u32,
}

impl Landmarks {
    fn of(board: &Board) -> Self {
        let (width, cell_count) = (board.size().width, board.cell_count());
        let height = cell_count.div_ceil(width);
        let (left, right) = ((width - 1) / 2, width / 2);
        let (top, bottom) = ((height - 1) / 2 * width, height / 2 * width);
        let corners = [0, width - 1, (height - 1) * width, cell_count - 1];
        let centre = [top + left, top + right, bottom + left, bottom + right];
        Self { cells: std::array::from_fn(|i| [corners, centre][i / 4][i % 4]), cell_count }
    }

    /// The one, two or four cells at the centre, in order.
    fn centre(&self) -> Vec<Cell> {
        let mut centre = self.cells[4..].to_vec();
        centre.sort_unstable();
        centre.dedup();
        centre
    }
}

#[derive(Default)]
struct ListModel {
    count: Number,
    is_landmark: Counter,
    /// A binary tree over the eight landmarks, with its root at 1.
    landmark: [Counter; 8],
    is_close: Counter,
    step: Number,
}

impl ListModel {
    fn code(
        &mut self,
        coder: &mut impl Coder,
        budget: &mut Budget,
        landmarks: &Landmarks,
        given: &[Cell],
    ) -> Result<Vec<Cell>, Error> {
        let count = self.count.code(coder, given.len().min(u32::MAX as usize - 1) as u32);
        coder.check()?;
        budget.claim_marks(count.into())?;
        let mut cells: Vec<Cell> = Vec::new();
        for index in 0..count as usize {
            let (before, given) = (cells.last().copied(), given.get(index).copied());
            cells.push(self.code_cell(coder, landmarks, before.unwrap_or(0), given.unwrap_or(0)));
            coder.check()?;
        }
        Ok(cells)
    }

    fn code_cell(
        &mut self,
        coder: &mut impl Coder,
        landmarks: &Landmarks,
        before: Cell,
        given: Cell,
    ) -> Cell {
        let landmark = landmarks.cells.iter().position(|&cell| cell == given);
        if self.is_landmark.code(coder, landmark.is_some()) {
            let leaf = (0..3).rev().fold(1, |node, place| {
                let given = landmark.unwrap_or(0) >> place & 1 != 0;
                2 * node + usize::from(self.landmark[node].code(coder, given))
            });
            return landmarks.cells[leaf - 8];
        }
        // A step costs two bits for each of its digits, so it pays up to about the square root.
        let step = given.checked_sub(before).filter(|&step| step <= landmarks.cell_count.isqrt());
        if self.is_close.code(coder, step.is_some()) {
            before.saturating_add(self.step.code(coder, step.unwrap_or(0)))
        } else {
            code_below(coder, landmarks.cell_count, given)
        }
    }
}
