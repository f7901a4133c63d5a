//! The walls of a square maze: each cell's north side and then its west side, in reading order.

mod frontier;

use frontier::Frontier;
use mazurka_maze::{Maze, Square};

use crate::{
    Error,
    coding::{Coder, Mixer},
};

#[derive(Default)]
pub(crate) struct SquareModel {
    mixer: Mixer<3>,
}

/// Which side is being coded.
#[derive(Clone, Copy)]
enum Step {
    North,
    West { north_is_open: bool },
}

impl SquareModel {
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        grid: Square,
        given: Option<&Maze<Square>>,
    ) -> Result<Maze<Square>, Error> {
        let (width, height) = (grid.width(), grid.height());
        self.mixer.fit(u64::from(width) * u64::from(height));
        let mut maze = Maze::new(grid);
        let mut frontier = Frontier::new(width);
        // For each column, its latest cells' north and west sides, two bits a row and newest lowest.
        // Two spare columns lie at each end.
        let mut history = vec![0u8; width as usize + 4];
        for y in 0..height {
            for x in 0..width {
                let (cell, column) = (grid.cell(x, y), x as usize + 1);
                let around =
                    Around::new(&history[column - 1..column + 4], x + 1 == width, y + 1 == height);
                let is_open = |side| given.is_some_and(|maze| maze.is_open(cell, side));

                let north = y > 0 && {
                    let (contexts, set) = around.contexts(Step::North, &frontier, column);
                    self.mixer.code(coder, contexts, set, is_open(Square::NORTH))
                };
                frontier.part_if(!north, column);
                let west = x > 0 && {
                    let step = Step::West { north_is_open: north };
                    let (contexts, set) = around.contexts(step, &frontier, column);
                    self.mixer.code(coder, contexts, set, is_open(Square::WEST))
                };
                frontier.join_left_if(west, column);

                history[column + 1] =
                    history[column + 1] << 2 | u8::from(north) << 1 | u8::from(west);
                maze.set_open(cell, Square::NORTH, north);
                maze.set_open(cell, Square::WEST, west);
            }
            coder.check()?;
        }
        Ok(maze)
    }
}

/// The walls and borders around a cell.
struct Around {
    /// Thirteen sides, nearest lowest, since a small table keeps only the low bits.
    sides: u32,
    borders: u32,
}

impl Around {
    /// `columns` is the history from two columns left of the cell to two columns right.
    #[inline(always)]
    fn new(columns: &[u8], in_last_column: bool, in_last_row: bool) -> Self {
        let [far_left, left, above, right, far_right] =
            std::array::from_fn(|index| u32::from(columns[index]));
        let sides = above & 3
            | (left & 3) << 2
            | (right & 7) << 4
            | (left >> 2 & 3) << 7
            | (above >> 2 & 1) << 9
            | (far_left & 3) << 10
            | (far_right & 1) << 12;
        Self { sides, borders: u32::from(in_last_column) | u32::from(in_last_row) << 1 }
    }

    /// The contexts for one side, and the set of weights to mix them with.
    #[inline(always)]
    fn contexts(&self, step: Step, frontier: &Frontier, column: usize) -> ([u32; 3], u32) {
        // In a perfect maze a region's last way down is open, and a side that makes a loop is not.
        let (step, is_forced) = match step {
            Step::North => (0, frontier.is_alone(column)),
            Step::West { north_is_open } => {
                (1 + u32::from(north_is_open), frontier.meets_left(column))
            }
        };
        let case = step | u32::from(is_forced) << 2;
        let regions = frontier.reach_right(column)
            | frontier.reach_left(column) << 2
            | frontier.reach_right(column - 1) << 4
            | u32::from(frontier.is_alone(column - 1)) << 6
            | u32::from(frontier.is_alone(column + 1)) << 7;
        let nearest = self.sides & 31;
        let contexts = [nearest | self.borders << 5, self.sides, regions | nearest << 8];
        (contexts.map(|context| context << 3 | case), case)
    }
}
