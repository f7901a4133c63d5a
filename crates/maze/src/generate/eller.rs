//! Eller's algorithm: a row at a time, join some neighbours that are still apart, then carry every
//! set down to the next row at least once. It remembers only one row.

use std::hint::select_unpredictable;

use super::Carver;
use crate::{Event, Flow, Grid, Observer};

/// A cell's place in its set. Passages cannot cross, so each set can be kept as a ring in order of
/// column; testing and joining neighbours then takes no search and no branch.
#[derive(Clone, Copy)]
struct Link {
    left: u32,
    right: u32,
}

fn each_alone(links: &mut Vec<Link>, columns: u32) {
    links.clear();
    links.extend((0..columns).map(|column| Link { left: column, right: column }));
}

/// Makes `b` follow `a`, joining their rings, and says whether it did not already.
#[inline(always)]
fn join(links: &mut [Link], a: u32, b: u32) -> bool {
    let after_a = std::mem::replace(&mut links[a as usize].right, b);
    let before_b = std::mem::replace(&mut links[b as usize].left, a);
    links[before_b as usize].right = after_a;
    links[after_a as usize].left = before_b;
    after_a != b
}

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let (mut links, mut next_links) = (Vec::new(), Vec::new());
    // For each column, the column below that it is joined to.
    let mut ways_down = vec![0; grid.size().width as usize];
    each_alone(&mut links, grid.row(0).len() as u32);
    for index in 0..grid.row_count() {
        let row = grid.row(index);
        let below = if index + 1 < grid.row_count() { grid.row(index + 1) } else { 0..0 };
        for (column, cell) in (0..).zip(row.clone()) {
            if let Some(side) = grid.side_onward(cell, &row) {
                let wanted = carver.goes_along_row() | grid.sides_down(cell, &below).is_empty();
                let beside = grid.neighbour(cell, side) - row.start;
                let next = select_unpredictable(wanted, beside, links[column as usize].right);
                carver.carve_if(join(&mut links, column, next), cell, side)?;
            }
            carver.report(Event::Frontier(cell))?;
            carver.report(Event::Step(cell))?;
        }

        let (nowhere, mut first_free) = (below.len() as u32, below.start);
        for ((column, cell), way_down) in (0..).zip(row.clone()).zip(&mut ways_down) {
            let Link { left, right } = links[column as usize];
            let (mut sides, mut goes) = (grid.sides_down(cell, &below), false);
            if sides.len() > 1 {
                sides = sides.filter(|&side| grid.neighbour(cell, side) >= first_free).collect();
            }
            *way_down = nowhere;
            if !sides.is_empty() {
                let side = if sides.len() > 1 { carver.pick(cell, sides) } else { sides.member(0) };
                let target = grid.neighbour(cell, side);
                goes = (target >= first_free) & (!carver.goes_along_row() | (right == column));
                carver.carve_if(goes, cell, side)?;
                (*way_down, first_free) = select_unpredictable(
                    goes,
                    (target - below.start, target + 1),
                    (nowhere, first_free),
                );
            }
            // A cell that does not go down leaves its ring.
            links[left as usize].right = select_unpredictable(goes, column, right);
            links[right as usize].left = select_unpredictable(goes, column, left);
            carver.report(Event::Visit(cell))?;
            carver.report(Event::Step(cell))?;
        }

        each_alone(&mut next_links, nowhere + 1);
        for (link, &target) in links[..row.len()].iter().zip(&ways_down) {
            next_links[target as usize] =
                Link { left: ways_down[link.left as usize], right: ways_down[link.right as usize] };
        }
        std::mem::swap(&mut links, &mut next_links);
    }
    Flow::Continue(())
}
