//! The characters that mark starts, goals and paths in a drawing.

use mazurka_maze::{Cell, Graph, Puzzle, Side, Square};

use crate::Error;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Start,
    Goal,
}

impl Mark {
    pub fn of(c: char) -> Option<Self> {
        match c {
            'S' | 's' | 'A' => Some(Self::Start),
            'G' | 'g' | 'E' | 'e' | 'F' | 'B' => Some(Self::Goal),
            _ => None,
        }
    }

    /// The mark that `c` makes in a gap on the outer `side`: an arrow in is a start.
    pub fn in_gap(c: char, side: Side) -> Option<Self> {
        match heading(c) {
            Some(heading) if heading == side => Some(Self::Goal),
            Some(heading) if heading == side ^ 2 => Some(Self::Start),
            _ => Self::of(c),
        }
    }
}

fn heading(c: char) -> Option<Side> {
    match c {
        '^' | '↑' | '⇧' | '⇑' | '▲' => Some(Square::NORTH),
        '>' | '→' | '⇨' | '⇒' | '▶' | '►' => Some(Square::EAST),
        'v' | 'V' | '↓' | '⇩' | '⇓' | '▼' => Some(Square::SOUTH),
        '<' | '←' | '⇦' | '⇐' | '◀' | '◄' => Some(Square::WEST),
        _ => None,
    }
}

/// Whether `c` can stand in a passage: a space, a mark, an arrow or a path's dot.
pub(crate) fn is_passable(c: char) -> bool {
    matches!(c, ' ' | '.' | '*' | '·' | '•') || Mark::of(c).is_some() || heading(c).is_some()
}

/// The marks found so far.
#[derive(Default)]
pub(super) struct Marks {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

impl Marks {
    pub fn add(&mut self, mark: Option<Mark>, cell: Cell) {
        let list = match mark {
            Some(Mark::Start) => &mut self.starts,
            Some(Mark::Goal) => &mut self.goals,
            None => return,
        };
        if list.last() != Some(&cell) {
            list.push(cell);
        }
    }

    pub fn put_on(self, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
        puzzle.set_starts(self.starts)?;
        puzzle.set_goals(self.goals)?;
        Ok(puzzle)
    }
}

/// What to print in each cell: `S`, `G`, `dot` along the path, or a space.
pub(super) fn labels(puzzle: &Puzzle, path: &[Cell], dot: u8) -> Vec<u8> {
    let mut labels = vec![b' '; puzzle.board().cell_count() as usize];
    for (cells, label) in [(path, dot), (puzzle.goals(), b'G'), (puzzle.starts(), b'S')] {
        for &cell in cells {
            if let Some(slot) = labels.get_mut(cell as usize) {
                *slot = label;
            }
        }
    }
    labels
}

/// The columns of the marks in a line that has nothing else, such as one above an entrance.
pub(super) fn alone_in(line: &crate::sheet::Line) -> impl Iterator<Item = usize> {
    let is_bare =
        line.chars.iter().all(|&c| is_passable(c)) && line.columns(|c| c != ' ').count() <= 2;
    line.columns(move |c| is_bare && c != ' ')
}
