//! Octagons and squares. Every corner belongs to a square, perhaps one just outside the maze.

use super::{Corner, Corners, Tiler};
use crate::{Point, Position, Size};

/// The distance between centres, which leaves room for a path in the small squares.
const PITCH: f64 = 1.3;
const SQUARE_SIDE: f64 = PITCH * (2.0 - std::f64::consts::SQRT_2);

pub(super) struct Upsilon;

impl Tiler for Upsilon {
    fn max_sides(&self) -> u8 {
        8
    }

    fn corners(&self, _: Size, at: Position) -> Corners {
        let (x, y) = (2 * at.x + 2, 2 * at.y + 2);
        if (at.x + at.y) % 2 == 1 {
            return Corners::from_iter([[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]);
        }
        Corners::from([
            [x, y - 1],
            [x + 1, y - 1],
            [x + 2, y],
            [x + 2, y + 1],
            [x + 1, y + 2],
            [x, y + 2],
            [x - 1, y + 1],
            [x - 1, y],
        ])
    }

    fn point(&self, _: Size, corner: Corner) -> Point {
        corner.map(|along| f64::from(along / 2) * PITCH + f64::from(along % 2) * SQUARE_SIDE)
    }
}
