//! Prints thin-walled drawings, four columns and two lines to a cell.

use std::io::{self, Write};

use mazurka_maze::{Cell, Graph, Position, Puzzle, Side, Sides, Square, Table};

use super::{glyph, marks::labels};

/// The characters of one style.
pub(crate) struct Pen {
    post: fn(Sides) -> char,
    level: &'static str,
    upright: char,
    dot: char,
    /// Stairs down and up.
    stairs: [char; 2],
}

pub(crate) const BOX: Pen =
    Pen {
        post: glyph::with_arms, level: "───", upright: '│', dot: '•', stairs: ['▼', '▲']
    };
pub(crate) const PLUS: Pen =
    Pen { post: |_| '+', level: "---", upright: '|', dot: '*', stairs: ['v', '^'] };
pub(crate) const MOUSE: Pen = Pen { post: |_| 'o', ..PLUS };

/// What is printed for one cell.
#[derive(Clone, Copy)]
struct Print {
    open: Sides,
    trodden: Sides,
    label: char,
}

/// Prints a puzzle made of squares with no crossings, a layer at a time, with `path` as dots.
pub(crate) fn write(
    puzzle: &Puzzle,
    path: &[Cell],
    pen: &Pen,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (board, size) = (puzzle.board(), puzzle.board().size());
    let labels = labels(puzzle, path, b'.');
    let mut trodden = vec![Sides::NONE; labels.len()];
    for (from, to) in path.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]) {
        if let Some(side) = board.exit_to(from, to) {
            trodden[from as usize] = trodden[from as usize].with(side);
        }
    }
    let print = |at: Position| {
        let cell = board.cell_at(at).ok()?;
        let label =
            if labels[cell as usize] == b'.' { pen.dot } else { labels[cell as usize].into() };
        Some(Print { open: puzzle.open_sides(cell), trodden: trodden[cell as usize], label })
    };
    for z in 0..size.depth {
        if size.depth > 1 {
            writeln!(out, "{}Layer {}", if z > 0 { "\n" } else { "" }, z + 1)?;
        }
        // Each row has an absent cell at both ends.
        let mut above = vec![None; size.width as usize + 2];
        for y in 0..=size.height {
            let row: Vec<_> = [None]
                .into_iter()
                .chain((0..=size.width).map(|x| print(Position { x, y, z })))
                .collect();
            writeln!(out, "{}", posts(&above, &row, pen).trim_end())?;
            if y < size.height {
                writeln!(out, "{}", cells(&row, pen).trim_end())?;
            }
            above = row;
        }
    }
    Ok(())
}

/// Whether there is a wall between two cells, and if not, what to print in the doorway.
fn between(first: Option<Print>, side: Side, second: Option<Print>, pen: &Pen) -> (bool, char) {
    let either = |test: &dyn Fn(Print, Side) -> bool| {
        first.is_some_and(|cell| test(cell, side))
            || second.is_some_and(|cell| test(cell, side ^ 2))
    };
    (
        either(&|cell, side| !cell.open.contains(side)),
        if either(&|cell, side| cell.trodden.contains(side)) { pen.dot } else { ' ' },
    )
}

fn posts(above: &[Option<Print>], below: &[Option<Print>], pen: &Pen) -> String {
    let mut line = String::new();
    for (above, below) in above.windows(2).zip(below.windows(2)) {
        let (wall, doorway) = between(above[1], Square::SOUTH, below[1], pen);
        let arms = [
            between(above[0], Square::EAST, above[1], pen).0,
            wall,
            between(below[0], Square::EAST, below[1], pen).0,
            between(above[0], Square::SOUTH, below[0], pen).0,
        ];
        let arms = (0..4).filter(|&side| arms[usize::from(side)]).collect();
        line.push(if above.iter().chain(below).any(Option::is_some) {
            (pen.post)(arms)
        } else {
            ' '
        });
        if wall { line.push_str(pen.level) } else { line.extend([' ', doorway, ' ']) }
    }
    line
}

fn cells(row: &[Option<Print>], pen: &Pen) -> String {
    let mut line = String::new();
    for pair in row.windows(2) {
        let (wall, doorway) = between(pair[0], Square::EAST, pair[1], pen);
        line.push(if wall { pen.upright } else { doorway });
        line.extend(pair[1].map_or([' '; 3], |cell| {
            let stairs = |side, mark| if cell.open.contains(side) { mark } else { ' ' };
            [stairs(Table::DOWN, pen.stairs[0]), cell.label, stairs(Table::UP, pen.stairs[1])]
        }));
    }
    line
}
