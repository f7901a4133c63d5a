//! Answers in the shape that `--json` prints.

use mazurka_maze::{Board, Cell, Outcome, Puzzle};
use serde::Serialize;

/// `[x, y]`, or `[x, y, z]` in a maze of layers.
fn place(board: &Board, cell: Cell) -> Vec<u32> {
    let position = board.position(cell);
    [position.x, position.y]
        .into_iter()
        .chain((board.size().depth > 1).then_some(position.z))
        .collect()
}

fn unit(board: &Board) -> &'static str {
    if matches!(board, Board::Tiles(_)) { "tile" } else { "cell" }
}

/// What `solve --json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct SolveReport {
    width: u32,
    height: u32,
    unit: &'static str,
    start: Option<Vec<u32>>,
    goals: Vec<Vec<u32>>,
    moves: Option<usize>,
    path: Vec<Vec<u32>>,
}

impl SolveReport {
    /// Describes how a search of `puzzle` ended.
    pub fn new(puzzle: &Puzzle, outcome: &Outcome) -> Self {
        let board = puzzle.board();
        let places = |cells: &[Cell]| cells.iter().map(|&cell| place(board, cell)).collect();
        Self {
            width: board.size().width,
            height: board.size().height,
            unit: unit(board),
            start: puzzle.starts().first().map(|&start| place(board, start)),
            goals: places(puzzle.goals()),
            moves: outcome.moves(),
            path: places(outcome.path().unwrap_or_default()),
        }
    }
}
