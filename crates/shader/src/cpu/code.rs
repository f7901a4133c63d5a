//! A program laid out for a back end: values renumbered, and perhaps several packets interleaved.

use std::{cmp::Reverse, collections::BinaryHeap, ops::RangeInclusive};

use crate::ir::{Id, Node, Op, Phi, Program, Region, Step, UNDEFINED};

/// Values below the table's length are its entries; the rest are computed for each packet.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    /// One part of the x or y coordinates.
    Input {
        to: Id,
        axis: u8,
        part: u32,
    },
    Apply {
        to: Id,
        op: Op,
        from: [Id; 3],
    },
    Begin(usize),
    End(usize),
    /// The vector with this number among a packet's outputs.
    Output {
        from: Id,
        index: u32,
    },
}

pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    pub regions: Vec<Region>,
    /// What a turn of each loop counts toward the limit.
    pub costs: Vec<u64>,
    /// The uniform nodes that the instructions use.
    pub table: Vec<Id>,
    pub value_count: usize,
}

impl Code {
    /// Each step is done for `parts` vectors in turn. They are independent, so while one waits for
    /// a result the processor can work on another.
    pub fn new(program: &Program, parts: u32) -> Self {
        let (table, numbers, count) = number(program, parts);
        let value = |id: Id, part: u32| {
            numbers[id as usize] + if program.uniform[id as usize] { 0 } else { part }
        };
        let mut code = Self {
            instructions: vec![],
            regions: program.regions.clone(),
            costs: vec![0; program.regions.len()],
            table,
            value_count: count,
        };
        let mut open: Vec<usize> = Vec::new();
        for &step in &program.steps {
            match step {
                Step::Compute(id) => {
                    code.instructions.extend((0..parts).map(|part| {
                        match program.nodes[id as usize] {
                            Node::Apply(op, from) => Instruction::Apply {
                                to: value(id, part),
                                op,
                                from: from.map(|id| value(id, part)),
                            },
                            Node::Input(axis) => {
                                Instruction::Input { to: value(id, part), axis, part }
                            }
                            _ => unreachable!("no other node has a step"),
                        }
                    }));
                    open.last().inspect(|&&region| {
                        code.costs[region] += if let Node::Apply(op, _) = program.nodes[id as usize]
                        {
                            op.cost()
                        } else {
                            1
                        }
                    });
                }
                Step::Begin(index) | Step::End(index) => {
                    let (region, begins) = (&program.regions[index], step == Step::Begin(index));
                    if begins != region.repeats.is_some() {
                        code.regions[index].mask =
                            code.any((0..parts).map(|part| value(region.mask, part)));
                    }
                    if begins {
                        let each_part = |phi: Phi| {
                            (0..parts).map(move |part| Phi {
                                value: value(phi.value, part),
                                before: value(phi.before, part),
                                after: value(phi.after, part),
                            })
                        };
                        code.regions[index].phis =
                            region.phis.iter().copied().flat_map(each_part).collect();
                        open.push(index);
                    } else {
                        open.pop();
                        open.last().inspect(|&&outer| code.costs[outer] += code.costs[index]);
                    }
                    code.instructions.push(if begins {
                        Instruction::Begin(index)
                    } else {
                        Instruction::End(index)
                    });
                }
            }
        }
        let outputs =
            program.outputs.iter().flat_map(|&id| (0..parts).map(move |part| value(id, part)));
        code.instructions
            .extend((0..).zip(outputs).map(|(index, from)| Instruction::Output { from, index }));
        code
    }

    fn any(&mut self, masks: impl Iterator<Item = Id>) -> Id {
        let either = |a: Id, b: Id| {
            let to = self.value_count as Id;
            self.value_count += 1;
            self.instructions.push(Instruction::Apply { to, op: Op::Or, from: [a, b, UNDEFINED] });
            to
        };
        masks.reduce(either).expect("there is a part")
    }

    pub fn is_in_table(&self, value: Id) -> bool {
        (value as usize) < self.table.len()
    }

    /// Calls `visit` with each value that an instruction reads.
    pub fn each_read(&self, instruction: Instruction, mut visit: impl FnMut(Id)) {
        match instruction {
            Instruction::Input { .. } => {}
            Instruction::Apply { op, from, .. } => {
                from[..op.arity()].iter().copied().for_each(visit)
            }
            Instruction::Output { from, .. } => visit(from),
            Instruction::Begin(index) | Instruction::End(index) => {
                let (region, begins) =
                    (&self.regions[index], matches!(instruction, Instruction::Begin(_)));
                region
                    .phis
                    .iter()
                    .for_each(|phi| visit(if begins { phi.before } else { phi.after }));
                if begins != region.repeats.is_some() {
                    visit(region.mask);
                }
            }
        }
    }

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

/// The table, each node's first value, and the count of values.
fn number(program: &Program, parts: u32) -> (Vec<Id>, Vec<Id>, usize) {
    let (mut computed, mut read) = (Vec::new(), program.outputs.clone());
    for &step in &program.steps {
        match step {
            Step::Compute(id) => {
                computed.push(id);
                read.extend(program.operands(id));
            }
            Step::Begin(index) => {
                let region = &program.regions[index];
                computed.extend(region.phis.iter().map(|phi| phi.value));
                read.extend(
                    region.phis.iter().flat_map(|phi| [phi.before, phi.after]).chain([region.mask]),
                );
            }
            Step::End(_) => {}
        }
    }
    let mut table: Vec<Id> =
        read.into_iter().chain([UNDEFINED]).filter(|&id| program.uniform[id as usize]).collect();
    table.sort_unstable();
    table.dedup();
    let mut numbers = vec![0; program.nodes.len()];
    let firsts =
        (0..).zip(&table).chain((table.len() as Id..).step_by(parts as usize).zip(&computed));
    firsts.for_each(|(number, &id)| numbers[id as usize] = number);
    let count = table.len() + computed.len() * parts as usize;
    (table, numbers, count)
}

/// Orders copies that are meant to happen at once, each `(to, from)`, so that none spoils another.
/// A cycle goes through `spare`.
pub(super) fn sequence<Place: Copy + Eq + std::hash::Hash>(
    copies: impl IntoIterator<Item = (Place, Place)>,
    spare: Place,
) -> Vec<(Place, Place)> {
    let copies: Vec<_> = copies.into_iter().filter(|copy| copy.0 != copy.1).collect();
    let mut sources: rustc_hash::FxHashMap<Place, Place> = copies.iter().copied().collect();
    let mut readers = rustc_hash::FxHashMap::<Place, u32>::default();
    copies.iter().for_each(|copy| *readers.entry(copy.1).or_default() += 1);
    let mut ordered = Vec::new();
    for &(mut to, _) in &copies {
        while let Some(from) = (readers.get(&to).is_none_or(|&count| count == 0))
            .then(|| sources.remove(&to))
            .flatten()
        {
            ordered.push((to, from));
            readers.entry(from).and_modify(|count| *count -= 1);
            to = from;
        }
    }
    for &(first, _) in &copies {
        if sources.contains_key(&first) {
            ordered.push((spare, first));
        }
        let mut to = first;
        while let Some(from) = sources.remove(&to) {
            ordered.push((to, if from == first { spare } else { from }));
            to = from;
        }
    }
    ordered
}
