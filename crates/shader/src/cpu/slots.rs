//! Gives values places in the scratch memory, by a linear scan of their lives.

use std::{cmp::Reverse, collections::BinaryHeap, ops::RangeInclusive};

use super::code::{Code, Instruction};
use crate::ir::Id;

impl Code {
    /// The instructions over which each value must be kept, from its first write to its last read.
    fn lives(&self) -> Vec<RangeInclusive<usize>> {
        let mut ends = vec![0; self.regions.len()];
        for (place, &instruction) in self.instructions.iter().enumerate() {
            if let Instruction::End(index) = instruction {
                ends[index] = place;
            }
        }
        let (mut lives, mut loops) = (
            vec![RangeInclusive::new(usize::MAX, 0); self.value_count],
            Vec::<(usize, usize)>::new(),
        );
        for (place, &instruction) in self.instructions.iter().enumerate() {
            // What was made before a loop is needed on every turn of it.
            let mut read = |value: Id, until: usize| {
                let life = &mut lives[value as usize];
                let outermost = loops.get(loops.partition_point(|it| it.0 <= *life.start()));
                *life = *life.start()..=outermost.map_or(until, |it| it.1).max(*life.end());
            };
            let until = match instruction {
                Instruction::Begin(index) if self.regions[index].repeats.is_none() => ends[index],
                _ => place,
            };
            self.each_read(instruction, |value| read(value, until));
            match instruction {
                Instruction::Input { to, .. } | Instruction::Apply { to, .. } => {
                    lives[to as usize] = place..=place
                }
                Instruction::Begin(index) => {
                    let region = &self.regions[index];
                    let first = region.repeats.map_or(ends[index], |_| place);
                    region
                        .phis
                        .iter()
                        .for_each(|phi| lives[phi.value as usize] = first..=ends[index]);
                    loops.extend(region.repeats.map(|_| (place, ends[index])));
                }
                Instruction::End(_) => _ = loops.pop_if(|it| it.1 == place),
                Instruction::Output { .. } => {}
            }
        }
        lives
    }

    /// A slot for each computed value that `needs` one, shared where lives do not overlap; and the
    /// count of slots.
    pub fn slots(&self, needs: impl Fn(usize) -> bool) -> (Vec<u32>, u32) {
        let lives = self.lives();
        let mut values: Vec<usize> = (self.table.len()..self.value_count)
            .filter(|&value| needs(value) && !lives[value].is_empty())
            .collect();
        values.sort_by_key(|&value| lives[value].start());
        let (mut slots, mut count) = (vec![0; self.value_count], 0);
        let (mut taken, mut free) = (BinaryHeap::<Reverse<(usize, u32)>>::new(), Vec::new());
        for value in values {
            while taken.peek().is_some_and(|oldest| oldest.0.0 < *lives[value].start()) {
                free.extend(taken.pop().map(|oldest| oldest.0.1));
            }
            slots[value] = free.pop().unwrap_or(count);
            count = count.max(slots[value] + 1);
            taken.push(Reverse((*lives[value].end(), slots[value])));
        }
        (slots, count)
    }
}
