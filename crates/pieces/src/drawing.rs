//! A piece's outline in `+`, `-` and `|`.

use std::fmt::{self, Write};

use crate::Piece;

/// A cell's size in characters.
pub(crate) const CELL: [usize; 2] = [4, 2];

impl Piece {
    /// The character at a column and a row of the drawing.
    pub(crate) fn stroke_at(self, column: usize, row: usize) -> char {
        // The cells that meet at this character. Away from a line of the grid, they are one and the same.
        let [right, below] = [column / CELL[0], row / CELL[1]].map(|it| it as i32);
        let left = right - i32::from(column.is_multiple_of(CELL[0]));
        let above = below - i32::from(row.is_multiple_of(CELL[1]));
        let differ =
            |a: [i32; 2], b: [i32; 2]| self.is_filled(a[0], a[1]) != self.is_filled(b[0], b[1]);
        let runs_across = [left, right].iter().any(|&x| differ([x, above], [x, below]));
        let runs_down = [above, below].iter().any(|&y| differ([left, y], [right, y]));
        match (runs_across, runs_down) {
            (true, true) => '+',
            (true, false) => '-',
            (false, true) => '|',
            (false, false) => ' ',
        }
    }
}

/// Eleven lines of 21 characters, with no line break after the last.
impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..=5 * CELL[1] {
            out.write_str(if row > 0 { "\n" } else { "" })?;
            (0..=5 * CELL[0]).try_for_each(|column| out.write_char(self.stroke_at(column, row)))?;
        }
        Ok(())
    }
}
