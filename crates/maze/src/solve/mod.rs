//! Solvers. Each is one loop over a graph, and none recurses.

mod astar;
mod bfs;
mod dfs;
mod trail;

use std::ops::ControlFlow;

use crate::{Cell, Graph, Observer};

/// A way to find a path. It parses from, and displays as, its name on the command line.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Solver {
    /// Breadth-first search, which finds a shortest path.
    #[default]
    Bfs,
    /// Depth-first search.
    Dfs,
    /// A*, which finds a shortest path.
    #[strum(to_string = "astar", serialize = "a*", serialize = "a-star")]
    Astar,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The cells from the start to a goal, both included.
    Path(Vec<Cell>),
    /// No goal can be reached.
    NoPath,
    /// The observer stopped the search.
    Stopped,
}

impl Outcome {
    /// The path, if one was found.
    pub fn path(&self) -> Option<&[Cell]> {
        match self {
            Self::Path(path) => Some(path),
            _ => None,
        }
    }

    /// The number of moves in the path, if one was found.
    pub fn moves(&self) -> Option<usize> {
        self.path().map(|path| path.len().saturating_sub(1))
    }
}

type Search = ControlFlow<(), Outcome>;

impl Solver {
    /// Looks for a path from `start` to any of `goals`. Pass `&mut ()` to go unobserved.
    ///
    /// # Panics
    /// If the start or a goal is not a cell of `graph`.
    pub fn solve(
        self,
        graph: &impl Graph,
        start: Cell,
        goals: &[Cell],
        observer: &mut impl Observer,
    ) -> Outcome {
        let search = match self {
            Self::Bfs => bfs::search(graph, start, goals, observer),
            Self::Dfs => dfs::search(graph, start, goals, observer),
            Self::Astar => astar::search(graph, start, goals, observer),
        };
        search.continue_value().unwrap_or(Outcome::Stopped)
    }
}
