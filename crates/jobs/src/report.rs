//! Answers in the shape that `--json` prints.

use std::fmt;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
    unit: &'static str,
    start: Option<Vec<u32>>,
    goals: Vec<Vec<u32>>,
    moves: Option<usize>,
    path: Vec<Vec<u32>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
}

impl SolveReport {
    /// Describes how a search of `puzzle` ended.
    pub fn new(puzzle: &Puzzle, outcome: &Outcome) -> Self {
        let board = puzzle.board();
        let places = |cells: &[Cell]| cells.iter().map(|&cell| place(board, cell)).collect();
        Self {
            width: board.size().width,
            height: board.size().height,
            depth: Some(board.size().depth).filter(|&depth| depth > 1),
            unit: unit(board),
            gave_up: *outcome == Outcome::GaveUp,
            start: puzzle.starts().first().map(|&start| place(board, start)),
            goals: places(puzzle.goals()),
            moves: outcome.moves(),
            path: places(outcome.path().unwrap_or_default()),
        }
    }
}

/// What `stats` prints: as JSON, or displayed as a table.
#[derive(Clone, Debug, Serialize)]
pub struct StatsReport {
    unit: &'static str,
    cells: u32,
    dead_ends: u32,
    straights: u32,
    bends: u32,
    junctions: u32,
    loops: u32,
    regions: u32,
    longest_path: u32,
    longest_path_exact: bool,
    solution_moves: Option<u32>,
    solution_turns: Option<u32>,
    solution_branches: Option<u32>,
    difficulty: Option<f64>,
}

impl StatsReport {
    /// Measures `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let stats = puzzle.stats();
        let solution = stats.solution.as_ref();
        Self {
            unit: unit(puzzle.board()),
            cells: stats.cells,
            dead_ends: stats.dead_ends,
            straights: stats.straights,
            bends: stats.bends,
            junctions: stats.junctions,
            loops: stats.loops,
            regions: stats.regions,
            longest_path: stats.longest_path,
            longest_path_exact: stats.longest_path_exact,
            solution_moves: solution.map(|solution| solution.moves),
            solution_turns: solution.map(|solution| solution.turns),
            solution_branches: solution.map(|solution| solution.branches),
            difficulty: solution.map(|solution| (solution.difficulty * 100.0).round() / 100.0),
        }
    }
}

impl fmt::Display for StatsReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{:<18}{:>9}", format!("{}s", self.unit), self.cells)?;
        let kinds = [
            ("dead ends", self.dead_ends),
            ("straights", self.straights),
            ("bends", self.bends),
            ("junctions", self.junctions),
        ];
        for (name, count) in kinds {
            writeln!(
                out,
                "{name:<18}{count:>9}  {:5.1}%",
                100.0 * f64::from(count) / f64::from(self.cells.max(1))
            )?;
        }
        writeln!(out, "{:<18}{:>9}\n{:<18}{:>9}", "loops", self.loops, "regions", self.regions)?;
        writeln!(
            out,
            "{:<18}{:>9}{}",
            "longest path",
            self.longest_path,
            if self.longest_path_exact { "" } else { "  or more" }
        )?;
        for (name, count) in [
            ("solution moves", self.solution_moves),
            ("solution turns", self.solution_turns),
            ("solution branches", self.solution_branches),
        ] {
            writeln!(
                out,
                "{name:<18}{:>9}",
                count.map_or("none".to_owned(), |count| count.to_string())
            )?;
        }
        write!(
            out,
            "{:<18}{:>9}",
            "difficulty",
            self.difficulty.map_or("none".to_owned(), |score| format!("{score:.1}"))
        )
    }
}
