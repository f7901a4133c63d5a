//! Makes one kind of maze at any size that leaves room for a pencil.

use std::sync::Arc;

use mazurka_maze::{Board, Graph, Maze, Puzzle, Recipe, Size, Table, TileMap, Tiling};

use crate::{Error, art, layout::Area};

/// A shape with fewer cells across than this is hard to make out.
const LEAST_SHAPED: f64 = 15.0;
const LEAST_PLAIN: f64 = 5.0;

/// A weave's passages leave this share of a cell, since they stand apart.
const WOVEN_ROOM: f64 = 0.68;

/// A recipe, but for its size and its seed.
#[derive(Clone)]
pub(crate) struct Kind {
    recipe: Recipe,
    /// The width of a column and the height of a row, in cells.
    steps: [f64; 2],
    /// Its height over its width.
    aspect: f64,
    /// The fewest and the most cells that it may have across.
    pub across: [f64; 2],
}

impl Kind {
    /// `corridor` is in points.
    pub fn new(
        recipe: Recipe,
        mask: Option<Arc<TileMap>>,
        area: Area,
        corridor: f64,
    ) -> Result<Self, Error> {
        let (probe, [width, height]) =
            (Table::new(recipe.tiling, Size::new(24, 24))?, art::room(area));
        let steps = probe.extent().map(|length| length / 24.0);
        let is_round = recipe.tiling.has_rings() || mask.is_some();
        let least =
            if mask.is_some() { LEAST_SHAPED } else { LEAST_PLAIN + f64::from(u8::from(is_round)) };
        let gap = narrowest(&Board::from(Maze::new(probe)), recipe.weave > 0.0);
        let pitch = ((corridor + art::THINNEST) / gap).max(corridor / (gap - art::WALL[0]));
        let (aspect, width) =
            if is_round { (1.0, width.min(height)) } else { (height / width, width) };
        let recipe = recipe.mask(mask).bridge(true);
        Ok(Self { recipe, steps, aspect, across: [least, width / pitch] })
    }

    pub fn fits(&self) -> bool {
        self.across[0] <= self.across[1]
    }

    /// A maze that is about `across` cells wide, with a way in at the top and a way out at the bottom.
    pub fn build(&self, across: f64, seed: u64) -> Result<(Recipe, Puzzle), Error> {
        let mut recipe = self.recipe.clone();
        let [columns, rows] = [across / self.steps[0], across * self.aspect / self.steps[1]]
            .map(|it| (it as u32).max(3));
        // An odd number of columns keeps a shape, or a grid of two kinds of cell, symmetric.
        let odd = |count: u32| count - (1 - count % 2);
        recipe.size = match recipe.tiling {
            tiling if tiling.has_rings() => Size::new(columns, columns),
            Tiling::Upsilon => Size::new(odd(columns), odd(rows)),
            Tiling::Square | Tiling::Hex if recipe.mask.is_none() => Size::new(columns, rows),
            _ => Size::new(odd(columns), rows),
        };
        recipe.seed = seed;
        let mut puzzle = recipe.generate()?;
        let board = puzzle.board();
        let outer = (0..board.cell_count())
            .flat_map(|cell| board.outer_sides(cell).map(move |side| (cell, side)));
        let order = |&(cell, side): &(u32, u8)| {
            let [x, y] = board.face(cell).side(side).middle().map(|it| (it * 256.0).round() as i64);
            (y, x)
        };
        let ends = outer.clone().min_by_key(order).zip(outer.max_by_key(order));
        let (entry, exit) = ends.expect("a flat maze has an outer wall");
        puzzle.set_starts(vec![entry.0])?;
        puzzle.set_goals(vec![exit.0])?;
        puzzle.set_gaps(vec![entry, exit])?;
        Ok((recipe, puzzle))
    }
}

/// The least width of any cell or doorway, between the middles of its walls, in cells.
pub(crate) fn narrowest(board: &Board, is_woven: bool) -> f64 {
    let between = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    let widths = (0..board.cell_count()).flat_map(|cell| {
        let face = board.face(cell);
        face.sides().map(move |side| {
            let wall = face.side(side);
            between(wall.from, wall.to).min(2.0 * between(face.centre(), wall.middle()))
        })
    });
    widths.fold(if is_woven { WOVEN_ROOM } else { f64::MAX }, f64::min)
}
