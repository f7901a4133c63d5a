//! Derives a table of twins from faces, by pairing the sides that have the same corners.

use super::twins::{Half, Pattern, Twins};

/// A side waiting for its twin: its corners' numbers in one word, and its half.
type Waiting = (u64, Half);

const NOBODY: Waiting = (0, 0);

/// A twin nearly always comes within a row, so the work is done in two small rings.
pub(super) struct Matcher {
    /// Sides wait here, with one place each. The few that are pushed out are sorted at the end.
    waiting: Vec<Waiting>,
    pushed_out: Vec<Waiting>,
    /// The latest cells' patterns, which go into the table as they leave.
    latest: Vec<Pattern>,
    cells: u32,
    twins: Twins,
}

impl Matcher {
    /// `reach` is how far apart most neighbours' numbers can be.
    pub fn new(twins: Twins, columns: u32, reach: u32) -> Self {
        let waiting = vec![NOBODY; (8 * columns as usize + 64).next_power_of_two()];
        let latest = vec![[0; 8]; (reach as usize + 8).next_power_of_two()];
        Self { waiting, pushed_out: Vec::new(), latest, cells: 0, twins }
    }

    /// Adds the next cell, given its corners' numbers with the first repeated last.
    #[inline(always)]
    pub fn add(&mut self, corners: &[u32]) {
        if self.cells as usize >= self.latest.len() {
            self.retire();
        }
        self.cells += 1;
        // Most twins are in the rings. Those are paired here, with the rings held in registers.
        let (waiting, latest, retired) =
            (&mut self.waiting[..], &mut self.latest[..], self.twins.len());
        let (own, mask) = ((self.cells - 1) as usize & (latest.len() - 1), latest.len() - 1);
        for (half, ends) in ((self.cells - 1) << 3..).zip(corners.windows(2)) {
            let corners = u64::from(ends[0].min(ends[1])) << 32 | u64::from(ends[0].max(ends[1]));
            let place = &mut waiting[ends[0].wrapping_add(ends[1]) as usize & (waiting.len() - 1)];
            let (there, twin) = *place;
            if there == corners && twin >> 3 >= retired {
                place.0 = NOBODY.0;
                latest[own][half as usize % 8] = twin.wrapping_sub(half);
                latest[(twin as usize / 8) & mask][twin as usize % 8] = half.wrapping_sub(twin);
            } else {
                *place = (corners, half);
                if there != NOBODY.0 {
                    self.pushed_out.push((there, twin));
                }
            }
        }
    }

    #[inline(always)]
    pub fn pair(&mut self, a: Half, b: Half) {
        for (half, twin) in [(a, b), (b, a)] {
            if half >> 3 < self.twins.len() {
                self.twins.set(half, twin);
            } else {
                let place = (half as usize / 8) & (self.latest.len() - 1);
                self.latest[place][half as usize % 8] = twin.wrapping_sub(half);
            }
        }
    }

    #[inline(always)]
    fn retire(&mut self) {
        let place = self.twins.len() as usize & (self.latest.len() - 1);
        self.twins.add(&self.latest[place]);
        self.latest[place] = [0; 8];
    }

    pub fn finish(mut self) -> Twins {
        let mut left = std::mem::take(&mut self.pushed_out);
        left.extend(self.waiting.iter().filter(|side| side.0 != NOBODY.0));
        left.sort_unstable();
        for pair in left.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            self.pair(pair[0].1, pair[1].1);
        }
        while self.twins.len() < self.cells {
            self.retire();
        }
        self.twins
    }
}
