//! A board with some cells shut off, so that any solver keeps clear of them.

use crate::{Board, Cell, Graph, Side, Sides};

pub(crate) struct Detour<'a> {
    pub board: &'a Board,
    /// In order.
    pub shut: &'a [Cell],
}

impl Graph for Detour<'_> {
    fn cell_count(&self) -> u32 {
        self.board.cell_count()
    }

    fn exits(&self, cell: Cell) -> Sides {
        let is_open = |cell| self.shut.binary_search(&cell).is_err();
        let exits = self.board.exits(cell);
        exits.filter(|&side| is_open(cell) && is_open(self.neighbour(cell, side))).collect()
    }

    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        self.board.neighbour(cell, side)
    }

    fn facing(&self, cell: Cell, side: Side) -> Side {
        self.board.facing(cell, side)
    }

    fn sides(&self, cell: Cell) -> Sides {
        self.board.sides(cell)
    }

    fn least_moves(&self, from: Cell, to: Cell) -> u32 {
        self.board.least_moves(from, to)
    }
}
