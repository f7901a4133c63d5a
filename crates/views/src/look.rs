//! Colours and sizes, shared by pictures and films.

use mazurka_draw::Colour;

use crate::Error;

/// What a colour is for. Where two cells meet, the earlier of their inks fills the doorway.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::EnumCount,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Ink {
    /// The border, and cells that nothing has touched.
    #[default]
    Background,
    /// Walls and lettering.
    Wall,
    /// The solution.
    Path,
    /// Cells that have been dealt with.
    Visited,
    /// Cells waiting their turn.
    Frontier,
    /// Cells on the stack, or on the walk in progress.
    Stack,
    /// The cell in hand.
    Current,
    /// The start.
    Start,
    /// The goals.
    Goal,
}

/// How a maze is drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Pixels to a cell. If unset, a size that suits the maze.
    pub cell: Option<u32>,
    colours: [Colour; <Ink as strum::EnumCount>::COUNT],
}

impl Default for Look {
    fn default() -> Self {
        let colours = [
            0xffffff, 0x000000, 0x0000ff, 0xd3dce8, 0xffc83d, 0xf5a3a3, 0x8e24aa, 0x1fa84f,
            0xe02424,
        ];
        Self { cell: None, colours: colours.map(Colour::hex) }
    }
}

impl Look {
    /// The colour of `ink`.
    pub fn colour(&self, ink: Ink) -> Colour {
        self.colours[ink as usize]
    }

    /// Changes the colour of `ink`.
    pub fn set_colour(&mut self, ink: Ink, colour: Colour) {
        self.colours[ink as usize] = colour;
    }

    /// The chosen cell size; else the largest from `least` to `usual` that `fits`, or `least`.
    pub(crate) fn cell_size(
        &self,
        least: u32,
        usual: u32,
        fits: impl Fn(u32) -> bool,
    ) -> Result<u32, Error> {
        const MOST: u32 = 1000;
        match self.cell {
            Some(given) if !(least..=MOST).contains(&given) => {
                Err(Error::CellSize { given, least, most: MOST })
            }
            Some(given) => Ok(given),
            None => Ok((least..=usual).rev().find(|&cell| fits(cell)).unwrap_or(least)),
        }
    }

    /// The thickness of a wall in pixels.
    pub(crate) fn wall_pixels(&self, cell: u32) -> u32 {
        (cell / 10).max(1)
    }
}
