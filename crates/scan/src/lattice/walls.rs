//! Reading a lattice's walls, and refusing it if the pixels are anything but walls and floors.

use mazurka_maze::{Puzzle, Square};

use super::{Lattice, Refusal, axis::Axis};
use crate::{
    mask::Mask,
    rect::{Rect, Span},
};

/// Marks and letters may be in this many cells, or in one in a hundred.
const MOST_BLOTS: u32 = 6;

pub(super) fn read(mask: &Mask, lattice: &Lattice) -> Result<Puzzle, Refusal> {
    let Lattice { x: columns, y: rows } = lattice;
    let grid = Square::new(columns.cells(), rows.cells()).map_err(|_| "it has too many cells")?;
    let mut clear = true;
    let puzzle = Puzzle::from_walls(grid, |x, y, side| {
        if !clear {
            return true;
        }
        let line = u32::from(side == Square::EAST || side == Square::SOUTH);
        let wall = if side == Square::EAST || side == Square::WEST {
            is_wall(columns, x + line, rows, y, |across, along| mask.at(across, along))
        } else {
            is_wall(rows, y + line, columns, x, |across, along| mask.at(along, across))
        };
        clear = wall.is_some();
        wall.unwrap_or(true)
    });
    if !clear {
        return Err("some of its walls are neither whole nor absent");
    } else if !floors_are_clear(mask, lattice) {
        return Err("it has ink between the lines");
    }
    Ok(puzzle)
}

/// The room of a cell, less what blur and rounded corners can reach.
fn core(axis: &Axis, cell: u32) -> Span {
    let room = axis.room(cell);
    room.inset(1 + room.len() / 8)
}

/// Whether a wall stands on one `line` of `across` beside one `cell` of `along`, if that is plain.
fn is_wall(
    across: &Axis,
    line: u32,
    along: &Axis,
    cell: u32,
    ink: impl Fn(u32, u32) -> bool,
) -> Option<bool> {
    let (band, length) = (across.line(line), core(along, cell));
    let percent = |band: Span| {
        let inked = length.iter().filter(|&at| band.iter().any(|across| ink(across, at))).count();
        inked as u32 * 100 / length.len()
    };
    // An arrow may run through a gap.
    let is_outer = (line == 0 || line == across.cells()) && along.cells() > 2;
    if percent(band.inset(band.len() / 4)) >= 85 {
        Some(true)
    } else {
        (percent(band) <= if is_outer { 65 } else { 15 }).then_some(false)
    }
}

fn floors_are_clear(mask: &Mask, Lattice { x: columns, y: rows }: &Lattice) -> bool {
    let cells = columns.cells() * rows.cells();
    let mut blots = 0;
    for (x, y) in Rect::sized(columns.cells(), rows.cells()).points() {
        let floor = Rect { x: core(columns, x), y: core(rows, y) };
        let ink = floor.points().filter(|&(x, y)| mask.at(x, y)).count() as u64;
        if ink * 30 > floor.area() {
            blots += 1;
            let room = Rect { x: columns.room(x), y: rows.room(y) };
            if blots > MOST_BLOTS.max(cells / 100) || !is_a_mark(mask, room, cells) {
                return false;
            }
        }
    }
    true
}

/// Whether the ink in `room` is a simple shape that leaves a way past it.
fn is_a_mark(mask: &Mask, room: Rect, cells: u32) -> bool {
    let Rect { x, y } = room;
    let (middle_x, middle_y) = room.middle();
    let slant =
        |at: u32| (u64::from(at - x.start) * u64::from(y.len()) / u64::from(x.len())) as u32;
    let blocks = x.iter().all(|at| mask.at(at, middle_y))
        || y.iter().all(|at| mask.at(middle_x, at))
        || x.iter().all(|at| mask.at(at, y.start + slant(at)))
        || x.iter().all(|at| mask.at(at, y.end - 1 - slant(at)));
    // In a few large cells, a whole drawing could pass for a mark.
    let is_simple = || {
        let core = room.inset(1 + room.short_side() / 16);
        mask.rim_share(core) == 0.0 && core.y.iter().all(|y| mask.runs_in(core.x, y).count() <= 2)
    };
    !blocks && (cells > 16 || is_simple())
}

/// Whether there are walls a cell beyond the outer wall, within `reach`, as there are if the maze
/// is not a rectangle.
pub(super) fn carry_on(mask: &Mask, Lattice { x, y }: &Lattice, reach: Rect) -> bool {
    let beyond = |across: &Axis, reach: Span, along: &Axis, ink: &dyn Fn(u32, u32) -> bool| {
        let [first, last] = [0, across.cells()].map(|line| across.line(line).centre());
        let lines = [first - across.pitch(), last + across.pitch()];
        let mut lines = lines.into_iter().filter(|&at| at >= 0.0 && reach.contains(at as u32));
        lines.any(|line| {
            (0..along.cells()).any(|cell| {
                let from_post_to_post = along.line(cell).middle()..along.line(cell + 1).middle();
                from_post_to_post.into_iter().all(|at| ink(line as u32, at))
            }) && !across.extent.contains(line as u32)
        })
    };
    beyond(x, reach.x, y, &|x, y| mask.at(x, y)) || beyond(y, reach.y, x, &|y, x| mask.at(x, y))
}
