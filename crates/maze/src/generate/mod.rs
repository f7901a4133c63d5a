//! Generators. Each is one loop over a grid, a random source and an observer, and none recurses.

mod backtracker;
mod carver;
mod kruskal;
mod prim;
mod wilson;

pub(crate) use carver::Carver;

use crate::{Flow, Grid, Maze, Observer};

/// A way to make a maze. It parses from, and displays as, its name on the command line.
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
pub enum Algorithm {
    /// Depth-first carving: long winding corridors.
    #[default]
    #[strum(to_string = "backtracker", serialize = "dfs")]
    Backtracker,
    /// Growth from a random frontier cell: many short dead ends.
    Prim,
    /// Walls removed in random order.
    Kruskal,
    /// Loop-erased random walks: every maze is equally likely.
    Wilson,
}

impl Algorithm {
    /// A perfect maze on `grid`. A seed gives the same maze in every release.
    pub fn generate<G: Grid>(self, grid: G, seed: u64) -> Maze<G> {
        let mut maze = Maze::new(grid);
        let _never_stopped = self.carve(&mut Carver::new(&mut maze, seed, &mut ()));
        maze
    }

    pub(crate) fn carve(self, carver: &mut Carver<'_, impl Grid, impl Observer>) -> Flow {
        match self {
            Self::Backtracker => backtracker::carve(carver.grid, carver),
            Self::Prim => prim::carve(carver.grid, carver),
            Self::Kruskal => kruskal::carve(carver.grid, carver),
            Self::Wilson => wilson::carve(carver.grid, carver),
        }
    }
}
