//! Reading a lattice's walls, and refusing it if the pixels are anything but walls and floors.

use mazurka_maze::{Puzzle, Square};

use super::{FEW_CELLS, Lattice, Refusal, axis::Axis};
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
    // With so few cells, a whole doorway could hide in the allowance.
    room.inset(1 + if axis.cells() > 2 { room.len() / 8 } else { room.len() / 24 })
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
    if percent(band.inset(band.len() / 4)) >= 85 {
        return Some(true);
    }
    let is_open = if line != 0 && line != across.cells() {
        // A thin wall may lie just beside its line.
        percent(band) <= 15 && percent(band.grown(1)) < 85
    } else {
        // An arrow may run through a gap.
        percent(band) <= if along.cells() > 2 { 65 } else { 15 }
    };
    is_open.then_some(false)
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
            let ink = room.points().filter(|&(x, y)| mask.at(x, y)).count() as u64;
            if blots > MOST_BLOTS.max(cells / 100)
                || ink * 5 > room.area() * 3
                || !is_a_mark(mask, room, cells)
            {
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
        let inner = room.inset(u32::from(room.short_side() >= 12));
        let stands_free = mask.rim_share(inner) <= if room.short_side() < 8 { 0.4 } else { 0.0 };
        // A dot is solid and a letter is slight. Passages taken for ink are neither.
        let ink = inner.points().filter(|&(x, y)| mask.at(x, y)).count() as u64;
        let most_runs = if ink * 4 <= inner.area() { 2 } else { 1 };
        let column_runs =
            |x| inner.y.iter().filter(|&y| mask.at(x, y) && !mask.at(x, y + 1)).count();
        stands_free
            && inner.y.iter().all(|y| mask.runs_in(inner.x, y).count() <= most_runs)
            && inner.x.iter().all(|x| column_runs(x) < 2 * most_runs)
    };
    !blocks && (cells >= FEW_CELLS || is_simple())
}

/// Whether every floor is bare, and every wall all ink or all paper.
pub(super) fn are_exact(mask: &Mask, Lattice { x: columns, y: rows }: &Lattice) -> bool {
    let is_all = |x: Span, y: Span, ink: bool| y.iter().all(|y| !mask.row(x, y).contains(&!ink));
    let is_even = |x: Span, y: Span| is_all(x, y, mask.at(x.start, y.start));
    Rect::sized(columns.cells(), rows.cells()).points().all(|(x, y)| {
        is_all(columns.room(x), rows.room(y), false)
            && [x, x + 1].into_iter().all(|line| is_even(columns.line(line), rows.room(y)))
            && [y, y + 1].into_iter().all(|line| is_even(columns.room(x), rows.line(line)))
    })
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
