//! Checks that the lines passed over above and below a drawing are not part of it.

use std::ops::Range;

use super::marks::is_passable;
use crate::{Error, sheet::Line};

/// A row this long may have a stray character or two, and still be plainly a row.
const LONG_ROW: usize = 5;

/// Refuses a line next to `drawing` that looks like one of its rows, with something added or
/// mistyped. Rows are made of `is_wall` and `is_filling` characters, and of marks.
pub(super) fn check(
    lines: &[Line],
    drawing: &Range<usize>,
    is_wall: impl Fn(char) -> bool,
    is_filling: impl Fn(char) -> bool,
) -> Result<(), Error> {
    let length = |line: &Line| line.chars.len() - line.indent();
    let width = lines[drawing.clone()].iter().map(length).max().unwrap_or(0);
    let is_drawn = |c: char| is_wall(c) || c != ' ' && is_filling(c);
    let is_stray = |c: char| !is_wall(c) && !is_filling(c) && !is_passable(c);
    let has_walls = |chars: &[char]| chars.iter().filter(|&&c| is_wall(c)).count() > 1;
    let is_most_of_a_row = |part: &[char]| {
        let first = part.iter().position(|&c| is_drawn(c)).unwrap_or(0);
        let end = part.iter().rposition(|&c| is_drawn(c)).map_or(0, |last| last + 1);
        has_walls(part) && end - first >= (width * 3 / 4).max(width.min(LONG_ROW))
    };
    for line in lines[..drawing.start].last().into_iter().chain(lines.get(drawing.end)) {
        let Some(column) = line.columns(is_stray).next() else { continue };
        let is_mistyped = width >= LONG_ROW
            && length(line) == width
            && has_walls(&line.chars)
            && line.columns(is_stray).count() <= (width / LONG_ROW).min(2);
        if is_mistyped || line.chars.split(|&c| is_stray(c)).any(is_most_of_a_row) {
            let found = line.at(column);
            let problem = format!(
                "this line looks like a row of the maze, but for the {found:?}; mend it, or remove it if it is a title"
            );
            return Err(line.error(column, problem));
        }
    }
    Ok(())
}

/// Removes a line such as `11 9` that gives the size of the rows below it, since its digits could
/// pass for walls.
pub(super) fn drop_size(lines: &mut Vec<Line>) {
    let is_size = |index: usize| {
        let text: String = lines[index].chars.iter().collect();
        let numbers = text.split([' ', ',', 'x']).filter(|it| !it.is_empty()).map(str::parse);
        let numbers: Result<Vec<usize>, _> = numbers.collect();
        let (Ok(&[a, b]), Some(top)) = (numbers.as_deref(), lines.get(index + 1)) else {
            return false;
        };
        let length = top.chars.len() - top.indent();
        let rows = lines[index + 1..].iter().take_while(|it| it.chars.len() == top.chars.len());
        let (height, tiles) = (rows.count(), top.columns(char::is_alphanumeric).count());
        [length, tiles].iter().any(|&width| [(width, height), (height, width)].contains(&(a, b)))
            && height > 2
    };
    if let Some(index) = (0..lines.len().min(3)).find(|&index| is_size(index)) {
        lines.remove(index);
    }
}
