//! Sizes and positions, as people write them.

use std::{fmt, str::FromStr};

use crate::Error;

/// A cell's place: its column and row from the top left, and its layer, all counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
    /// The layer, which is 0 in a flat maze.
    pub z: u32,
}

impl Position {
    /// A position in a flat maze.
    pub fn new(x: u32, y: u32) -> Self {
        Self { x, y, z: 0 }
    }
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<u32>> {
    text.split(separators).map(|part| part.trim().parse().ok()).collect()
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match numbers(text, &[',']).as_deref() {
            Some(&[x, y]) => Ok(Self { x, y, z: 0 }),
            Some(&[x, y, z]) => Ok(Self { x, y, z }),
            _ => Err(Error::NotAPosition(text.to_owned())),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.x, self.y)?;
        if self.z > 0 { write!(out, ",{}", self.z) } else { Ok(()) }
    }
}

/// Columns, rows and layers. It parses from `19x20`, `8x8x3`, or `20` for 20x20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The number of layers, which is 1 for a flat maze.
    pub depth: u32,
}

impl Size {
    /// The size of a flat maze.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, depth: 1 }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match numbers(text, &['x', 'X', '×']).as_deref() {
            Some(&[side]) => Ok(Self::new(side, side)),
            Some(&[width, height]) => Ok(Self::new(width, height)),
            Some(&[width, height, depth]) => Ok(Self { width, height, depth }),
            _ => Err(Error::NotASize(text.to_owned())),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)?;
        if self.depth != 1 { write!(out, "x{}", self.depth) } else { Ok(()) }
    }
}
