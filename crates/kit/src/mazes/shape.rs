//! Gives a recipe its mask, from an outline, a word or a file.

use std::{path::Path, sync::Arc};

use mazurka_maze::{Recipe, Size, TileMap};
use mazurka_views::{Outline, word_mask};

use crate::{Error, naming::name_of, task::Task};

/// With no size given, a mask file of up to this many pixels a side gets a cell for each.
const CELL_FOR_PIXEL: u32 = 200;

/// Where a maze's shape comes from.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    /// A built-in outline.
    Outline(Outline),
    /// A word in large letters.
    Word(&'a str),
    /// A picture or a text drawing.
    File(&'a Path),
}

impl<'a> Shape<'a> {
    /// The outline of this name, or else the file.
    pub fn named(name: &'a Path) -> Self {
        name.to_string_lossy().parse().map_or(Self::File(name), Self::Outline)
    }

    /// Sets the recipe's mask, or with `invert` its surroundings; with `resize`, a size that suits.
    /// Only a file can be in parts that the user did not intend, so the rest are always bridged.
    pub fn apply(
        self,
        task: &Task,
        recipe: &mut Recipe,
        invert: bool,
        resize: bool,
    ) -> Result<(), Error> {
        let mut mask = match self {
            Self::Outline(outline) => outline.mask(),
            Self::Word(word) => word_mask(word)?,
            Self::File(path) => mazurka_formats::read_mask(&task.read(path)?)
                .map_err(|cause| Error::Content { name: name_of(path, "input"), cause })?,
        };
        let is_file = matches!(self, Self::File(_));
        if invert {
            // Built-in shapes fill their box, and need room around them.
            let rim = if is_file { 0 } else { mask.height() / 5 };
            let inside =
                |x: u32, y: u32| mask.is_floor_at(x.wrapping_sub(rim), y.wrapping_sub(rim));
            mask = TileMap::from_fn(mask.width() + 2 * rim, mask.height() + 2 * rim, |x, y| {
                !inside(x, y)
            })?;
        }
        if resize {
            let longest = mask.width().max(mask.height());
            recipe.size = match self {
                Self::Word(_) => recipe.tiling.size_for_lettering(&mask),
                _ if longest <= CELL_FOR_PIXEL && recipe.tiling.is_square() => {
                    Size { depth: recipe.size.depth, ..Size::new(mask.width(), mask.height()) }
                }
                _ => recipe.tiling.size_to_fit(
                    &mask,
                    (36 * u64::from(mask.height()) / u64::from(longest)).max(12) as u32,
                ),
            };
        }
        recipe.bridge |= !is_file;
        recipe.mask = Some(Arc::new(mask));
        Ok(())
    }
}
