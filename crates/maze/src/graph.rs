//! What a solver needs to know of a maze or a tile map.

use crate::{Cell, Side, Sides, grid::sealed::Sealed};

/// Cells and the moves between them. Every move can be made both ways.
pub trait Graph: Sealed {
    /// How many cells there are.
    fn cell_count(&self) -> u32;

    /// The sides by which `cell` can be left.
    fn exits(&self, cell: Cell) -> Sides;

    /// The cell across `side`.
    fn neighbour(&self, cell: Cell, side: Side) -> Cell;

    /// The side by which that neighbour leads back to `cell`.
    fn facing(&self, cell: Cell, side: Side) -> Side;

    /// The sides of `cell` that have a neighbour, behind a wall or not.
    fn sides(&self, cell: Cell) -> Sides;

    /// A number of moves that no path between the two cells can beat.
    fn least_moves(&self, from: Cell, to: Cell) -> u32;

    /// The exit of `from` that leads straight to `to`.
    fn exit_to(&self, from: Cell, to: Cell) -> Option<Side> {
        self.exits(from).find(|&side| self.neighbour(from, side) == to)
    }
}
