//! Reads the walls and marks of a thin-walled drawing, once its posts have been found.

use mazurka_maze::{Puzzle, Side, Square};

use super::{
    Drawn, glyph,
    marks::{self, Mark, Marks, is_passable},
    outline,
};
use crate::{
    Error,
    sheet::{Line, count},
};

/// Where a drawing's posts are.
pub(super) struct Lattice<'a> {
    pub lines: &'a [Line],
    /// The lines that hold posts, as indexes into `lines`.
    pub rows: Vec<usize>,
    /// The lines just above and below the drawing, which may mark its gaps.
    pub outside: [Option<&'a Line>; 2],
    pub left: usize,
    pub pitch: usize,
    pub width: usize,
    /// Whether walls are the arms of the posts themselves, with no line between rows.
    pub compact: bool,
    /// What is wrong with the drawing, unless a mask explains it.
    pub ragged: Option<Error>,
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '=' | '–' | '—')
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | 'I' | '!' | '¦')
}

impl Lattice<'_> {
    pub fn read(self) -> Result<Drawn, Error> {
        let grid = Square::new(count(self.width), count(self.rows.len() - 1))?;
        let mut marks = Marks::default();
        let mut fault = None;
        let puzzle = Puzzle::from_walls(grid, |x, y, side| {
            let (column, row) = (x as usize, y as usize);
            let wall = match side {
                Square::NORTH => self.level_wall(column, row),
                Square::SOUTH => self.level_wall(column, row + 1),
                Square::WEST => self.upright_wall(column, row),
                _ => self.upright_wall(column + 1, row),
            };
            wall.unwrap_or_else(|error| {
                fault.get_or_insert(error);
                true
            })
        });
        if let Some(error) = fault {
            return Err(error);
        }
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                let cell = grid.cell(x, y);
                let (left, lines) = (self.column(x as usize), self.lines_inside(y as usize));
                for line in lines {
                    for column in left + 1..left + self.pitch {
                        marks.add(Mark::of(line.at(column)), cell);
                    }
                }
            }
        }
        for &(cell, side) in puzzle.gaps() {
            let (x, y) = grid.position(cell);
            for c in self.gap_chars(x as usize, y as usize, side) {
                marks.add(Mark::in_gap(c, side), cell);
            }
        }
        let square = marks.put_on(puzzle)?;
        let lacks_post = |cell| {
            let (x, y) = grid.position(cell);
            let (x, y) = (x as usize, y as usize);
            let is_blank =
                |(x, y): (usize, usize)| self.lines[self.rows[y]].at(self.column(x)) == ' ';
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().any(is_blank)
        };
        let puzzle = match (outline::masked(&square, lacks_post)?, self.ragged) {
            (Some(masked), _) => masked,
            (None, Some(fault)) => return Err(fault),
            (None, None) => square,
        };
        // Box-drawing characters show whether any wall runs on.
        let last = &self.lines[self.rows[self.rows.len() - 1]];
        let is_finished = last.chars.iter().any(|&c| glyph::arms(c).contains(Square::NORTH))
            && last.chars.iter().all(|&c| !glyph::arms(c).contains(Square::SOUTH));
        Ok(Drawn { puzzle, open_end: (!is_finished).then_some(last.number) })
    }

    fn column(&self, x: usize) -> usize {
        self.left + x * self.pitch
    }

    fn lines_inside(&self, y: usize) -> &[Line] {
        &self.lines[self.rows[y] + 1..self.rows[y + 1]]
    }

    /// Whether a wall runs right from the post at `x`,`y`.
    fn level_wall(&self, x: usize, y: usize) -> Result<bool, Error> {
        let (line, column) = (&self.lines[self.rows[y]], self.column(x));
        if self.pitch == 1 {
            return arms_meet((line, column), (line, column + 1), Square::EAST);
        }
        let wall_at = |column| {
            let c = line.at(column);
            wall_or_passage(line, column, is_dash(c) || glyph::arms(c).contains(Square::EAST))
        };
        let (before, after) = (column + self.pitch / 2, column + self.pitch.div_ceil(2));
        let wall = wall_at(before)?;
        if after < line.chars.len() && wall_at(after)? != wall {
            return Err(line.error(after, "this wall is only half drawn"));
        }
        Ok(wall)
    }

    /// Whether a wall runs down from the post at `x`,`y`.
    fn upright_wall(&self, x: usize, y: usize) -> Result<bool, Error> {
        let (column, inside) = (self.column(x), self.lines_inside(y));
        if self.compact {
            let post = |y: usize| (&self.lines[self.rows[y]], column);
            return arms_meet(post(y), post(y + 1), Square::SOUTH);
        }
        let Some(line) = inside.get(inside.len() / 2) else { return Ok(false) };
        let c = line.at(column);
        wall_or_passage(line, column, is_bar(c) || glyph::arms(c).contains(Square::SOUTH))
    }

    fn gap_chars(&self, x: usize, y: usize, side: Side) -> Vec<char> {
        let along = |row: usize, outside: Option<&Line>| {
            let columns = self.column(x) + 1..self.column(x + 1);
            let beyond = outside.into_iter().flat_map(|line| {
                marks::alone_in(line)
                    .filter(|column| columns.contains(column))
                    .map(|column| line.at(column))
            });
            columns
                .clone()
                .map(|column| self.lines[self.rows[row]].at(column))
                .chain(beyond)
                .collect()
        };
        let down = |columns: std::ops::Range<usize>| {
            self.lines_inside(y)
                .iter()
                .flat_map(|line| columns.clone().map(|column| line.at(column)))
                .collect()
        };
        match side {
            Square::NORTH => along(y, self.outside[0]),
            Square::SOUTH => along(y + 1, self.outside[1]),
            Square::WEST => down(self.left.saturating_sub(2)..self.left + 1),
            _ => down(self.column(x + 1)..self.column(x + 1) + 3),
        }
    }
}

fn wall_or_passage(line: &Line, column: usize, is_wall: bool) -> Result<bool, Error> {
    let c = line.at(column);
    if is_wall || is_passable(c) {
        Ok(is_wall)
    } else {
        Err(line.error(column, format!("expected a wall or a space, found {c:?}")))
    }
}

/// Whether two touching posts are joined. One arm reaching for nothing is a fault.
fn arms_meet(from: (&Line, usize), to: (&Line, usize), side: Side) -> Result<bool, Error> {
    let (near, far) = (from.0.at(from.1), to.0.at(to.1));
    let reaches = glyph::arms(near).contains(side);
    if reaches == glyph::arms(far).contains(side ^ 2) {
        Ok(reaches)
    } else {
        Err(to.0.error(to.1, format!("{far:?} does not join up with the {near:?} before it")))
    }
}
