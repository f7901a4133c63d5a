//! The sets of Kruskal's and Eller's algorithms: cells that passages have joined.

use mazurka_maze::Cell;

/// Every cell knows its set at once, because each must be repainted when that changes.
pub(super) struct Sets {
    owners: Vec<Cell>,
    /// Each set's cells, as a ring.
    next: Vec<Cell>,
    /// For an owner, its set's size, and its number once it has been shown.
    sizes: Vec<u32>,
    numbers: Vec<u32>,
    shown: u32,
    pub count: u32,
}

impl Sets {
    pub fn new(cells: u32) -> Self {
        let (own, length) = ((0..cells).collect::<Vec<Cell>>(), cells as usize);
        Self {
            owners: own.clone(),
            next: own,
            sizes: vec![1; length],
            numbers: vec![0; length],
            shown: 0,
            count: cells,
        }
    }

    /// The number of the set of `cell`, counted from 1, if it has been shown.
    pub fn number(&self, cell: Cell) -> Option<u32> {
        Some(self.numbers[self.owners[cell as usize] as usize]).filter(|&number| number > 0)
    }

    pub fn show(&mut self, cell: Cell) {
        if self.number(cell).is_none() {
            self.shown += 1;
            self.numbers[self.owners[cell as usize] as usize] = self.shown;
        }
    }

    /// The smaller set takes the larger's number, so a cell changes only a logarithmic number of times.
    pub fn join(&mut self, a: Cell, b: Cell, mut changed: impl FnMut(Cell)) {
        let [a, b] = [a, b].map(|cell| self.owners[cell as usize] as usize);
        if a == b {
            return;
        }
        let weight = |set: usize| (self.sizes[set], self.numbers[set] > 0);
        let (large, small) = if weight(a) >= weight(b) { (a, b) } else { (b, a) };
        let mut cell = small;
        for _ in 0..self.sizes[small] {
            self.owners[cell] = large as Cell;
            changed(cell as Cell);
            cell = self.next[cell] as usize;
        }
        self.next.swap(large, small);
        self.sizes[large] += self.sizes[small];
        self.count -= 1;
        self.show(large as Cell);
    }
}
