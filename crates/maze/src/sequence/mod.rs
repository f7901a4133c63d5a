//! Sequences: mazes whose goals teleport the player to starts.

mod direction;
mod game;
mod route;
mod teleports;

pub use direction::Direction;
pub use game::Game;
pub use route::{Leg, Route};

use crate::{Cell, Error, Puzzle};

/// One or more mazes, played in turn. Their starts are numbered from 0 through the whole sequence.
///
/// A goal leads to the start that its destination names. In a maze with no destinations, the first
/// goal leads to the next maze's first start; its other goals, and the last maze's, finish the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    puzzles: Vec<Puzzle>,
    /// For each maze, nothing or one start for each goal: its maze, and its place in that maze's list.
    destinations: Vec<Vec<(usize, usize)>>,
    /// The number of each maze's first start, then the count of starts.
    first_starts: Vec<usize>,
}

/// A cell of one maze in a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// The maze, counted from 0.
    pub maze: usize,
    /// The cell in it.
    pub cell: Cell,
}

impl From<Puzzle> for Sequence {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(vec![puzzle]).expect("there is a maze")
    }
}

impl Sequence {
    /// The mazes in order, with no destinations. There must be at least one.
    pub fn new(puzzles: Vec<Puzzle>) -> Result<Self, Error> {
        if puzzles.is_empty() {
            return Err(Error::Conflict("a sequence needs at least one maze"));
        }
        let (destinations, first_starts) = (vec![vec![]; puzzles.len()], first_starts(&puzzles));
        Ok(Self { puzzles, destinations, first_starts })
    }

    /// The mazes.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The one maze, if there are no others and it has no destinations.
    pub fn single(&self) -> Option<&Puzzle> {
        self.puzzles.first().filter(|_| self.puzzles.len() == 1 && self.destinations[0].is_empty())
    }

    /// The start numbers that a maze's goals lead to: none, or one for each goal.
    ///
    /// # Panics
    /// If there is no such maze.
    pub fn destinations(&self, maze: usize) -> Vec<usize> {
        self.destinations[maze].iter().map(|&(to, start)| self.first_starts[to] + start).collect()
    }

    /// Replaces a maze's destinations with none, or one start number for each goal.
    pub fn set_destinations(&mut self, maze: usize, starts: &[usize]) -> Result<(), Error> {
        let count = self.puzzles.len();
        let goals = self.puzzles.get(maze).ok_or(Error::NoSuchMaze { maze, count })?.goals().len();
        if !starts.is_empty() && starts.len() != goals {
            return Err(Error::DestinationCount { given: starts.len(), goals });
        }
        let count = self.first_starts[count];
        let find = |&start: &usize| {
            let to = self.first_starts.partition_point(|&first| first <= start) - 1;
            let found = (start < count).then(|| (to, start - self.first_starts[to]));
            found.ok_or(Error::NoSuchStart { start, count })
        };
        self.destinations[maze] = starts.iter().map(find).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Puts the mazes of `other` after these. Its destinations keep to their starts.
    pub fn append(&mut self, other: Self) {
        let before = self.puzzles.len();
        let moved =
            |list: Vec<(usize, usize)>| list.iter().map(|to| (to.0 + before, to.1)).collect();
        self.destinations.extend(other.destinations.into_iter().map(moved));
        let starts = self.first_starts[before];
        self.first_starts.extend(other.first_starts[1..].iter().map(|first| first + starts));
        self.puzzles.extend(other.puzzles);
    }

    /// The sequence with each maze changed by `change`, which is given its number too.
    /// Destinations keep to their starts, so a change must leave the marks that they use.
    pub fn map<E: From<Error>>(
        self,
        mut change: impl FnMut(usize, Puzzle) -> Result<Puzzle, E>,
    ) -> Result<Self, E> {
        let changed =
            self.puzzles.into_iter().enumerate().map(|(maze, puzzle)| change(maze, puzzle));
        let puzzles: Vec<Puzzle> = changed.collect::<Result<_, E>>()?;
        for (puzzle, list) in puzzles.iter().zip(&self.destinations) {
            if !list.is_empty() && list.len() != puzzle.goals().len()
                || list.iter().any(|&(to, start)| start >= puzzles[to].starts().len())
            {
                return Err(Error::Conflict(
                    "the destinations need the starts and goals that were there",
                )
                .into());
            }
        }
        Ok(Self { first_starts: first_starts(&puzzles), puzzles, destinations: self.destinations })
    }

    /// The first start of the first maze, where the game begins.
    pub fn start(&self) -> Result<Place, Error> {
        self.start_of(0, 0)
    }

    fn start_of(&self, maze: usize, start: usize) -> Result<Place, Error> {
        let &cell = self.puzzles[maze].starts().get(start).ok_or(Error::Unmarked("start"))?;
        Ok(Place { maze, cell })
    }
}

fn first_starts(puzzles: &[Puzzle]) -> Vec<usize> {
    let mut firsts = vec![0];
    puzzles.iter().for_each(|puzzle| firsts.push(firsts[firsts.len() - 1] + puzzle.starts().len()));
    firsts
}
