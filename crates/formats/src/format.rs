//! The formats, and their names.

/// A way to store a maze. It parses from, and displays as, its name on the command line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// Box-drawing characters.
    Box,
    /// `+---+` text.
    Text,
    /// One character for each tile.
    Blocks,
    /// Micromouse `o---o` text.
    Mouse,
    /// Binary PBM, one pixel for each tile.
    Pbm,
}

impl Format {
    /// Whether an unmarked maze in this format runs from the bottom left to the centre.
    pub(crate) fn is_micromouse(self) -> bool {
        matches!(self, Self::Mouse)
    }
}
