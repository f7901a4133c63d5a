//! Draws a maze into its place on a page, with an arrow in and an arrow out.

use mazurka_draw::{Cap, Colour, Path, Picture};
use mazurka_maze::{Cell, Graph, Point, Puzzle};
use mazurka_views::{Ink, Look, Theme, plan};

use crate::{Error, layout::Area};

pub(crate) const BLACK: Colour = Colour::hex(0);
pub(crate) const GREY: Colour = Colour::hex(0x666666);

/// Printers ask for no thinner line than this, in points.
pub(crate) const THINNEST: f64 = 0.75;

/// A wall's share of a cell, and its most points.
pub(crate) const WALL: [f64; 2] = [0.1, 2.6];

/// The plan is drawn at this many units to a cell, so that its whole numbers are fine enough.
const PLAN_CELL: f64 = 1000.0;

/// The room that is kept for an arrow, above a maze and below it.
pub(crate) fn arrow_room(area: Area) -> f64 {
    (area.height / 26.0).clamp(9.0, 22.0)
}

/// The room for the maze itself.
pub(crate) fn room(area: Area) -> [f64; 2] {
    [area.width - WALL[1], area.height - 2.0 * arrow_room(area)]
}

/// The top left and the bottom right of a maze's cells. A shape does not reach those of its grid.
pub(crate) fn bounds(puzzle: &Puzzle) -> [Point; 2] {
    let board = puzzle.board();
    let faces = (0..board.cell_count()).map(|cell| board.face(cell));
    let points = faces.flat_map(|face| {
        face.sides().flat_map(move |side| [face.side(side).from, face.side(side).middle()])
    });
    points.fold([[f64::MAX; 2], [f64::MIN; 2]], |[low, high], point| {
        [
            [0, 1].map(|axis| low[axis].min(point[axis])),
            [0, 1].map(|axis| high[axis].max(point[axis])),
        ]
    })
}

/// The points to a cell at which a maze of these bounds fills `area`.
pub(crate) fn pitch([low, high]: [Point; 2], area: Area) -> f64 {
    let room = room(area);
    (room[0] / (high[0] - low[0])).min(room[1] / (high[1] - low[1]))
}

pub(crate) fn wall(pitch: f64) -> f64 {
    (WALL[0] * pitch).clamp(THINNEST + 0.02, WALL[1])
}

/// The puzzle has a gap at its start, and one at its goal.
pub(crate) fn draw(
    puzzle: &Puzzle,
    path: &[Cell],
    area: Area,
    page: &mut Picture,
) -> Result<(), Error> {
    let (board, [low, high]) = (puzzle.board(), bounds(puzzle));
    let pitch = pitch([low, high], area);
    let centre = [area.middle(), area.top + area.height / 2.0];
    let place = |point: Point| {
        [0, 1].map(|axis| centre[axis] + (point[axis] - (low[axis] + high[axis]) / 2.0) * pitch)
    };

    let mut look = Look::from(Theme::Print).cell(Some(PLAN_CELL as u32)).wall(wall(pitch) / pitch);
    let mut unmarked = puzzle.clone();
    if !path.is_empty() {
        // In a small drawing, a path only stands out against walls that are paler than it.
        look.set_colour(Ink::Wall, Colour::hex(0x999999));
        look.set_colour(Ink::Path, BLACK);
    }
    unmarked.set_starts(Vec::new()).and(unmarked.set_goals(Vec::new()))?;
    let drawing = plan(&unmarked, path, &look)?;
    let corner = [0, 1].map(|axis| (board.extent()[axis] - drawing.size()[axis] / PLAN_CELL) / 2.0);
    page.inset(&drawing, place(corner), pitch / PLAN_CELL);

    let length = arrow_room(area) * 0.8;
    for &(cell, side) in puzzle.gaps() {
        let [x, y] = place(board.face(cell).side(side).middle());
        let [_, from] = place(board.face(cell).side(side).from);
        let [_, to] = place(board.face(cell).side(side).to);
        let clear = 0.2 * length;
        let tip = if puzzle.starts().contains(&cell) {
            y.min((from + to) / 2.0) - clear
        } else {
            y + clear + length
        };
        arrow([x, tip], length, page);
    }
    Ok(())
}

/// It points down.
fn arrow([x, y]: Point, length: f64, page: &mut Picture) {
    let (mut shaft, mut head) = (Path::default(), Path::default());
    shaft.move_to([x, y - length]);
    shaft.line_to([x, y - 0.4 * length]);
    head.polygon([
        [x, y],
        [x - 0.3 * length, y - 0.5 * length],
        [x + 0.3 * length, y - 0.5 * length],
    ]);
    page.stroke(shaft, BLACK, length / 6.0, Cap::Flat);
    page.fill(head, BLACK);
}
