//! Hexagons with a point at the top. Corners lie on zigzag lines, two to a cell's width.

use super::{Corner, Corners, RISE, Tiler};
use crate::{Point, Position, Size};

pub(super) struct Hex;

impl Tiler for Hex {
    fn max_sides(&self) -> u8 {
        6
    }

    fn corners(&self, _: Size, Position { x, y, .. }: Position) -> Corners {
        let left = 2 * x + y % 2;
        Corners::from_iter([
            [left + 1, y],
            [left + 2, y],
            [left + 2, y + 1],
            [left + 1, y + 1],
            [left, y + 1],
            [left, y],
        ])
    }

    fn point(&self, _: Size, [column, row]: Corner) -> Point {
        let dip = if (column + row) % 2 == 0 { RISE / 3.0 } else { 0.0 };
        [f64::from(column) / 2.0, f64::from(row) * RISE + dip]
    }

    fn least_moves(&self, _: Size, from: Position, to: Position) -> u32 {
        let half_cells = |at: Position| 2 * at.x + at.y % 2;
        let (across, down) = (half_cells(from).abs_diff(half_cells(to)), from.y.abs_diff(to.y));
        down + across.saturating_sub(down) / 2
    }
}
