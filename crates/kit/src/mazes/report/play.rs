//! How a game came out.

use std::fmt;

use mazurka_maze::Game;
use serde::Serialize;

/// How a game came out. It displays as a sentence.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlayReport {
    /// Whether the player reached the finish.
    pub finished: bool,
    /// The moves that were made.
    pub moves: u64,
    /// The fewest that finish, if any do.
    pub best: Option<usize>,
    /// The maze of a sequence that the player is in.
    pub maze: usize,
    /// Where the player is.
    pub position: Vec<u32>,
    #[serde(skip)]
    in_sequence: bool,
}

impl PlayReport {
    /// Describes a game as it `ended`, beside the best that could be done from where it `began`.
    #[doc(hidden)]
    pub fn new(began: &Game, ended: &Game) -> Self {
        Self {
            finished: ended.is_finished(),
            moves: ended.moves(),
            best: began.way_out().map(|way| way.len()),
            maze: ended.place().maze,
            position: ended.puzzle().board().coordinates(ended.place().cell),
            in_sequence: ended.sequence().puzzles().len() > 1,
        }
    }
}

impl fmt::Display for PlayReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.finished {
            write!(out, "finished in ")?;
        } else {
            let position: Vec<String> = self.position.iter().map(u32::to_string).collect();
            let maze =
                if self.in_sequence { format!(" of maze {}", self.maze) } else { String::new() };
            write!(out, "stopped at {}{maze} after ", position.join(","))?;
        }
        write!(out, "{} move{}; ", self.moves, if self.moves == 1 { "" } else { "s" })?;
        match self.best {
            Some(best) => write!(out, "the best possible is {best}"),
            None => write!(out, "there is no way to finish"),
        }
    }
}
