//! Mazes drawn in text. The style is told from the characters; titles and indents are passed over.

mod alphabet;
pub(crate) mod blocks;
mod boxes;
mod glyph;
mod lattice;
mod marks;
mod posts;
pub(crate) mod print;
pub(crate) mod spelling;
mod underscores;

pub(crate) use marks::is_passable;
use mazurka_maze::Puzzle;

use crate::{
    Error, Format,
    sheet::{self, Line},
};

/// Reads a drawing in the style `from`, or else in whichever it looks like.
pub(crate) fn read(text: &str, from: Option<Format>) -> Result<(Puzzle, Format), Error> {
    let mut lines = sheet::lines(text);
    let mut post = posts::post_char(&lines);
    let lacks_posts = |line: &Line| line.chars.contains(&'|') && line.chars.contains(&'-');
    if from != Some(Format::Blocks) && (post.is_none() || lines.iter().any(lacks_posts)) {
        post = spelling::add_posts(&mut lines).map(|()| '+').or(post);
    }
    if post.is_none()
        && matches!(from, None | Some(Format::Text))
        && underscores::is_drawing(&lines)
    {
        return Ok((underscores::read(&lines)?, Format::Text));
    }
    let format = from.unwrap_or_else(|| match post {
        Some('o' | 'O') => Format::Mouse,
        Some(_) => Format::Text,
        None if lines
            .iter()
            .filter(|line| boxes::is_row(line) && line.columns(boxes::is_glyph).count() > 0)
            .count()
            > 1 =>
        {
            Format::Box
        }
        None => Format::Blocks,
    });
    let puzzle = match format {
        Format::Box => boxes::find(&lines)?.read()?,
        Format::Blocks => blocks::read(lines, from.is_some())?,
        _ => {
            let no_posts =
                || Error::Invalid("it has no row of posts, such as +---+ or o---o".into());
            posts::find(&lines, post.ok_or_else(no_posts)?)?.read()?
        }
    };
    Ok((puzzle, format))
}

/// A drawing that is closed on three sides and full of holes along the bottom has lost its end.
fn check_whole(last_line: &Line, [top, right, bottom, left]: [usize; 4]) -> Result<(), Error> {
    let elsewhere = top + right + left;
    if elsewhere <= 2 && bottom > 2.max(2 * elsewhere) {
        let problem = format!("the drawing looks cut short: its bottom wall has {bottom} holes");
        return Err(last_line.error(0, problem));
    }
    Ok(())
}

/// How many gaps each side of a square maze's outer wall has.
fn gaps_by_side(puzzle: &Puzzle) -> [usize; 4] {
    [0, 1, 2, 3].map(|side| puzzle.gaps().iter().filter(|gap| gap.1 == side).count())
}
