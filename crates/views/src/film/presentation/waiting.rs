//! The cells in an algorithm's queue, stack or heap, in the order that they will leave it.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use mazurka_maze::Cell;

use super::method::Order;

/// The solvers break ties as this does: by the greater cost so far, and then the later cell.
type Key = (u64, Reverse<u64>, Reverse<Cell>);

#[derive(Default)]
pub(super) struct Waiting {
    in_order: BTreeSet<Key>,
    keys: HashMap<Cell, Key>,
    arrivals: u64,
}

impl Waiting {
    /// Adds a cell, or moves it. `rank` and `cost` count only where the least goes first.
    pub fn add(&mut self, cell: Cell, order: Order, rank: u64, cost: u64) {
        self.remove(cell);
        self.arrivals += 1;
        let rank = match order {
            Order::Least => rank,
            Order::Oldest => self.arrivals,
            Order::Newest | Order::Unknown => u64::MAX - self.arrivals,
        };
        let key = (rank, Reverse(cost), Reverse(cell));
        self.in_order.insert(key);
        self.keys.insert(cell, key);
    }

    pub fn remove(&mut self, cell: Cell) {
        if let Some(key) = self.keys.remove(&cell) {
            self.in_order.remove(&key);
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.keys.contains_key(&cell)
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Each cell with its rank, the next to leave first.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, u64)> {
        self.in_order.iter().map(|&(rank, _, Reverse(cell))| (cell, rank))
    }
}
