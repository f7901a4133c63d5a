//! Squares that need a table: masked, woven, in layers, or with borders glued together.

use super::{Corner, Corners, Tiler};
use crate::{Point, Position, Size};

/// The room between layers on the page.
const LAYER_GAP: u32 = 2;

pub(super) struct Squares {
    /// Whether the left border is glued to the right, and the top to the bottom.
    pub wraps: [bool; 2],
}

impl Tiler for Squares {
    fn max_sides(&self) -> u8 {
        4
    }

    fn corners(&self, size: Size, Position { x, y, z }: Position) -> Corners {
        let y = y + z * (size.height + 1);
        Corners::from_iter([[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]])
    }

    fn point(&self, size: Size, [column, row]: Corner) -> Point {
        let (layer, row) = (row / (size.height + 1), row % (size.height + 1));
        let across = if size.depth <= 3 { size.depth } else { (size.depth - 1).isqrt() + 1 };
        let (left, top) =
            (layer % across * (size.width + LAYER_GAP), layer / across * (size.height + LAYER_GAP));
        [left + column, top + row].map(f64::from)
    }

    fn corner_number(&self, size: Size, [column, row]: Corner) -> u32 {
        let glued =
            |along: u32, end: u32, wraps: bool| if wraps && along == end { 0 } else { along };
        glued(row, size.height, self.wraps[1]) * (size.width + 1).next_multiple_of(2)
            + glued(column, size.width, self.wraps[0])
    }

    fn accept(&self, size: Size) -> Result<Size, &'static str> {
        if self.wraps[0] && size.width < 3 || self.wraps[1] && size.height < 3 {
            return Err("at least 3 cells in each direction that wraps");
        }
        Ok(size)
    }

    fn least_moves(&self, size: Size, from: Position, to: Position) -> u32 {
        let shorter = |apart: u32, around: u32, wraps: bool| {
            if wraps { apart.min(around - apart) } else { apart }
        };
        shorter(from.x.abs_diff(to.x), size.width, self.wraps[0])
            + shorter(from.y.abs_diff(to.y), size.height, self.wraps[1])
            + from.z.abs_diff(to.z)
    }
}
