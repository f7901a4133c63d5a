//! Answers that display as text, and serialise as `--json` prints them.

use std::{fmt, path::Path};

use mazurka_maze::{Board, Game, Puzzle, Sequence};
use mazurka_mesh::Model;
use mazurka_pieces::{Cuboid, Design, Piece, Solutions};
use serde::Serialize;

use crate::{Error, Solution, task};

/// What `solve --json` prints.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct SolveReport(mazurka_kit::SolveReport);

impl SolveReport {
    /// Describes `solution`. For a sequence, the size and marks are the first maze's, the moves and
    /// the path run through all the legs, and each leg is described too.
    pub fn new(sequence: &Sequence, solution: &Solution) -> Self {
        Self(mazurka_kit::SolveReport::new(sequence, &solution.0))
    }
}

macro_rules! displayed {
    ($($(#[$about:meta])* $name:ident;)+) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, Serialize)]
        #[serde(transparent)]
        pub struct $name(mazurka_kit::$name);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(out)
            }
        }
    )+};
}

displayed! {
    /// What `stats` prints.
    StatsReport;
    /// What `play` prints.
    PlayReport;
    /// What `solve --scenarios` prints.
    ScenarioReport;
    /// What `model` prints.
    ModelReport;
    /// What `cube` prints: a set, and what is known of its solutions.
    CubeReport;
}

impl StatsReport {
    /// Measures `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(mazurka_kit::StatsReport::new(puzzle))
    }
}

impl PlayReport {
    /// Describes a game as it `ended`, beside the best that could be done from where it `began`.
    pub fn new(began: &Game, ended: &Game) -> Self {
        Self(mazurka_kit::PlayReport::new(began, ended))
    }
}

impl ScenarioReport {
    /// Finds the 8-connected length of each scenario in a file. With `threads` of 0, all are used.
    pub fn run(board: &Board, path: &Path, threads: usize) -> Result<Self, Error> {
        Ok(Self(mazurka_kit::ScenarioReport::run(&task(), board, path, threads)?))
    }

    /// Each scenario's length, in the file's order; none where there is no path.
    pub fn lengths(&self) -> &[Option<f64>] {
        self.0.lengths()
    }

    /// How many lengths are within 0.01 of the file's own.
    pub fn matching(&self) -> usize {
        self.0.matching()
    }
}

impl ModelReport {
    /// Counts each stored mesh once.
    pub fn new(model: &Model) -> Self {
        Self(mazurka_kit::ModelReport::new(model))
    }
}

impl CubeReport {
    /// Of a search, which `counted` every solution or stopped at the first.
    pub fn of_search(set: &[Piece], cuboid: Cuboid, found: &Solutions, counted: bool) -> Self {
        Self(mazurka_kit::CubeReport::of_search(set, cuboid, found, counted))
    }

    /// Of a new set.
    pub fn of_design(design: &Design, seed: u64) -> Self {
        Self(mazurka_kit::CubeReport::of_design(design, seed))
    }

    /// One line on the solutions.
    pub fn verdict(&self) -> String {
        self.0.verdict()
    }
}
