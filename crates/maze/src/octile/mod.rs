//! Shortest paths with diagonal moves, by jump point search (Harabor and Grastien): A* that skips
//! along straight lines, and stops only where a wall's corner opens a new way.

mod lanes;

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use arrayvec::ArrayVec;
use lanes::Lanes;

use crate::{Cell, Square, TileMap};

/// Lengths are whole numbers, so that ties are exact. These are 1 and the square root of 2.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

/// A column and row, counted from the border outside the map.
type Tile = [i32; 2];

/// A step's change in the column and the row.
type Heading = [i8; 2];

/// Finds 8-connected path lengths on one map. A diagonal move costs the square root of 2, and needs
/// floor on both sides of it. Clone it to search on several threads.
#[derive(Clone, Debug)]
pub struct OctileSearch {
    grid: Square,
    /// For each axis, backward and then forward.
    lanes: Arc<[[Lanes; 2]; 2]>,
    /// One more than the best length so far to each jump point; 0 for none.
    lengths: Vec<u64>,
    reached: Vec<usize>,
}

fn distance(from: Tile, to: Tile) -> u64 {
    let [across, down] = [0, 1].map(|axis| u64::from(from[axis].abs_diff(to[axis])));
    across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
}

fn moved([x, y]: Tile, [across, down]: Heading) -> Tile {
    [x + i32::from(across), y + i32::from(down)]
}

impl OctileSearch {
    /// Prepares to search `map`.
    pub fn new(map: &TileMap) -> Self {
        let rows = Lanes::new(map.width(), map.height(), |x, y| map.is_floor_at(x, y));
        let columns = Lanes::new(map.height(), map.width(), |y, x| map.is_floor_at(x, y));
        let lanes = Arc::new([rows, columns].map(|forward| [forward.reversed(), forward]));
        Self { grid: *map.grid(), lanes, lengths: Vec::new(), reached: Vec::new() }
    }

    /// The length of the shortest path, or none if there is none or an end is not a floor tile.
    pub fn length(&mut self, start: Cell, goal: Cell) -> Option<f64> {
        let tile = |cell: Cell| {
            let (x, y) = self.grid.position(cell);
            (y < self.grid.height())
                .then(|| [x as i32 + 1, y as i32 + 1])
                .filter(|&tile| self.is_floor(tile))
        };
        let (start, goal) = (tile(start)?, tile(goal)?);
        if self.lengths.is_empty() {
            self.lengths = vec![0; self.lanes[0][1].last];
        }
        self.reached.drain(..).for_each(|index| self.lengths[index] = 0);
        self.improves(start, 1);
        // Among equal estimates, the longer way so far is nearer the goal.
        let mut open = BinaryHeap::new();
        let mut next = Some((1, start, [0, 0]));
        while let Some((length, tile, heading)) = next {
            if tile == goal {
                return Some((length - 1) as f64 / STRAIGHT as f64);
            }
            for onward in self.headings(tile, heading) {
                let Some(to) = self.jump(tile, onward, goal) else { continue };
                let length = length + distance(tile, to);
                if self.improves(to, length) {
                    open.push(Waiting {
                        rank: (Reverse(length + distance(to, goal)), length),
                        tile: to,
                        heading: onward,
                    });
                }
            }
            let mut waiting = std::iter::from_fn(|| open.pop());
            let fresh = waiting.find(|one| one.rank.1 == self.lengths[self.index(one.tile, 0)]);
            next = fresh.map(|one| (one.rank.1, one.tile, one.heading));
        }
        None
    }

    /// Notes a way to `tile`, and says whether it is the shortest so far.
    fn improves(&mut self, tile: Tile, length: u64) -> bool {
        let index = self.index(tile, 0);
        let better = length - 1 < self.lengths[index].wrapping_sub(1);
        if better {
            self.lengths[index] = length;
            self.reached.push(index);
        }
        better
    }

    #[inline(always)]
    fn index(&self, tile: Tile, axis: usize) -> usize {
        tile[1 - axis] as usize * self.lanes[axis][1].stride + tile[axis] as usize
    }

    #[inline(always)]
    fn is_floor(&self, tile: Tile) -> bool {
        self.lanes[0][1].is_floor(self.index(tile, 0))
    }

    /// The ways on from `tile` that no path could take as cheaply without it.
    #[inline(always)]
    fn headings(&self, tile: Tile, heading: Heading) -> ArrayVec<Heading, 8> {
        let mut headings = ArrayVec::new();
        match heading {
            [0, 0] => {
                return [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]]
                    .into();
            }
            [x, y] if x == 0 || y == 0 => {
                for aside in [[y, x], [-y, -x]] {
                    if self.is_floor(moved(tile, aside))
                        && !self.is_floor(moved(moved(tile, aside), [-x, -y]))
                    {
                        headings.push(aside);
                        headings.push([x + aside[0], y + aside[1]]);
                    }
                }
            }
            [x, y] => headings.extend([[x, 0], [0, y]]),
        }
        headings.push(heading);
        headings
    }

    /// The next tile along `heading` where a path might turn.
    #[inline(always)]
    fn jump(&self, mut tile: Tile, heading @ [x, y]: Heading, goal: Tile) -> Option<Tile> {
        if x == 0 || y == 0 {
            let steps = self.run(tile, usize::from(x == 0), x + y, goal)? as i32;
            return Some([tile[0] + steps * i32::from(x), tile[1] + steps * i32::from(y)]);
        }
        while [[x, 0], [0, y], heading].iter().all(|&step| self.is_floor(moved(tile, step))) {
            tile = moved(tile, heading);
            if tile == goal
                || self.run(tile, 0, x, goal).is_some()
                || self.run(tile, 1, y, goal).is_some()
            {
                return Some(tile);
            }
        }
        None
    }

    #[inline(always)]
    fn run(&self, tile: Tile, axis: usize, step: i8, goal: Tile) -> Option<usize> {
        let lanes = &self.lanes[axis][usize::from(step > 0)];
        let [from, goal] = [tile, goal]
            .map(|tile| self.index(tile, axis))
            .map(|index| if step > 0 { index } else { lanes.last - index });
        lanes.run(from, goal)
    }
}

/// A jump point in the queue.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    /// The estimate through it, then the length to it.
    rank: (Reverse<u64>, u64),
    tile: Tile,
    heading: Heading,
}
