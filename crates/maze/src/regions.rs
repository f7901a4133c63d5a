//! Union-find: which cells are already joined.

use crate::Cell;

pub(crate) struct Regions {
    /// A cell's parent, or for a root, minus the size of its region.
    links: Vec<i32>,
}

impl Regions {
    pub fn new(cells: u32) -> Self {
        Self { links: vec![-1; cells as usize] }
    }

    #[inline(always)]
    pub fn root(&mut self, mut cell: Cell) -> Cell {
        loop {
            let parent = self.links[cell as usize];
            if parent < 0 {
                return cell;
            }
            let grandparent = self.links[parent as usize];
            if grandparent < 0 {
                return parent as Cell;
            }
            self.links[cell as usize] = grandparent;
            cell = grandparent as Cell;
        }
    }

    /// Joins two cells' regions, and says whether they were apart.
    #[inline(always)]
    pub fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root(a) as usize, self.root(b) as usize);
        if a == b {
            return false;
        }
        let (large, small) =
            std::hint::select_unpredictable(self.links[a] <= self.links[b], (a, b), (b, a));
        self.links[large] += self.links[small];
        self.links[small] = large as i32;
        true
    }
}
