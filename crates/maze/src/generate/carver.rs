//! What every generator works with: a maze, a random source and an observer.

use std::ops::ControlFlow;

use crate::{Cell, Event, Flow, Grid, Maze, Observer, Side, Sides, bits::BitSet, rng::Rng};

pub(crate) struct Carver<'a, G, O> {
    pub grid: &'a G,
    pub rng: Rng,
    passages: &'a mut BitSet,
    observer: &'a mut O,
}

impl<'a, G: Grid, O: Observer> Carver<'a, G, O> {
    pub fn new(maze: &'a mut Maze<G>, seed: u64, observer: &'a mut O) -> Self {
        let (grid, passages) = maze.parts();
        Self { grid, rng: Rng::new(seed), passages, observer }
    }

    #[inline(always)]
    pub fn report(&mut self, event: Event) -> Flow {
        self.observer.see(event)
    }

    /// Knocks a wall down, and gives the cell behind it.
    #[inline(always)]
    pub fn carve(&mut self, cell: Cell, side: Side) -> ControlFlow<(), Cell> {
        self.passages.insert(self.grid.edge(cell, side));
        self.report(Event::Carve(cell, side))?;
        ControlFlow::Continue(self.grid.neighbour(cell, side))
    }

    /// Knocks a wall down if `wanted`. Unobserved, this has no branch to mispredict.
    #[inline(always)]
    pub fn carve_if(&mut self, wanted: bool, cell: Cell, side: Side) -> Flow {
        self.passages.insert_if(wanted, self.grid.edge(cell, side));
        if wanted { self.report(Event::Carve(cell, side)) } else { Flow::Continue(()) }
    }

    pub fn random_cell(&mut self) -> Cell {
        self.rng.below(self.grid.cell_count())
    }

    /// One of `sides`, which must not be empty.
    #[inline(always)]
    pub fn pick(&mut self, _cell: Cell, sides: Sides) -> Side {
        sides.member(self.rng.below(sides.len()))
    }

    /// A side of `cell` for a random walk. Redrawing at the border, instead of picking among the
    /// cell's sides, keeps the draw from waiting on the last step.
    #[inline(always)]
    pub fn stroll(&mut self, cell: Cell) -> Side {
        loop {
            let side = self.rng.below(self.grid.max_sides().into()) as Side;
            if self.grid.sides(cell).contains(side) {
                return side;
            }
        }
    }
}
