//! Any maze, whatever it is made of, behind one type.

use crate::{
    Cell, Error, Face, Graph, Maze, Observer, Outcome, Point, Position, Side, Sides, Size, Solver,
    Square, TileMap, grid::sealed::Sealed,
};

/// The walls of a maze, without its marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    /// Thin walls between square cells.
    Square(Maze<Square>),
    /// Tiles that are wall or floor.
    Tiles(TileMap),
}

/// Chooses the graph once, so that the loops in `$body` are compiled for each kind.
macro_rules! with_graph {
    ($board:expr, $graph:ident => $body:expr) => {
        match $board {
            Board::Square($graph) => $body,
            Board::Tiles($graph) => $body,
        }
    };
}

impl Board {
    /// The columns, rows and layers, in cells or tiles.
    pub fn size(&self) -> Size {
        with_graph!(self, graph => Size::new(graph.grid().width(), graph.grid().height()))
    }

    /// Where `cell` is.
    pub fn position(&self, cell: Cell) -> Position {
        let (x, y) = with_graph!(self, graph => graph.grid().position(cell));
        Position::new(x, y)
    }

    /// The cell at `position`, which must be one that can be stood on.
    pub fn cell_at(&self, position: Position) -> Result<Cell, Error> {
        let size = self.size();
        if position.x >= size.width || position.y >= size.height || position.z >= size.depth {
            return Err(Error::Outside { position, last: self.position(self.cell_count() - 1) });
        }
        let cell = with_graph!(self, graph => graph.grid().cell(position.x, position.y));
        if self.is_floor(cell) { Ok(cell) } else { Err(Error::InWall(position)) }
    }

    /// Whether `cell` exists and is not a wall tile.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        match self {
            Self::Tiles(map) => map.is_floor(cell),
            _ => cell < self.cell_count(),
        }
    }

    /// The sides of `cell` that are part of the outer wall.
    pub fn outer_sides(&self, cell: Cell) -> Sides {
        Sides(0b1111 & !self.sides(cell).0)
    }

    /// The outline of `cell`.
    pub fn face(&self, cell: Cell) -> Face {
        let Position { x, y, .. } = self.position(cell);
        Face::square(x.into(), y.into())
    }

    /// The width and height of the plane that the faces lie in.
    pub fn extent(&self) -> Point {
        [self.size().width.into(), self.size().height.into()]
    }

    /// [`Solver::solve`], at the speed of the graph inside.
    pub fn solve(
        &self,
        solver: Solver,
        start: Cell,
        goals: &[Cell],
        observer: &mut impl Observer,
    ) -> Outcome {
        with_graph!(self, graph => solver.solve(graph, start, goals, observer))
    }
}

impl From<Maze<Square>> for Board {
    fn from(maze: Maze<Square>) -> Self {
        Self::Square(maze)
    }
}

impl From<TileMap> for Board {
    fn from(map: TileMap) -> Self {
        Self::Tiles(map)
    }
}

impl Sealed for Board {}

impl Graph for Board {
    #[inline]
    fn cell_count(&self) -> u32 {
        with_graph!(self, graph => graph.cell_count())
    }

    #[inline]
    fn exits(&self, cell: Cell) -> Sides {
        with_graph!(self, graph => graph.exits(cell))
    }

    #[inline]
    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        with_graph!(self, graph => graph.neighbour(cell, side))
    }

    #[inline]
    fn facing(&self, cell: Cell, side: Side) -> Side {
        with_graph!(self, graph => graph.facing(cell, side))
    }

    #[inline]
    fn sides(&self, cell: Cell) -> Sides {
        with_graph!(self, graph => graph.sides(cell))
    }

    #[inline]
    fn least_moves(&self, from: Cell, to: Cell) -> u32 {
        with_graph!(self, graph => graph.least_moves(from, to))
    }
}
