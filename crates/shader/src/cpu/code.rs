//! A program laid out for a back end: values renumbered, and perhaps several packets interleaved.

use crate::ir::{Id, Node, Op, Phi, Program, Region, Step, UNDEFINED};

/// Values below the table's length are its entries; the rest are computed for each packet.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instruction {
    /// One part of the x or y coordinates.
    Input {
        to: Id,
        axis: u8,
        #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only x86 has parts"))]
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
                    let node = program.nodes[id as usize];
                    code.instructions.extend((0..parts).map(|part| {
                        let to = value(id, part);
                        match node {
                            Node::Apply(op, from) => {
                                Instruction::Apply { to, op, from: from.map(|id| value(id, part)) }
                            }
                            Node::Input(axis) => Instruction::Input { to, axis, part },
                            _ => unreachable!("no other node has a step"),
                        }
                    }));
                    if let Some(&region) = open.last() {
                        code.costs[region] += node.cost();
                    }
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
                        if let Some(&outer) = open.last() {
                            code.costs[outer] += code.costs[index];
                        }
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
