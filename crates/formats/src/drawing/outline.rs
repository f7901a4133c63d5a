//! Finds the outline of a masked maze in a thin-walled drawing, so that no path leaves it.

use mazurka_maze::{Cell, Graph, Grid, Maze, Position, Puzzle, Table, Tiling};

use crate::Error;

/// Unmarked cells that can reach each other.
#[derive(Default)]
struct Region {
    cells: Vec<Cell>,
    /// Whether a wall stands between two of its own cells.
    has_walls: bool,
    /// The marked cell behind each passage that leaves it.
    doors: Vec<Cell>,
}

/// `square` without the cells that are outside its mask, or `None` if it shows no mask. The outside
/// is where posts are missing, as `lacks_post` says of a cell, and no walls stand.
pub(super) fn masked(
    square: &Puzzle,
    lacks_post: impl Fn(Cell) -> bool,
) -> Result<Option<Puzzle>, Error> {
    let board = square.board();
    if !(0..board.cell_count()).any(&lacks_post) {
        return Ok(None);
    }
    let (mut is_absent, mut is_masked) = (vec![false; board.cell_count() as usize], false);
    for mut region in regions(square).into_iter().filter(|region| !region.has_walls) {
        let is_blank = region.cells.iter().any(|&cell| lacks_post(cell));
        // A mark with two ways into a region stands in a room, not beside an entrance.
        region.doors.sort_unstable();
        let is_room = region.doors.windows(2).any(|pair| pair[0] == pair[1]);
        is_masked |= is_blank && !is_room;
        if is_blank && !is_room || region.doors.is_empty() {
            region.cells.iter().for_each(|&cell| is_absent[cell as usize] = true);
        }
    }
    if !is_masked || !is_absent.contains(&false) {
        return Ok(None);
    }
    without(square, &is_absent).map(Some)
}

fn regions(square: &Puzzle) -> Vec<Region> {
    const UNSEEN: u32 = u32::MAX;
    const MARKED: u32 = u32::MAX - 1;
    let board = square.board();
    let (mut regions, mut labels) = (Vec::new(), vec![UNSEEN; board.cell_count() as usize]);
    square.starts().iter().chain(square.goals()).for_each(|&cell| labels[cell as usize] = MARKED);
    for first in 0..board.cell_count() {
        if labels[first as usize] != UNSEEN {
            continue;
        }
        let (mut region, mut stack) = (Region::default(), vec![first]);
        labels[first as usize] = first;
        while let Some(cell) = stack.pop() {
            region.cells.push(cell);
            for side in board.sides(cell) {
                let next = board.neighbour(cell, side);
                match (board.exits(cell).contains(side), labels[next as usize]) {
                    (false, label) => region.has_walls |= label == first,
                    (true, MARKED) => region.doors.push(next),
                    (true, UNSEEN) => {
                        labels[next as usize] = first;
                        stack.push(next);
                    }
                    (true, _) => {}
                }
            }
        }
        regions.push(region);
    }
    regions
}

fn without(square: &Puzzle, is_absent: &[bool]) -> Result<Puzzle, Error> {
    let size = square.board().size();
    let source = |at: Position| at.y * size.width + at.x;
    let table = Table::masked(Tiling::Square, size, |at| !is_absent[source(at) as usize])?;
    let cell_of = |&cell: &Cell| table.cell_at(square.board().position(cell));
    let [starts, goals] =
        [square.starts(), square.goals()].map(|marks| marks.iter().filter_map(cell_of).collect());
    let open: Vec<_> = (0..square.board().cell_count())
        .filter_map(|old| Some((cell_of(&old)?, square.open_sides(old))))
        .flat_map(|(cell, sides)| sides.map(move |side| (cell, side)))
        .collect();
    let mut maze = Maze::new(table);
    open.iter().for_each(|&(cell, side)| maze.set_open(cell, side, true));
    let gaps = open.into_iter().filter(|&(cell, side)| !maze.is_open(cell, side)).collect();
    let mut puzzle = Puzzle::new(maze);
    puzzle.set_gaps(gaps)?;
    puzzle.set_starts(starts)?;
    puzzle.set_goals(goals)?;
    Ok(puzzle)
}
