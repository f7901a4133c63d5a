//! Answers in the shape that `--json` prints.

mod cubes;
mod play;
mod solve;
mod stats;

pub use cubes::CubeReport;
use mazurka_maze::Board;
pub use play::PlayReport;
pub use solve::SolveReport;
pub use stats::StatsReport;

fn unit(board: &Board) -> &'static str {
    if matches!(board, Board::Tiles(_)) { "tile" } else { "cell" }
}
