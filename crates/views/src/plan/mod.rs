//! A maze as a still picture.

mod pen;
mod walls;

use mazurka_draw::{Cap, Path, Picture};
use mazurka_maze::{Board, Cell, Graph, Puzzle};
use pen::{Pen, Scale};

use crate::{Error, Ink, Look};

/// The most cells or tiles in a picture or a film.
pub const MAX_CELLS_DRAWN: u64 = 25_000_000;

/// Without a chosen cell size, a picture is kept to about this many pixels a side.
const USUAL_SIDE: f64 = 4096.0;

/// Draws `puzzle` with its marks, and `path` if it is not empty.
pub fn plan(puzzle: &Puzzle, path: &[Cell], look: &Look) -> Result<Picture, Error> {
    let board = puzzle.board();
    let cells = u64::from(board.cell_count());
    if cells > MAX_CELLS_DRAWN {
        return Err(Error::TooManyCells { cells, max: MAX_CELLS_DRAWN, what: "a picture" });
    }
    let tiles = matches!(board, Board::Tiles(_));
    let [across, down] = board.extent();
    let (least, usual) = if tiles { (1, 10) } else { (2, 20) };
    let cell =
        look.cell_size(least, usual, |cell| across.max(down) * f64::from(cell) <= USUAL_SIDE)?;
    let (wall, cell) = if tiles {
        (0.0, f64::from(cell))
    } else {
        (f64::from(look.wall_pixels(cell)), f64::from(cell))
    };
    // Half a wall's thickness puts both of its faces on pixel boundaries.
    let scale = Scale { cell, margin: if tiles { 0.0 } else { cell + wall / 2.0 } };
    let side = |cells: f64| (cells * cell + 2.0 * scale.margin).ceil();
    let mut picture = Picture::new(side(across), side(down), look.colour(Ink::Background));

    match board {
        Board::Tiles(map) => picture.fill(walls::blocks(map, scale), look.colour(Ink::Wall)),
        _ => picture.stroke(walls::lines(puzzle, scale), look.colour(Ink::Wall), wall, Cap::Square),
    }
    let room = cell - wall;
    let path_width = room - 2.0 * (room * 0.33).floor();
    picture.stroke(route(board, path, scale), look.colour(Ink::Path), path_width, Cap::Round);
    draw_marks(puzzle, scale, (room * 0.36).max(0.5), look, &mut picture);
    Ok(picture)
}

fn route(board: &Board, path: &[Cell], scale: Scale) -> Path {
    let mut pen = Pen::new(scale);
    for pair in path.windows(2).filter(|pair| board.is_floor(pair[0])) {
        let Some(side) = board.exit_to(pair[0], pair[1]) else { continue };
        let leaving = board.face(pair[0]).spoke(side);
        let entering = board.face(pair[1]).spoke(board.facing(pair[0], side));
        leaving
            .into_iter()
            .chain(entering.map(|spoke| spoke.reversed()))
            .for_each(|way| pen.draw(way));
    }
    pen.finish()
}

/// Starts are discs and goals are squares, so that they differ in grey too.
fn draw_marks(puzzle: &Puzzle, scale: Scale, radius: f64, look: &Look, picture: &mut Picture) {
    let centre = |cell: &Cell| scale.place(puzzle.board().face(*cell).centre());
    let (mut starts, mut goals) = (Path::default(), Path::default());
    let half = (radius * 0.9).max(0.5);
    for [x, y] in puzzle.goals().iter().map(centre) {
        goals.polygon([
            [x - half, y - half],
            [x + half, y - half],
            [x + half, y + half],
            [x - half, y + half],
        ]);
    }
    puzzle.starts().iter().for_each(|cell| starts.circle(centre(cell), radius));
    picture.fill(goals, look.colour(Ink::Goal));
    picture.fill(starts, look.colour(Ink::Start));
}
