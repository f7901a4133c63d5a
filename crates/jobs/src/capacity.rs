//! Refuses a maze that is too large for its use, before the maze is made.

use mazurka_formats::Format;
use mazurka_levels::{MAX_MAP_TILES, MAX_SOLID_CELLS, MAX_SOLID_SIDE};
use mazurka_maze::{Estimate, Recipe};
use mazurka_video::Spec;
use mazurka_views::{MAX_CELLS_DRAWN, MAX_FRAME_AREA, MAX_FRAME_SIDE, MAX_WALK_SIDE};

use crate::{Error, Export};

/// A maze with no more cells than this is made at once, and its writer then words any refusal exactly.
const QUICK_CELLS: u64 = 100_000;

/// The fewest pixels to a cell of a generated maze: one for the wall and one for the passage.
const LEAST_CELL: u32 = 2;

/// The most cells along a side of a maze on a page.
const MAX_PAGE_SIDE: u64 = 1023;

/// The most cells along a side of a micromouse contest's maze.
const MAX_CONTEST_SIDE: u64 = 32;

/// What a maze is wanted for.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs)]
pub enum Purpose {
    #[default]
    Any,
    /// With no format, the text that suits.
    Export {
        to: Option<Export>,
        cell: Option<u32>,
        corridor: Option<u32>,
    },
    /// With no format, on a screen.
    Film {
        format: Option<mazurka_video::Format>,
        cell: Option<u32>,
    },
    Page,
    Walk,
}

impl Purpose {
    /// Refuses a recipe whose maze is sure to be too large.
    pub fn check(self, recipe: &Recipe) -> Result<(), Error> {
        let Estimate { size, cells, extent, .. } = recipe.estimate()?;
        if cells <= QUICK_CELLS {
            return Ok(());
        }
        let within = |amount: u64, most: u64, what: &str| match amount <= most {
            true => Ok(()),
            false => Err(Error::Request(format!(
                "a maze of {size} is past the limit of {most} {what}; give a smaller size"
            ))),
        };
        let side = u64::from(size.width.max(size.height));
        let pixels = |cell: Option<u32>| {
            extent.map(|length| (length * f64::from(cell.unwrap_or(LEAST_CELL))) as u64)
        };
        match self {
            Self::Any => Ok(()),
            Self::Page => within(side, MAX_PAGE_SIDE, "cells a side for a page"),
            Self::Walk | Self::Export { to: Some(Export::Frag), .. } => {
                within(side, MAX_WALK_SIDE.into(), "cells a side for a walk")
            }
            Self::Film { format, cell } => {
                within(cells, MAX_CELLS_DRAWN, "cells for a film")?;
                let [width, height] = pixels(cell);
                within(width.max(height), MAX_FRAME_SIDE.into(), "pixels a side in a frame")?;
                within(width * height, MAX_FRAME_AREA, "pixels in a frame")?;
                let spec =
                    Spec::paletted(width.max(1) as u32, height.max(1) as u32, 1.0, &[[0; 3]]);
                format.map_or(Ok(()), |format| spec.check(format)).map_err(Error::Video)
            }
            Self::Export { to, cell, corridor } => match to {
                Some(to @ (Export::Png | Export::Svg | Export::Pdf)) => {
                    within(
                        cells,
                        MAX_CELLS_DRAWN,
                        "cells for a picture (pbm takes any square maze)",
                    )?;
                    let longest =
                        if to == Export::Png { pixels(cell).into_iter().max() } else { None };
                    within(
                        longest.unwrap_or(0),
                        mazurka_draw::MAX_SIDE.into(),
                        "pixels a side in a PNG",
                    )
                }
                Some(Export::Glb | Export::Stl) => {
                    within(cells, MAX_SOLID_CELLS, "cells for a 3D level")?;
                    within(side, MAX_SOLID_SIDE, "cells a side for a 3D level")
                }
                Some(Export::Tmj | Export::Tmx) => {
                    let pitch = u64::from(corridor.unwrap_or(1)) + 1;
                    let [across, down] =
                        [size.width, size.height].map(|side| u64::from(side) * pitch + 1);
                    within(across * down, MAX_MAP_TILES, "tiles for a map")
                }
                Some(Export::File(Format::Maz)) => {
                    within(side, MAX_CONTEST_SIDE, "cells a side for 'maz'")
                }
                None | Some(Export::File(Format::Box)) if !recipe.tiling.is_square() => {
                    within(cells, MAX_CELLS_DRAWN, "cells for a drawing")
                }
                _ => Ok(()),
            },
        }
    }
}
