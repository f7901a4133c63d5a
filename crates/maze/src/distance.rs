//! Distances through a maze, and the longest of them.

use crate::{Board, Cell, Graph};

const UNREACHED: u32 = u32::MAX;

/// Cell visits to spend on proving the longest path in a maze with loops.
const PROOF_BUDGET: u64 = 50_000_000;

/// A breadth-first sweep that can be run again at the cost of one region.
pub(crate) struct Sweep {
    moves: Vec<u32>,
    /// The cells reached, nearest first.
    pub order: Vec<Cell>,
}

impl Sweep {
    pub fn new(board: &Board) -> Self {
        Self { moves: vec![UNREACHED; board.cell_count() as usize], order: Vec::new() }
    }

    /// Sweeps out from `sources`, and gives the farthest cell with its distance.
    pub fn run(&mut self, board: &Board, sources: &[Cell]) -> Option<(Cell, u32)> {
        self.order.drain(..).for_each(|cell| self.moves[cell as usize] = UNREACHED);
        for &source in sources {
            self.reach(source, 0);
        }
        let mut next = 0;
        while let Some(&cell) = self.order.get(next) {
            for side in board.exits(cell) {
                self.reach(board.neighbour(cell, side), self.moves[cell as usize] + 1);
            }
            next += 1;
        }
        self.order.last().map(|&cell| (cell, self.moves[cell as usize]))
    }

    #[inline]
    fn reach(&mut self, cell: Cell, moves: u32) {
        if self.moves[cell as usize] == UNREACHED {
            self.moves[cell as usize] = moves;
            self.order.push(cell);
        }
    }

    pub fn moves(&self, cell: Cell) -> u32 {
        self.moves[cell as usize]
    }
}

impl Board {
    /// The least moves to each cell from the nearest of `sources`; none where there is no way.
    ///
    /// # Panics
    /// If a source is not a cell of the board.
    pub fn distances(&self, sources: &[Cell]) -> Vec<Option<u32>> {
        let mut sweep = Sweep::new(self);
        sweep.run(self, sources);
        sweep.moves.into_iter().map(|moves| (moves != UNREACHED).then_some(moves)).collect()
    }
}

pub(crate) fn farthest_from(board: &Board, cell: Cell) -> Cell {
    Sweep::new(board).run(board, &[cell]).map_or(cell, |farthest| farthest.0)
}

/// The two cells whose shortest path is the longest.
pub(crate) struct LongestPath {
    pub ends: [Cell; 2],
    pub moves: u32,
    /// Whether no other pair can be farther apart.
    pub proven: bool,
    /// How many regions were searched.
    pub regions: u32,
}

/// Two sweeps settle a tree. With loops, each sweep bounds how far every cell can be from any
/// other, and the cells that could still beat the best are swept in turn (Takes and Kosters).
pub(crate) fn longest_path(board: &Board) -> Option<LongestPath> {
    let mut sweep = Sweep::new(board);
    let mut at_most = vec![UNREACHED; board.cell_count() as usize];
    let mut best = LongestPath { ends: [0; 2], moves: 0, proven: true, regions: 0 };
    let mut spent = 0;
    for first in (0..board.cell_count()).filter(|&cell| board.is_floor(cell)) {
        if at_most[first as usize] != UNREACHED {
            continue;
        }
        best.regions += 1;
        let (mut source, mut is_tree) = (first, false);
        for round in 0.. {
            let (farthest, moves) = sweep.run(board, &[source])?;
            if moves > best.moves || best.regions == 1 && round == 0 {
                (best.ends, best.moves) = ([source, farthest], moves);
            }
            for &cell in &sweep.order {
                at_most[cell as usize] = at_most[cell as usize].min(moves + sweep.moves(cell));
            }
            if round == 0 {
                let doorways: u64 =
                    sweep.order.iter().map(|&cell| u64::from(board.exits(cell).len())).sum();
                (source, is_tree) = (farthest, doorways / 2 < sweep.order.len() as u64);
                continue;
            }
            let mut hopeful =
                sweep.order.iter().copied().filter(|&cell| at_most[cell as usize] > best.moves);
            // Cells near the middle tighten the bounds, and cells far out raise the best.
            let next = if round % 2 == 1 {
                hopeful.min_by_key(|&cell| sweep.moves(cell).abs_diff(moves / 2))
            } else {
                hopeful.next_back()
            };
            let Some(next) = next.filter(|_| !is_tree) else { break };
            spent += sweep.order.len() as u64;
            if spent > PROOF_BUDGET {
                best.proven = false;
                break;
            }
            source = next;
        }
    }
    (best.regions > 0).then_some(best)
}
