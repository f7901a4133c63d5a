//! Grids, mazes, generators, solvers and statistics. This crate does no input or output.
//!
//! ```
//! use mazurka_maze::{Algorithm, Solver, Square};
//!
//! let grid = Square::new(19, 20)?;
//! let maze = Algorithm::Wilson.generate(grid, 7);
//! let outcome = Solver::Bfs.solve(&maze, grid.cell(0, 0), &[grid.cell(18, 19)], &mut ());
//! assert!(outcome.moves() >= Some(18 + 19));
//! # Ok::<(), mazurka_maze::Error>(())
//! ```

mod bits;
mod board;
mod distance;
mod error;
mod event;
mod face;
mod generate;
mod graph;
mod grid;
mod lattice;
pub mod limits;
mod maze;
mod octile;
mod position;
mod puzzle;
mod recipe;
mod regions;
mod rng;
mod sequence;
mod sides;
mod solve;
mod spot;
mod stats;
mod tiles;
mod tiling;
mod variant;

pub use board::Board;
pub use error::Error;
pub use event::{Event, Flow, Observer};
pub use face::{Face, Point, Stretch};
pub use generate::{Algorithm, Policy};
pub use graph::Graph;
pub use grid::{Cell, Crossing, Edge, Grid, Square, Table};
pub use maze::Maze;
pub use octile::OctileSearch;
pub use position::{Position, Size};
pub use puzzle::Puzzle;
pub use recipe::Recipe;
pub use rng::derived_seed;
pub use sequence::{Direction, Game, Leg, Place, Route, Sequence};
pub use sides::{Side, Sides};
pub use solve::{Outcome, Solver};
pub use spot::Spot;
pub use stats::{SolutionStats, Stats};
pub use tiles::TileMap;
pub use tiling::Tiling;
