//! Prints thin-walled drawings, four columns and two lines to a cell.

use std::io::Write;

use mazurka_maze::{Cell, Graph, Puzzle, Sides, Square};

use super::{glyph, marks::labels};

/// The characters of one style.
pub(crate) struct Pen {
    post: fn(Sides) -> char,
    level: &'static str,
    upright: char,
    dot: char,
}

pub(crate) const BOX: Pen =
    Pen { post: glyph::with_arms, level: "───", upright: '│', dot: '•' };
pub(crate) const PLUS: Pen = Pen { post: |_| '+', level: "---", upright: '|', dot: '*' };
pub(crate) const MOUSE: Pen = Pen { post: |_| 'o', ..PLUS };

/// Prints a puzzle on the square grid, with `path` as dots.
pub(crate) fn write(
    puzzle: &Puzzle,
    path: &[Cell],
    pen: &Pen,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let board = puzzle.board();
    let (width, height) = (board.size().width, board.size().height);
    let labels = labels(puzzle, path, b'.');
    let mut trodden = vec![Sides::NONE; labels.len()];
    for pair in path.windows(2) {
        let (first, second) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        if let Some(side) = board.exit_to(second, first) {
            trodden[second as usize] = trodden[second as usize].with(side);
        }
    }
    let wall = |x: u32, y: u32, side| {
        x < width && y < height && !puzzle.open_sides(y * width + x).contains(side)
    };
    // The walls that leave the post at x,y to the right and downward.
    let level =
        |x, y| if y < height { wall(x, y, Square::NORTH) } else { wall(x, y - 1, Square::SOUTH) };
    let upright =
        |x, y| if x < width { wall(x, y, Square::WEST) } else { wall(x - 1, y, Square::EAST) };
    let dot = |x: u32, y: u32, side| {
        let crossed = x < width && y < height && trodden[(y * width + x) as usize].contains(side);
        if crossed { pen.dot } else { ' ' }
    };
    let mut line = String::new();
    for y in 0..=height {
        for x in 0..=width {
            let arms =
                [y > 0 && upright(x, y - 1), level(x, y), upright(x, y), x > 0 && level(x - 1, y)];
            line.push((pen.post)((0..4).filter(|&side| arms[usize::from(side)]).collect()));
            if level(x, y) {
                line.push_str(pen.level);
            } else if x < width {
                line.extend([' ', dot(x, y, Square::NORTH), ' ']);
            }
        }
        line.push('\n');
        if y < height {
            for x in 0..=width {
                line.push(if upright(x, y) { pen.upright } else { dot(x, y, Square::WEST) });
                if x < width {
                    let label = labels[(y * width + x) as usize];
                    line.extend([' ', if label == b'.' { pen.dot } else { label.into() }, ' ']);
                }
            }
            line.push('\n');
        }
        out.write_all(line.as_bytes())?;
        line.clear();
    }
    Ok(())
}
