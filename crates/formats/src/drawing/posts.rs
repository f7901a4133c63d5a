//! Finds the lattice in `+---+` and `o---o` drawings, at any pitch.

use std::collections::BTreeMap;

use super::{
    lattice::{Lattice, is_bar, is_dash},
    marks::is_passable,
    titles,
};
use crate::{
    Error,
    sheet::{Line, span},
};

const POSTS: [char; 5] = ['+', 'o', 'O', '.', ':'];

/// The character that a drawing uses for its posts, if `lines` hold such a drawing.
pub(super) fn post_char(lines: &[Line]) -> Option<char> {
    let top = lines.iter().find(|line| {
        line.chars.windows(2).any(|pair| POSTS.contains(&pair[0]) && is_dash(pair[1]))
            && line.columns(|c| POSTS.contains(&c)).count() >= 2
            && is_wall_row(line, &POSTS)
    });
    top.or_else(|| bare_posts(lines))?.chars.iter().copied().find(|c| POSTS.contains(c))
}

/// A maze that is open from top to bottom has no dash at all, only rows of `+   +   +`.
fn bare_posts(lines: &[Line]) -> Option<&Line> {
    let is_bare = |line: &&Line| match &line.chars[line.indent()..] {
        [post @ ('+' | 'o'), rest @ ..] => {
            !rest.is_empty() && rest.chunks(4).all(|it| it == [' ', ' ', ' ', *post])
        }
        _ => false,
    };
    // A block maze with `+` or `o` for its walls has such rows too.
    let is_solid = |line: &Line| {
        line.chars
            .windows(2)
            .any(|pair| pair == ['+', '+'] || pair == ['o', 'o'] && !line.is_prose())
    };
    lines.iter().find(is_bare).filter(|_| !lines.iter().any(is_solid))
}

fn is_wall_row(line: &Line, posts: &[char]) -> bool {
    line.chars.iter().all(|&c| posts.contains(&c) || is_dash(c) || is_passable(c))
        && line.chars.iter().any(|c| posts.contains(c))
}

pub(super) fn find(lines: &[Line], post: char) -> Result<Lattice<'_>, Error> {
    let posts: &[char] = if post == '+' { &['+'] } else { &POSTS[1..] };
    let is_post = |c: char| posts.contains(&c) && (c != '.' || !post.is_alphabetic());
    let has_posts = |line: &Line| {
        let walls = line.columns(|c| is_post(c) || is_dash(c) || c == ' ').count();
        is_post(line.at(line.indent()))
            && walls * 2 > line.chars.len()
            && line.columns(is_post).count() > 1
            || is_wall_row(line, posts) && line.columns(is_post).count() > 0
    };
    let drawing = span(lines, has_posts).ok_or(Error::Unrecognised)?;
    let is_cell_row = |line: &&Line| {
        let bars = line.columns(is_bar).count();
        is_bar(line.at(line.indent())) && bars > 1
            || line.chars.contains(&'|')
                && bars + line.columns(is_passable).count() == line.chars.len()
    };
    if let Some(line) = lines.get(drawing.end).filter(is_cell_row) {
        return Err(line.error(0, "the drawing is cut short: no wall follows this row"));
    }
    if let Some(line) = lines[..drawing.start].last().filter(is_cell_row) {
        return Err(line.error(0, "the drawing has no top wall above this row"));
    }
    titles::check(lines, &drawing, |c| c == post || c == '|', is_dash)?;
    let outside = [lines[..drawing.start].last(), lines.get(drawing.end)];
    let lines = &lines[drawing];
    let rows: Vec<usize> = (0..lines.len())
        .filter(|&row| {
            has_posts(&lines[row])
                || lines[row].chars.windows(2).any(|pair| is_post(pair[0]) && is_dash(pair[1]))
        })
        .collect();
    check_row_spacing(lines, &rows)?;

    let post_columns = |row: &usize| lines[*row].columns(is_post).collect::<Vec<_>>();
    let gaps = rows.iter().map(post_columns).flat_map(|columns| {
        (1..columns.len()).map(move |index| columns[index] - columns[index - 1])
    });
    let pitch = usual_gap(gaps).filter(|&pitch| pitch > 1).ok_or(Error::Unrecognised)?;
    let indents = tally(rows.iter().map(|&row| lines[row].indent()));
    let usual = commonest(&indents).map_or(0, |found| found.0);
    // A cell that juts out of a mask has a row of posts above it and another below.
    let juts = |&(&indent, &rows): &(&usize, &usize)| {
        indent < usual && rows > 1 && (usual - indent).is_multiple_of(pitch)
    };
    let left = indents.iter().find(juts).map_or(usual, |found| *found.0);

    let mut ends = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_post_row = rows.binary_search(&index).is_ok();
        let mut end = left;
        for column in line.columns(|c| {
            c == '|' || is_post_row && is_post(c) && c != '.' || is_post_row && c == post
        }) {
            if column < left || !(column - left).is_multiple_of(pitch) {
                let found = line.at(column);
                let problem = format!(
                    "broken lattice: {found:?} is out of line; posts stand every {pitch} columns from column {}",
                    left + 1
                );
                return Err(line.error(column, problem));
            }
            end = column;
        }
        ends.push((end, index));
    }
    ends.sort_unstable();
    let [.., (next_longest, _), (right, longest)] = ends[..] else {
        return Err(Error::Unrecognised);
    };
    if next_longest < right && rows.len() > 2 {
        return Err(
            lines[longest].error(right, "broken lattice: this line is longer than all the others")
        );
    }
    let is_short = |line: &&Line| line.chars.len() + pitch <= right || line.indent() > left + pitch;
    let mut short = rows.iter().map(|&row| &lines[row]).filter(is_short);
    let ragged = short.next().filter(|_| short.next().is_some()).map(|line| {
        line.error(line.indent(), "broken lattice: this row of posts is narrower than the maze")
    });
    let width = (right - left) / pitch;
    Ok(Lattice { lines, rows, outside, left, pitch, width, compact: false, ragged })
}

/// Rows of posts must be evenly spaced, though a row of cells with no walls may be a blank line.
fn check_row_spacing(lines: &[Line], rows: &[usize]) -> Result<(), Error> {
    let spacings = rows.windows(2).map(|pair| pair[1] - pair[0]);
    let Some((usual, _)) = commonest(&tally(spacings)) else {
        return Err(lines[0].error(0, "the drawing is cut short: it has only one row of posts"));
    };
    for pair in rows.windows(2) {
        let (above, below, spacing) = (&lines[pair[0]], &lines[pair[1]], pair[1] - pair[0]);
        if spacing == 1 && below.number == above.number + 1 {
            return Err(below.error(0, "broken lattice: a row of cells is missing above this line"));
        }
        if spacing > 1 && usual > 1 && spacing != usual {
            let problem = format!("broken lattice: posts should come every {usual} lines");
            return Err(lines[pair[0] + usual.min(spacing)].error(0, problem));
        }
    }
    Ok(())
}

/// The distance between neighbouring posts. Some styles leave posts out of straight walls.
fn usual_gap(gaps: impl Iterator<Item = usize>) -> Option<usize> {
    let counts = tally(gaps);
    let (usual, times) = commonest(&counts)?;
    counts
        .iter()
        .find(|&(&gap, &count)| gap > 1 && usual % gap == 0 && count * 3 >= times)
        .map(|(&gap, _)| gap)
}

fn tally(values: impl Iterator<Item = usize>) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The smallest of the values seen most often, and how often.
fn commonest(counts: &BTreeMap<usize, usize>) -> Option<(usize, usize)> {
    counts.iter().rev().max_by_key(|entry| entry.1).map(|(&value, &count)| (value, count))
}
