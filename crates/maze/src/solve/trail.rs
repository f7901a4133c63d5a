//! A search's memory, in one byte a cell: where the goals are, and how each cell was reached.

use crate::{Cell, Graph, Side};

const GOAL: u8 = 0x80;
const REACHED: u8 = 0x40;
const WAY_BACK: u8 = 7;

pub(crate) struct Trail {
    start: Cell,
    marks: Vec<u8>,
}

impl Trail {
    pub fn new(graph: &impl Graph, start: Cell, goals: &[Cell]) -> Self {
        let mut marks = vec![0; graph.cell_count() as usize];
        for &goal in goals {
            marks[goal as usize] = GOAL;
        }
        marks[start as usize] |= REACHED;
        Self { start, marks }
    }

    #[inline(always)]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.marks[cell as usize] & GOAL != 0
    }

    #[inline(always)]
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.marks[cell as usize] & REACHED != 0
    }

    /// Records the way back from `cell`, unless it has one, and says whether it was new.
    #[inline(always)]
    pub fn reach(&mut self, cell: Cell, way_back: Side) -> bool {
        let mark = &mut self.marks[cell as usize];
        let new = *mark & REACHED == 0;
        if new {
            *mark |= REACHED | way_back;
        }
        new
    }

    /// The side that leads toward the start, from any other reached cell.
    #[inline(always)]
    pub fn way_back(&self, cell: Cell) -> Option<Side> {
        (cell != self.start).then(|| self.marks[cell as usize] & WAY_BACK)
    }

    /// The cells from the start to `end`.
    pub fn path_to(&self, graph: &impl Graph, end: Cell) -> Vec<Cell> {
        let back = |&cell: &Cell| Some(graph.neighbour(cell, self.way_back(cell)?));
        let mut path: Vec<Cell> = std::iter::successors(Some(end), back).collect();
        path.reverse();
        path
    }
}
