//! Growing tree: carve onward from one of the active cells, and retire it when it has no fresh
//! neighbour. Which one is chosen is the policy, and decides the texture.

use std::{collections::VecDeque, fmt, str::FromStr};

use super::Carver;
use crate::{Cell, Error, Event, Flow, Grid, Observer, bits::BitSet, rng::Rng};

const CHOICES: [&str; 4] = ["newest", "oldest", "middle", "random"];

/// How often a growing tree takes its newest, oldest, middle or a random active cell.
/// It parses from, and displays as, one of those names, or weights such as `newest:3,random:1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Policy {
    weights: [u16; 4],
}

impl Default for Policy {
    /// The newest and a random cell, equally often.
    fn default() -> Self {
        Self { weights: [1, 0, 0, 1] }
    }
}

impl FromStr for Policy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let wrong = || Error::NotAPolicy(text.to_owned());
        let mut weights = [0; 4];
        for part in text.split(',') {
            let (name, weight) = part.split_once([':', '=']).unwrap_or((part, "1"));
            let choice = CHOICES.iter().position(|choice| choice.eq_ignore_ascii_case(name.trim()));
            weights[choice.ok_or_else(wrong)?] = weight.trim().parse().map_err(|_| wrong())?;
        }
        if weights == [0; 4] { Err(wrong()) } else { Ok(Self { weights }) }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used: Vec<_> = CHOICES.iter().zip(self.weights).filter(|choice| choice.1 > 0).collect();
        if let [(name, 1)] = used[..] {
            return out.write_str(name);
        }
        let parts: Vec<_> = used.iter().map(|(name, weight)| format!("{name}:{weight}")).collect();
        out.write_str(&parts.join(","))
    }
}

impl Policy {
    fn choose(self, count: usize, rng: &mut Rng) -> usize {
        let [newest, oldest, middle, random] = self.weights.map(u32::from);
        match rng.below(newest + oldest + middle + random) {
            roll if roll < newest => count - 1,
            roll if roll < newest + oldest => 0,
            roll if roll < newest + oldest + middle => count / 2,
            _ => rng.below(count as u32) as usize,
        }
    }
}

/// The active cells by age, in two halves so that the middle one is as quick to remove as the ends.
#[derive(Default)]
struct Active {
    older: VecDeque<Cell>,
    newer: VecDeque<Cell>,
}

impl Active {
    fn len(&self) -> usize {
        self.older.len() + self.newer.len()
    }

    fn get(&self, index: usize) -> Cell {
        self.older.get(index).copied().unwrap_or_else(|| self.newer[index - self.older.len()])
    }

    fn add(&mut self, cell: Cell) {
        self.newer.push_back(cell);
        self.balance();
    }

    /// A cell from inside a half is replaced by the one nearest the middle, whose age matters least.
    fn remove(&mut self, index: usize) {
        match index.checked_sub(self.older.len()) {
            _ if index + 1 == self.len() => self.newer.pop_back(),
            Some(index) => self.newer.swap_remove_front(index),
            None if index == 0 => self.older.pop_front(),
            None => self.older.swap_remove_back(index),
        };
        self.balance();
    }

    fn balance(&mut self) {
        if self.newer.len() > self.older.len() + 1 {
            self.older.extend(self.newer.pop_front());
        } else if self.older.len() > self.newer.len()
            && let Some(cell) = self.older.pop_back()
        {
            self.newer.push_front(cell);
        }
    }
}

pub(super) fn carve<G: Grid>(grid: &G, carver: &mut Carver<'_, G, impl Observer>) -> Flow {
    let mut fresh = BitSet::full(grid.cell_count());
    let mut active = Active::default();
    let first = carver.random_cell();
    fresh.remove(first);
    active.add(first);
    carver.report(Event::Frontier(first))?;
    while active.len() > 0 {
        let index = carver.policy.choose(active.len(), &mut carver.rng);
        let mut cell = active.get(index);
        let onward = grid.sides_where(cell, |other| fresh.contains(other));
        if onward.is_empty() {
            active.remove(index);
            carver.report(Event::Visit(cell))?;
        } else {
            let side = carver.pick(cell, onward);
            cell = carver.carve(cell, side)?;
            fresh.remove(cell);
            active.add(cell);
            carver.report(Event::Frontier(cell))?;
        }
        carver.report(Event::Step(cell))?;
    }
    Flow::Continue(())
}
