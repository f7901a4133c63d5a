//! Recursive division, without recursion: begin with no walls, and split each chamber in two with a
//! wall that has one doorway.

use std::ops::Range;

use super::Carver;
use crate::{Event, Flow, Grid, Observer, Position};

/// Columns, rows and layers.
type Chamber = [Range<u32>; 3];

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    grid.edges().try_for_each(|(cell, side)| carver.carve_if(true, cell, side))?;
    let size = grid.size();
    let mut chambers: Vec<Chamber> = vec![[0..size.width, 0..size.height, 0..size.depth]];
    let mut across = Vec::new();
    while let Some(chamber) = chambers.pop() {
        let Some(axis) = axis_to_split(&chamber, carver) else { continue };
        let Range { start, end } = chamber[axis];
        let cut = start + 1 + carver.rng.below(end - start - 1);
        let part = |range: Range<u32>| {
            let mut part = chamber.clone();
            part[axis] = range;
            part
        };
        let ([columns, rows, layers], beyond) = (part(cut - 1..cut), part(cut..end));
        for z in layers {
            for y in rows.clone() {
                for cell in columns.clone().filter_map(|x| grid.cell_at(Position { x, y, z })) {
                    grid.each_neighbour(cell, |side, other| {
                        if other != cell && contains(&beyond, grid.place(other)) {
                            across.push((cell, side));
                        }
                    });
                }
            }
        }
        let doorway = carver.rng.below(across.len() as u32);
        for (index, (cell, side)) in (0..).zip(across.drain(..)) {
            if index != doorway {
                carver.build(cell, side)?;
                carver.report(Event::Step(cell))?;
            }
        }
        chambers.extend([beyond, part(start..cut)]);
    }
    Flow::Continue(())
}

fn contains([columns, rows, layers]: &Chamber, at: Position) -> bool {
    columns.contains(&at.x) && rows.contains(&at.y) && layers.contains(&at.z)
}

/// The longest way, after the bias has stretched one of them; none for a single cell.
fn axis_to_split(
    chamber: &Chamber,
    carver: &mut Carver<'_, impl Grid, impl Observer>,
) -> Option<usize> {
    let along = u64::from(carver.along_row_share());
    let weights = [(1 << 32) - along, along, 1 << 31];
    let tie_break = carver.rng.below(2) as usize;
    let splittable = (0..3).filter(|&axis| chamber[axis].len() > 1);
    splittable.max_by_key(|&axis| (chamber[axis].len() as u64 * weights[axis], axis ^ tie_break))
}
