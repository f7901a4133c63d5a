//! Everything that decides a generated maze.

use crate::{Algorithm, Error, Grid, Maze, Observer, Puzzle, Size, Square, generate::Carver};

/// How to make a maze. The same recipe gives the same maze in every release.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Columns and rows.
    pub size: Size,
    /// The seed of every random choice.
    pub seed: u64,
    /// The generator.
    pub algorithm: Algorithm,
}

impl Recipe {
    /// A square backtracker maze, to be solved from corner to corner.
    pub fn new(size: Size, seed: u64) -> Self {
        Self { size, seed, algorithm: Algorithm::default() }
    }

    /// Makes the maze. Pass `&mut ()` to go unobserved; an observer that stops early gets the
    /// maze as it then stood.
    pub fn build(&self, observer: &mut impl Observer) -> Result<Puzzle, Error> {
        if self.size.depth != 1 {
            return Err(Error::NotASize(self.size.to_string()));
        }
        let mut maze = Maze::new(Square::new(self.size.width, self.size.height)?);
        let _stopped = self.algorithm.carve(&mut Carver::new(&mut maze, self.seed, observer));
        let last = maze.grid().cell_count() - 1;
        let mut puzzle = Puzzle::new(maze);
        puzzle.set_starts(vec![0])?;
        puzzle.set_goals(vec![last])?;
        Ok(puzzle)
    }
}
