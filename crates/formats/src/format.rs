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
    /// The line format, in decimal.
    Lines,
    /// The line format, in base64.
    Lines64,
    /// The native format: the smallest, and it holds anything.
    Mzk,
    /// Binary micromouse walls.
    Maz,
    /// Micromouse walls, a cell to a line.
    Num,
    /// A Moving AI benchmark map.
    #[strum(to_string = "movingai", serialize = "map")]
    MovingAi,
    /// JSON.
    Json,
    /// A Graphviz graph, which can only be written.
    #[strum(to_string = "dot", serialize = "gv")]
    Dot,
    /// A picture in any layout. This and the three layouts can only be read.
    #[strum(
        to_string = "picture",
        serialize = "png",
        serialize = "jpeg",
        serialize = "jpg",
        serialize = "gif",
        serialize = "bmp"
    )]
    Picture,
    /// A picture with a pixel for each tile.
    Tiles,
    /// A picture of square cells.
    Lattice,
    /// A picture of any other maze, which is solved on its pixels.
    Freeform,
}

impl Format {
    /// Whether an unmarked maze in this format runs from the bottom left to the centre.
    pub fn is_micromouse(self) -> bool {
        matches!(self, Self::Mouse | Self::Maz | Self::Num)
    }

    /// Whether [`read`](crate::read) takes it.
    pub fn is_readable(self) -> bool {
        self != Self::Dot
    }

    /// Whether [`write`](crate::write) makes it.
    pub fn is_writable(self) -> bool {
        !matches!(self, Self::Picture | Self::Tiles | Self::Lattice | Self::Freeform)
    }

    /// Whether it holds several mazes, and their destinations.
    pub fn holds_sequences(self) -> bool {
        matches!(self, Self::Lines | Self::Lines64 | Self::Json | Self::Mzk)
    }

    /// Whether it is a drawing in text, which shows a path.
    pub fn is_drawing(self) -> bool {
        matches!(self, Self::Box | Self::Text | Self::Blocks | Self::Mouse)
    }
}
