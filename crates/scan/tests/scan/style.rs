//! Square mazes, and the many ways to draw one.

use mazurka_maze::{Algorithm, Cell, Graph, Puzzle, Recipe, Size, Square};

use crate::picture::{BLACK, Picture, Rgb, WHITE};

/// An unmarked maze. `open` gives it a gap at the top left and another at the bottom right.
pub fn maze(width: u32, height: u32, seed: u64, braid: f64, open: bool) -> Puzzle {
    let algorithms = [Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Prim];
    let recipe = Recipe::new(Size::new(width, height), seed)
        .algorithm(algorithms[(seed % 3) as usize])
        .braid(braid);
    let mut puzzle = Puzzle::new(recipe.build(&mut ()).unwrap().board().clone());
    if open {
        puzzle.set_gaps(vec![(0, Square::NORTH), (width * height - 1, Square::SOUTH)]).unwrap();
    }
    puzzle
}

pub fn marked(mut puzzle: Puzzle, start: Cell, goal: Cell) -> Puzzle {
    puzzle.set_starts(vec![start]).unwrap();
    puzzle.set_goals(vec![goal]).unwrap();
    puzzle
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub pitch: [f64; 2],
    pub wall: f64,
    pub margin: f64,
    pub ink: Rgb,
    pub paper: Rgb,
}

impl Style {
    pub const PLAIN: Self =
        Self { pitch: [16.0; 2], wall: 2.0, margin: 40.0, ink: BLACK, paper: WHITE };

    /// The place of a point that is given in cells.
    pub fn place(&self, x: f64, y: f64) -> [f64; 2] {
        let edge = self.margin + self.wall / 2.0;
        [edge + x * self.pitch[0], edge + y * self.pitch[1]]
    }

    pub fn centre(&self, puzzle: &Puzzle, cell: Cell) -> [f64; 2] {
        let at = puzzle.board().position(cell);
        self.place(f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)
    }

    pub fn page(&self, puzzle: &Puzzle) -> Picture {
        let size = puzzle.board().size();
        let far = self.place(f64::from(size.width), f64::from(size.height));
        let [width, height] = far.map(|at| (at + self.wall / 2.0 + self.margin).ceil() as u32);
        Picture::new(width, height, self.paper)
    }

    pub fn draw_walls(&self, puzzle: &Puzzle, picture: &mut Picture) {
        let (board, half) = (puzzle.board(), self.wall / 2.0);
        for cell in 0..board.cell_count() {
            let (at, open) = (board.position(cell), puzzle.open_sides(cell));
            let (x, y) = (f64::from(at.x), f64::from(at.y));
            let ([left, top], [right, bottom]) = (self.place(x, y), self.place(x + 1.0, y + 1.0));
            for (side, is_drawn, [left, top, right, bottom]) in [
                (Square::NORTH, at.y == 0, [left, top, right, top]),
                (Square::EAST, true, [right, top, right, bottom]),
                (Square::SOUTH, true, [left, bottom, right, bottom]),
                (Square::WEST, at.x == 0, [left, top, left, bottom]),
            ] {
                if is_drawn && !open.contains(side) {
                    picture.rect([left - half, top - half, right + half, bottom + half], self.ink);
                }
            }
        }
    }

    pub fn draw(&self, puzzle: &Puzzle) -> Picture {
        let mut picture = self.page(puzzle);
        self.draw_walls(puzzle, &mut picture);
        picture
    }
}
