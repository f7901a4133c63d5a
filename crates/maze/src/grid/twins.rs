//! Which side of which cell lies across each side: the one table that a tiling needs.

use crate::{Cell, Side, Sides};

/// One side of one cell, as `cell << 3 | side`.
pub(super) type Half = u32;

/// How far each side's twin is from that side; 0 where there is no neighbour.
pub(super) type Pattern = [u32; 8];

#[inline(always)]
pub(super) fn half(cell: Cell, side: Side) -> Half {
    cell << 3 | u32::from(side)
}

/// Each half's twin. Cells along a row share a few patterns, so the table takes four bytes a cell
/// instead of 32 and stays in cache.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Twins {
    pub max_sides: u8,
    pattern_of: Vec<u32>,
    patterns: Vec<(Pattern, Sides)>,
}

impl Twins {
    pub fn new(max_sides: u8, cells: u32) -> Self {
        Self { max_sides, pattern_of: Vec::with_capacity(cells as usize), patterns: Vec::new() }
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.pattern_of.len() as u32
    }

    /// Adds the next cell.
    #[inline(always)]
    pub fn add(&mut self, pattern: &Pattern) {
        let mut recent = self.pattern_of.iter().rev().take(2).copied();
        let same = recent.find(|&index| self.patterns[index as usize].0 == *pattern);
        let index = same.unwrap_or_else(|| self.store(*pattern));
        self.pattern_of.push(index);
    }

    /// Changes one half's twin. A half that is its own twin has no neighbour.
    pub fn set(&mut self, half: Half, twin: Half) {
        let mut pattern = self.of(half >> 3).0;
        pattern[half as usize % 8] = twin.wrapping_sub(half);
        self.pattern_of[half as usize / 8] = self.store(pattern);
    }

    #[cold]
    fn store(&mut self, pattern: Pattern) -> u32 {
        self.patterns
            .push((pattern, (0..8).filter(|&side| pattern[usize::from(side)] != 0).collect()));
        self.patterns.len() as u32 - 1
    }

    #[inline(always)]
    fn of(&self, cell: Cell) -> &(Pattern, Sides) {
        &self.patterns[self.pattern_of[cell as usize] as usize]
    }

    #[inline(always)]
    pub fn get(&self, half: Half) -> Half {
        half.wrapping_add(self.of(half >> 3).0[half as usize % 8])
    }

    /// The sides of `cell` that have a twin for which `keep(side, twin)`. Fixed counts unroll.
    #[inline(always)]
    pub fn sides_where(&self, cell: Cell, keep: impl Fn(Side, Half) -> bool) -> Sides {
        let (pattern, present) = self.of(cell);
        let bit = |side: Side| {
            u8::from(keep(side, half(cell, side).wrapping_add(pattern[usize::from(side)]))) << side
        };
        let mut sides = bit(0) | bit(1) | bit(2) | bit(3);
        if self.max_sides > 4 {
            sides |= bit(4) | bit(5);
        }
        if self.max_sides > 6 {
            sides |= bit(6) | bit(7);
        }
        Sides(sides & present.0)
    }
}
