//! One solved maze.

use mazurka_maze::{Cell, Graph, Outcome, Solver, Square, derived_seed};

use crate::{Dataset, Error};

/// A filter is given up on after this many cells have been drawn for one maze, or this many attempts.
const MOST_REDRAWN: [usize; 2] = [200_000_000, 1_000_000];

/// As maze-dataset colours them: wall, floor, path, start and goal.
const COLOURS: [[u8; 3]; 5] = [[0, 0, 0], [255, 255, 255], [0, 0, 255], [0, 255, 0], [255, 0, 0]];

pub(crate) struct Sample {
    pub index: u64,
    /// With it, `mazurka new` makes the same walls.
    pub seed: u64,
    pub width: usize,
    /// For each cell, 1 if it is open downward; and then for each, 1 if it is open to the right.
    pub connections: Vec<u8>,
    /// From the start to the goal.
    pub solution: Vec<Cell>,
}

impl Sample {
    pub fn draw(dataset: &Dataset, index: u64) -> Result<Self, Error> {
        let (mut recipe, cells) = (dataset.recipe.clone(), dataset.cells());
        let attempts = (MOST_REDRAWN[0] / cells).min(MOST_REDRAWN[1]);
        for attempt in 0..attempts as u64 {
            recipe.seed = derived_seed(dataset.recipe.seed, index, attempt);
            let mut puzzle = recipe.generate()?;
            let pick = |which: u64, count: usize| {
                (derived_seed(recipe.seed, which, 0) % count as u64) as usize
            };
            let start = if dataset.has_corner_ends { 0 } else { pick(0, cells) };
            let goal = if dataset.has_corner_ends {
                cells - 1
            } else {
                (start + 1 + pick(1, cells - 1)) % cells
            };
            puzzle.set_starts(vec![start as Cell])?;
            puzzle.set_goals(vec![goal as Cell])?;
            let Outcome::Path(solution) = puzzle.search(Solver::Bfs)? else { continue };
            if dataset.lengths.contains(&(solution.len() as u32)) {
                let mut connections = vec![0; 2 * cells];
                for cell in 0..cells {
                    let exits = puzzle.board().exits(cell as Cell);
                    connections[cell] = exits.contains(Square::SOUTH).into();
                    connections[cells + cell] = exits.contains(Square::EAST).into();
                }
                return Ok(Self {
                    index,
                    seed: recipe.seed,
                    width: recipe.size.width as usize,
                    connections,
                    solution,
                });
            }
        }
        Err(Error::RareLength { attempts, index })
    }

    /// A cell's row and column.
    pub fn place(&self, cell: Cell) -> [usize; 2] {
        [cell as usize / self.width, cell as usize % self.width]
    }

    pub fn ends(&self) -> [Cell; 2] {
        [self.solution[0], self.solution[self.solution.len() - 1]]
    }

    /// The two cells of each passage.
    pub fn passages(&self) -> impl Iterator<Item = [Cell; 2]> {
        let cells = self.connections.len() / 2;
        let open = (0..2 * cells).filter(|&at| self.connections[at] == 1);
        open.map(move |at| {
            [at % cells, at % cells + if at < cells { self.width } else { 1 }].map(|it| it as Cell)
        })
    }

    /// RGB, with a pixel for each cell, wall and post.
    pub fn pixels(&self, is_solved: bool) -> Vec<[u8; 3]> {
        let (across, cells) = (2 * self.width + 1, self.connections.len() / 2);
        let mut pixels = vec![COLOURS[0]; across * (2 * cells / self.width + 1)];
        let mut paint = |[a, b]: [Cell; 2], colour: usize| {
            let [a, b] = [a, b]
                .map(|cell| self.place(cell))
                .map(|[row, column]| (2 * row + 1) * across + 2 * column + 1);
            [a, (a + b) / 2, b].into_iter().for_each(|pixel| pixels[pixel] = COLOURS[colour]);
        };
        self.passages().for_each(|passage| paint(passage, 1));
        self.solution
            .windows(2)
            .filter(|_| is_solved)
            .for_each(|pair| paint([pair[0], pair[1]], 2));
        self.ends().into_iter().zip(3..).for_each(|(cell, colour)| paint([cell; 2], colour));
        pixels
    }
}
