//! Drawings with one character for each tile, or two.

use std::{collections::BTreeMap, io::Write};

use mazurka_maze::{Cell, Puzzle, TileMap};

use super::marks::{Mark, Marks, is_passable, labels};
use crate::{
    Error,
    sheet::{Line, count, span},
};

/// Characters that are never the wall.
const FLOORS: [char; 8] = [' ', '.', '·', '_', '-', '░', '⬜', '□'];

/// Reads a drawing. With `exact`, each character is a tile and the border may be any shape.
pub(super) fn read(lines: Vec<Line>, exact: bool) -> Result<Puzzle, Error> {
    let lines: Vec<Line> = lines.into_iter().map(without_separators).collect();
    let (wall, floor) = alphabet(&lines).ok_or(Error::Unrecognised)?;
    let is_row = |line: &Line| {
        line.chars.contains(&wall)
            && line.chars.iter().all(|&c| c == wall || c == floor || is_passable(c))
    };
    let lines = &lines[span(&lines, is_row).ok_or(Error::Unrecognised)?];
    if let Some(line) = lines.iter().find(|line| line.is_prose()) {
        return Err(line.error(line.indent(), "there are words in the middle of the drawing"));
    }
    let left = lines.iter().map(Line::indent).min().unwrap_or(0);
    let columns = lines.iter().map(|line| line.chars.len() - left).max().unwrap_or(0);
    if !exact && (lines.len() < 2 || columns < 2) {
        return Err(Error::Unrecognised);
    }
    let pitch = if exact { 1 } else { tile_pitch(lines, left, wall) };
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
    if !exact {
        super::check_whole(&lines[lines.len() - 1], openings(&map))?;
    }
    marks.put_on(Puzzle::new(map))
}

/// `1, 0, 1` and `[1 0 1],` are rows of tiles too.
fn without_separators(line: Line) -> Line {
    let is_separator = |c: char| matches!(c, ' ' | ',' | ';' | '[' | ']' | '{' | '}' | '"');
    let is_value = |c: char| c == '0' || c == '1' || Mark::of(c).is_some();
    let spaced = line.chars.windows(2).all(|pair| is_separator(pair[0]) || is_separator(pair[1]));
    let has_both = line.chars.contains(&'0') || line.chars.contains(&'1');
    if spaced && has_both && line.chars.iter().all(|&c| is_separator(c) || is_value(c)) {
        let chars = line.chars.into_iter().filter(|&c| is_value(c)).collect();
        return Line { number: line.number, chars };
    }
    line
}

/// The wall character and the floor character.
fn alphabet(lines: &[Line]) -> Option<(char, char)> {
    let rows: Vec<&Line> = lines.iter().filter(|line| !line.is_prose()).collect();
    // For each character: how many lines it is in, and how often it appears.
    let mut counts: BTreeMap<char, (usize, usize, usize)> = BTreeMap::new();
    for line in &rows {
        for run in line.chars[line.indent()..].chunk_by(|a, b| a == b) {
            let (lines, times, last_line) = counts.entry(run[0]).or_default();
            *lines += usize::from(*last_line != line.number);
            (*times, *last_line) = (*times + run.len(), line.number);
        }
    }
    let mut ranked: Vec<_> = counts.into_iter().filter(|&(c, _)| c != '`').collect();
    ranked.sort_by_key(|&(c, (lines, times, _))| {
        std::cmp::Reverse((Mark::of(c).is_none() || lines > 2, lines, times))
    });
    let first = ranked.first()?.0;
    let second =
        ranked.get(1).map(|entry| entry.0).filter(|&c| Mark::of(c).is_none()).unwrap_or(' ');
    let on_border = |c: char| {
        let ends =
            rows.iter().flat_map(|line| [line.at(line.indent()), line.at(line.chars.len() - 1)]);
        ends.filter(|&end| end == c).count()
    };
    let rank = |c: char| {
        (!FLOORS.contains(&c), c == '#', on_border(c) * 2 > rows.len() * 3, c == '1', on_border(c))
    };
    let (wall, floor) = if rank(first) >= rank(second) { (first, second) } else { (second, first) };
    let drawable =
        !FLOORS.contains(&wall) && !wall.is_control() && wall != char::REPLACEMENT_CHARACTER;
    drawable.then_some((wall, floor))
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
    let doubled = every_pair(&|a, b| a == b) && !rows_doubled;
    let spaced = lines.len() > 2 && every_pair(&|_, b| !b);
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
