//! Drawings with one line to a row, where `_` is a cell's floor and `|` its side.

use mazurka_maze::{Puzzle, Square};
use num_integer::Integer;

use super::{
    Drawn,
    marks::{Mark, Marks, is_passable},
    titles,
};
use crate::{
    Error,
    sheet::{Line, count, span},
};

fn is_row(line: &Line) -> bool {
    line.chars.iter().any(|&c| c == '|' || c == '_')
        && line.chars.iter().all(|&c| matches!(c, '|' | '_' | ',') || is_passable(c))
}

/// Whether `lines` have a roof of underscores over a row with bars.
pub(super) fn is_drawing(lines: &[Line]) -> bool {
    let has = |line: &Line, c| is_row(line) && line.chars.contains(&c);
    lines.windows(2).any(|pair| has(&pair[0], '_') && has(&pair[1], '|'))
}

pub(super) fn read(lines: &[Line]) -> Result<Drawn, Error> {
    let drawing = span(lines, is_row).ok_or(Error::Unrecognised)?;
    titles::check(lines, &drawing, |c| c == '|', |c| c == '_' || c == ',')?;
    let lines = &lines[drawing];
    let (roof, rows) = (&lines[0], &lines[1..]);
    if let Some(column) = roof.columns(|c| c == '|').next() {
        return Err(roof.error(column, "the drawing has no top wall above this row"));
    }
    let mut bars: Vec<usize> = rows.iter().flat_map(|row| row.columns(|c| c == '|')).collect();
    bars.sort_unstable();
    bars.dedup();
    let [left, .., right] = bars[..] else { return Err(Error::Unrecognised) };
    let pitch = match bars.iter().fold(0, |pitch, bar| pitch.gcd(&(bar - left))) {
        // With so few bars, a wider pitch is more likely to be a missing wall.
        pitch if pitch % 2 == 0 && bars.len() < 4 => 2,
        pitch => pitch,
    };
    let in_line = |pitch: usize| {
        rows.iter()
            .flat_map(|row| row.columns(|c| c == '|'))
            .filter(|bar| (bar - left) % pitch == 0)
            .count()
    };
    let usual = if in_line(3) > in_line(2) { 3 } else { 2 };
    for row in rows {
        if let Some(column) =
            row.columns(|c| !matches!(c, '|' | '_' | ',') && !is_passable(c)).next()
        {
            return Err(row
                .error(column, format!("expected a wall or a space, found {:?}", row.at(column))));
        } else if let Some(column) =
            row.columns(|c| c == '|').find(|bar| pitch == 1 && (bar - left) % usual != 0)
        {
            return Err(row.error(column, "broken lattice: this '|' is out of line"));
        }
    }
    // Pasting often strips the space that the first line begins with.
    let shift = if roof.indent() <= left && roof.chars.len() < right {
        left + 1 - roof.indent()
    } else {
        0
    };
    let grid = Square::new(count((right - left) / pitch), count(rows.len()))?;
    let inside = |x: u32| left + x as usize * pitch + 1..left + (x as usize + 1) * pitch;
    let puzzle = Puzzle::from_walls(grid, |x, y, side| {
        let row = &rows[y as usize];
        // A mark can hide an underscore, which only the outer wall is sure to have.
        let is_floor = |c: char| c == '_' || y + 1 == grid.height() && Mark::of(c).is_some();
        match side {
            Square::NORTH => inside(x).any(|column| roof.at(column - shift) == '_'),
            Square::SOUTH => inside(x).any(|column| is_floor(row.at(column))),
            Square::WEST => row.at(inside(x).start - 1) == '|',
            _ => row.at(inside(x).end) == '|',
        }
    });
    let mut marks = Marks::default();
    for (y, row) in (0..).zip(rows) {
        for x in 0..grid.width() {
            inside(x).for_each(|column| marks.add(Mark::of(row.at(column)), grid.cell(x, y)));
        }
    }
    Ok(Drawn { puzzle: marks.put_on(puzzle)?, open_end: rows.last().map(|row| row.number) })
}
