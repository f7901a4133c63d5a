//! Union-find over cells, which also counts each region's chances left to connect.

use mazurka_maze::{Cell, Grid};

/// Marks an entry as a root. The rest of it counts the region's sides that are not yet coded.
const ROOT: u32 = 1 << 31;

/// For each cell, its parent or else [`ROOT`] and a count.
pub(super) struct Regions(Vec<u32>);

impl Regions {
    pub fn new(grid: &impl Grid) -> Self {
        Self((0..grid.cell_count()).map(|cell| ROOT | grid.sides(cell).len()).collect())
    }

    #[inline(always)]
    pub fn root(&mut self, cell: Cell) -> Cell {
        let mut root = cell;
        while self.0[root as usize] & ROOT == 0 {
            root = self.0[root as usize];
        }
        let mut on_the_way = cell;
        while on_the_way != root {
            on_the_way = std::mem::replace(&mut self.0[on_the_way as usize], root);
        }
        root
    }

    #[inline(always)]
    pub fn chances(&self, root: Cell) -> u32 {
        self.0[root as usize] & !ROOT
    }

    /// Uses up one edge between two regions, or within one.
    #[inline(always)]
    pub fn settle(&mut self, roots: [Cell; 2], is_open: bool) {
        roots.iter().for_each(|&root| self.0[root as usize] -= 1);
        let [a, b] = roots;
        if is_open && a != b {
            // The region with more chances will be looked up more often, so it keeps its root.
            let (kept, lost) = if self.chances(a) < self.chances(b) { (b, a) } else { (a, b) };
            self.0[kept as usize] += self.chances(lost);
            self.0[lost as usize] = kept;
        }
    }
}
