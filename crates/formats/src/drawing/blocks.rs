//! Drawings with one character for each tile, or two.

use std::{io::Write, ops::Range};

use mazurka_maze::{Cell, Puzzle, TileMap};

use super::{
    alphabet::alphabet,
    marks::{Mark, Marks, is_passable, labels},
    spelling,
};
use crate::{
    Error,
    sheet::{Line, count, span},
};

/// Reads a drawing. With `exact`, each character is a tile and the border may be any shape.
pub(super) fn read(mut lines: Vec<Line>, exact: bool) -> Result<Puzzle, Error> {
    let table = spelling::table(&lines);
    let is_table = table.is_some();
    spelling::unquote(&mut lines);
    let mut all = table.unwrap_or_else(|| spelling::split_half_blocks(lines));
    let (wall, floor) = alphabet(&all).ok_or(Error::Unrecognised)?;
    spelling::widen(&mut all, wall);
    let range = rows(&all, wall, floor, is_table).ok_or(Error::Unrecognised)?;
    let lines = &all[range.clone()];
    check_rows(lines, wall, floor)?;
    let left = lines.iter().map(Line::indent).min().unwrap_or(0);
    let columns = lines.iter().map(|line| line.chars.len() - left).max().unwrap_or(0);
    if !exact && (lines.len() < 2 || columns < 2) {
        return Err(Error::Unrecognised);
    }
    let pitch = if exact || is_table { 1 } else { tile_pitch(lines, left, wall) };
    let mut map = TileMap::new(count(columns.div_ceil(pitch)), count(lines.len()))?;
    let grid = *map.grid();
    let mut marks = Marks::default();
    for (y, line) in (0..).zip(lines) {
        for x in 0..grid.width() {
            let (tile, column) = (grid.cell(x, y), left + x as usize * pitch);
            if line.at(column) != wall {
                map.set_floor(tile, true);
                let chars = (column..column + pitch).map(|column| line.at(column));
                chars.filter(|&c| c != floor).for_each(|c| marks.add(Mark::of(c), tile));
            }
        }
    }
    let outside = [(all[..range.start].last(), 0), (all.get(range.end), grid.height() - 1)];
    for (line, y) in outside.into_iter().filter_map(|(line, y)| Some((line?, y))) {
        for column in super::marks::alone_in(line).filter(|&column| column >= left) {
            let x = count((column - left) / pitch);
            marks.add(Mark::of(line.at(column)).filter(|_| map.is_floor_at(x, y)), grid.cell(x, y));
        }
    }
    if !exact && !is_table && floor == ' ' {
        super::check_whole(&lines[lines.len() - 1], openings(&map))?;
    }
    marks.put_on(Puzzle::new(map))
}

/// Which lines are the drawing. Where floor can be seen, a row of the usual length needs no wall.
fn rows(lines: &[Line], wall: char, floor: char, is_table: bool) -> Option<Range<usize>> {
    let is_known = |c: char| c == wall || c == floor || is_passable(c) || wall == '[' && c == ']';
    let is_plain = |line: &Line| is_table || line.chars.iter().all(|&c| is_known(c));
    let walled = span(lines, |line| is_plain(line) && line.chars.contains(&wall))?;
    let length = lines[walled.start].chars.len();
    let is_open = |line: &&Line| floor != ' ' && is_plain(line) && line.chars.len() == length;
    let above = lines[..walled.start].iter().rev().take_while(is_open).count();
    Some(walled.start - above..walled.end + lines[walled.end..].iter().take_while(is_open).count())
}

fn check_rows(lines: &[Line], wall: char, floor: char) -> Result<(), Error> {
    if let Some(line) = lines.iter().find(|line| line.is_prose()) {
        return Err(line.error(line.indent(), "there are words in the middle of the drawing"));
    }
    let is_stray = |c: char| wall.is_ascii_digit() && c.is_ascii_digit() && c != wall && c != floor;
    for line in lines {
        if let Some(column) = line.columns(is_stray).next() {
            let found = line.at(column);
            return Err(line.error(
                0,
                format!("{found} is neither wall nor floor; mark the ends with S and G"),
            ));
        }
    }
    let is_border = |line: &Line| {
        line.columns(|c| c == wall).count() + 1 >= (line.chars.len() - line.indent()).max(4)
    };
    let is_parted = |pair: &&[Line]| pair[1].number > pair[0].number + 1;
    let parts = || lines.windows(2).filter(is_parted);
    match parts().find(|pair| pair.iter().all(is_border)) {
        Some(pair) if parts().count() * 2 < lines.len() => {
            Err(pair[1].error(0, "a second drawing begins here; give each its own file"))
        }
        _ => Ok(()),
    }
}

/// Characters to a tile: 2 for `##` or `# ` tiles, unless rows are doubled too, as in a map with
/// wide corridors.
fn tile_pitch(lines: &[Line], left: usize, wall: char) -> usize {
    let is_wall = |line: &Line, column: usize| line.at(column) == wall;
    let every_pair = |test: &dyn Fn(bool, bool) -> bool| {
        lines.iter().all(|line| {
            let mut columns = (left..line.chars.len()).step_by(2);
            columns.all(|column| test(is_wall(line, column), is_wall(line, column + 1)))
        })
    };
    let rows_doubled = lines.chunks(2).all(|pair| {
        pair.len() == 2 && pair[0].columns(|c| c == wall).eq(pair[1].columns(|c| c == wall))
    });
    let has_top_wall = lines[0].columns(|c| c == wall).count() * 2 > lines[0].chars.len() - left;
    let doubled = every_pair(&|a, b| a == b) && !rows_doubled && has_top_wall;
    let is_padding = |&c: &char| c == ' ';
    let spaced = wall == '['
        || lines.len() > 2
            && lines.iter().all(|line| line.chars.iter().skip(left + 1).step_by(2).all(is_padding));
    if doubled || spaced { 2 } else { 1 }
}

/// How many floor tiles lie along each side of the map.
fn openings(map: &TileMap) -> [usize; 4] {
    let row = |y| (0..map.width()).filter(|&x| map.is_floor_at(x, y)).count();
    let column = |x| (0..map.height() - 1).filter(|&y| map.is_floor_at(x, y)).count();
    [row(0), column(map.width() - 1), row(map.height() - 1), column(0)]
}

/// Writes a tile map's puzzle, with `path` as dots.
pub(crate) fn write(tiles: &Puzzle, path: &[Cell], out: &mut dyn Write) -> std::io::Result<()> {
    let mut chars = labels(tiles, path, b'.');
    let width = tiles.board().size().width as usize;
    for (tile, c) in (0..).zip(&mut chars) {
        if !tiles.board().is_floor(tile) {
            *c = b'#';
        }
    }
    chars.chunks(width).try_for_each(|row| out.write_all(row).and_then(|()| out.write_all(b"\n")))
}
