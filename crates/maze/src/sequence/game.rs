//! The rules of walking through a sequence, apart from any screen.

use super::{
    Direction, Place, Sequence,
    route::Search,
    teleports::{Jump, Teleports},
};
use crate::{Error, Graph, Puzzle};

/// A player in a sequence.
#[derive(Clone, Debug)]
pub struct Game {
    sequence: Sequence,
    teleports: Teleports,
    place: Place,
    moves: u64,
    finished: bool,
}

impl Game {
    /// A player at the start.
    pub fn new(sequence: Sequence) -> Result<Self, Error> {
        let (teleports, place) = (Teleports::new(&sequence)?, sequence.start()?);
        let mut game = Self { sequence, teleports, place, moves: 0, finished: false };
        game.follow(Jump::To(place));
        Ok(game)
    }

    /// What is being played.
    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// The maze that the player is in.
    pub fn puzzle(&self) -> &Puzzle {
        &self.sequence.puzzles[self.place.maze]
    }

    /// Where the player is.
    pub fn place(&self) -> Place {
        self.place
    }

    /// The moves made. Teleports and walks into a wall do not count.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether a goal has finished the game.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Leaves by the exit that lies most nearly in `direction`, and follows any teleport there.
    /// Says whether there was such an exit.
    pub fn step(&mut self, direction: Direction) -> bool {
        let board = self.puzzle().board();
        let Some(side) = direction.exit(board, self.place.cell).filter(|_| !self.finished) else {
            return false;
        };
        self.place.cell = board.neighbour(self.place.cell, side);
        self.moves += 1;
        self.follow(self.teleports.on_entering(self.place));
        true
    }

    /// The place that each move walks onto, on a shortest way from here to the finish.
    pub fn way_out(&self) -> Option<Vec<Place>> {
        if self.finished {
            return Some(Vec::new());
        }
        let mut search = Search::new(&self.sequence, &self.teleports);
        let end = search.run(self.place)?;
        let walks = search.walks_to(end).into_iter().rev();
        Some(walks.flat_map(|walk| walk.into_iter().rev().skip(1)).collect())
    }

    fn follow(&mut self, mut jump: Jump) {
        while let Jump::To(place) = jump {
            (self.place, jump) = (place, self.teleports.on_landing(place));
        }
        self.finished = jump == Jump::Finish;
    }
}
