//! Everything that decides a dataset.

use std::ops::{Range, RangeInclusive};

use mazurka_maze::{Recipe, Tiling};

use crate::Error;

const MOST_CELLS: u64 = 1 << 24;

/// Which mazes to make, and what to say of each. A maze depends only on its index and these settings.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dataset {
    /// For a plain square grid. Each maze's seed is derived from this one's.
    pub recipe: Recipe,
    /// The mazes' indices.
    pub indices: Range<u64>,
    /// Whether a maze runs from the top left to the bottom right, and not between two random cells.
    pub has_corner_ends: bool,
    /// The cells that a solution may have, with both ends. A maze that has others is drawn again.
    pub lengths: RangeInclusive<u32>,
    /// Whether to add text in maze-dataset's tokens.
    pub has_tokens: bool,
    /// Whether to add pictures, with and without the solution.
    pub has_pixels: bool,
    /// Whether to leave out a maze with the walls of an earlier one.
    pub drops_duplicates: bool,
    /// The share of the mazes that each sink gets, by a hash of their walls.
    pub shares: Vec<f64>,
}

impl Dataset {
    /// With random ends, no extras and one sink.
    pub fn new(recipe: Recipe, indices: Range<u64>) -> Self {
        Self {
            recipe,
            indices,
            has_corner_ends: false,
            lengths: 0..=u32::MAX,
            has_tokens: false,
            has_pixels: false,
            drops_duplicates: false,
            shares: vec![1.0],
        }
    }

    pub(crate) fn cells(&self) -> usize {
        self.recipe.size.width as usize * self.recipe.size.height as usize
    }

    /// The most cells that a solution can have. It is the same in every shard.
    pub(crate) fn longest(&self) -> usize {
        self.cells().min(*self.lengths.end() as usize)
    }

    pub(crate) fn check(&self, sinks: usize) -> Result<(), Error> {
        let (recipe, total) = (&self.recipe, self.shares.iter().sum::<f64>());
        let why = if recipe.tiling != Tiling::Square || recipe.mask.is_some() || recipe.weave > 0.0
        {
            "a dataset's arrays hold the square grid, with no mask or weave".into()
        } else if !(2..=MOST_CELLS).contains(&(self.cells() as u64)) {
            format!("a dataset's mazes have from 2 to {MOST_CELLS} cells")
        } else if (*self.lengths.start() as usize).max(2) > self.longest() {
            format!(
                "a solution here has from 2 to {} cells, so no maze has the length asked for",
                self.cells()
            )
        } else if sinks != self.shares.len()
            || self.shares.iter().any(|&it| it < 0.0)
            || !total.is_normal()
        {
            "the splits' shares must be numbers of 0 or more, and not all 0".into()
        } else {
            return Ok(());
        };
        Err(Error::Request(why))
    }
}
