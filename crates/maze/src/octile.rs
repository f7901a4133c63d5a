//! Shortest paths with diagonal moves, by jump point search (Harabor and Grastien): A* that skips
//! along straight lines, and stops only where a wall's corner opens a new way.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use crate::{Cell, TileMap};

/// Lengths are whole numbers, so that ties are exact. These are 1 and the square root of 2.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

/// A tile's index in the padded map, and the difference between two of them.
type Tile = isize;

/// A step's part along the row and its part down the column.
type Heading = (Tile, Tile);

/// Finds 8-connected path lengths on one map. A diagonal move costs the square root of 2, and needs
/// floor on both sides of it. Clone it to search on several threads.
#[derive(Clone, Debug)]
pub struct OctileSearch {
    /// The map inside a border of wall, so that no step needs a bounds test.
    floor: Arc<[bool]>,
    stride: Tile,
    /// One more than the best length so far to each jump point; 0 for none.
    lengths: Vec<u64>,
    reached: Vec<Tile>,
}

impl OctileSearch {
    /// Prepares to search `map`.
    pub fn new(map: &TileMap) -> Self {
        let row = |y: u32| {
            (0..map.width() + 2).map(move |x| map.is_floor_at(x.wrapping_sub(1), y.wrapping_sub(1)))
        };
        let floor = (0..map.height() + 2).flat_map(row).collect();
        Self { floor, stride: map.width() as Tile + 2, lengths: Vec::new(), reached: Vec::new() }
    }

    /// The length of the shortest path, or none if there is none or an end is not a floor tile.
    pub fn length(&mut self, start: Cell, goal: Cell) -> Option<f64> {
        let (stride, width) = (self.stride, self.stride - 2);
        let [start, goal] = [start, goal]
            .map(|cell| (cell as Tile / width + 1) * stride + cell as Tile % width + 1);
        if [start, goal].iter().any(|&tile| self.floor.get(tile as usize) != Some(&true)) {
            return None;
        }
        self.lengths.resize(self.floor.len(), 0);
        self.reached.drain(..).for_each(|tile| self.lengths[tile as usize] = 0);
        let distance = |from: Tile, to: Tile| {
            let (across, down) =
                ((from % stride).abs_diff(to % stride), (from / stride).abs_diff(to / stride));
            across.min(down) as u64 * DIAGONAL + across.abs_diff(down) as u64 * STRAIGHT
        };
        // Among equal estimates, the longer way so far is nearer the goal.
        let mut open = BinaryHeap::from([(Reverse(0), 1, start, (0, 0))]);
        self.lengths[start as usize] = 1;
        self.reached.push(start);
        while let Some((_, length, tile, heading)) = open.pop() {
            if tile == goal {
                return Some((length - 1) as f64 / STRAIGHT as f64);
            } else if length > self.lengths[tile as usize] {
                continue;
            }
            for onward in self.headings(tile, heading) {
                let Some(next) = self.jump(tile, onward, goal) else { continue };
                let (length, best) =
                    (length + distance(tile, next), &mut self.lengths[next as usize]);
                if *best == 0 || length < *best {
                    *best = length;
                    self.reached.push(next);
                    open.push((Reverse(length + distance(next, goal)), length, next, onward));
                }
            }
        }
        None
    }

    #[inline(always)]
    fn is_floor(&self, tile: Tile) -> bool {
        self.floor[tile as usize]
    }

    /// Whether a wall has just ended on the `aside` of one who came to `tile` by `step`.
    #[inline(always)]
    fn opens(&self, tile: Tile, step: Tile, aside: Tile) -> bool {
        self.is_floor(tile + aside) & !self.is_floor(tile + aside - step)
    }

    /// The ways on from `tile` that no path could take as cheaply without it.
    fn headings(&self, tile: Tile, heading: Heading) -> arrayvec::ArrayVec<Heading, 8> {
        let mut headings = arrayvec::ArrayVec::new();
        let (sideways, upright) = ([-1, 1], [-self.stride, self.stride]);
        match heading {
            (0, 0) => {
                for (x, y) in sideways.into_iter().zip(upright) {
                    headings.extend([(x, 0), (0, y), (x, y), (x, -y)]);
                }
                return headings;
            }
            (x, 0) => {
                let open = upright.into_iter().filter(|&y| self.opens(tile, x, y));
                headings.extend(open.flat_map(|y| [(0, y), (x, y)]));
            }
            (0, y) => {
                let open = sideways.into_iter().filter(|&x| self.opens(tile, y, x));
                headings.extend(open.flat_map(|x| [(x, 0), (x, y)]));
            }
            (x, y) => headings.extend([(x, 0), (0, y)]),
        }
        headings.push(heading);
        headings
    }

    /// The next tile along `heading` where a path might turn.
    fn jump(&self, mut tile: Tile, (x, y): Heading, goal: Tile) -> Option<Tile> {
        if x == 0 || y == 0 {
            return self.run(tile, x + y, if x == 0 { 1 } else { self.stride }, goal);
        }
        while self.is_floor(tile + x) & self.is_floor(tile + y) & self.is_floor(tile + x + y) {
            tile += x + y;
            if tile == goal
                || self.run(tile, x, y, goal).or_else(|| self.run(tile, y, x, goal)).is_some()
            {
                return Some(tile);
            }
        }
        None
    }

    #[inline(always)]
    fn run(&self, mut tile: Tile, step: Tile, aside: Tile, goal: Tile) -> Option<Tile> {
        while self.is_floor(tile + step) {
            tile += step;
            if (tile == goal) | self.opens(tile, step, aside) | self.opens(tile, step, -aside) {
                return Some(tile);
            }
        }
        None
    }
}
