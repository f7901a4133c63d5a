//! Rewrites a program to read from tables, and keeps the steps that fill them.

use super::{Item, Slice, Tables, homes::Homes};
use crate::{
    ir::{Id, Node, Op, Phi, Program, Step, UNDEFINED},
    optimise::remove_dead,
};

/// A table must save a turn this much more work than its columns cost to read.
const LEAST_SAVING: u64 = 4;

/// `source`, with tables for the loops that are allowed them and would gain.
pub(in crate::cpu) fn tabulate(source: &Program, is_allowed: &[bool]) -> (Program, Tables) {
    let (program, tables) = rewrite(source, &Homes::new(source, is_allowed));
    let gains = |slice: &Slice| {
        let cost = |item: &Item| {
            if let Item::Compute(_, op, _) = item { op.cost() } else { u32::MAX.into() }
        };
        let saved = slice.items.iter().map(cost).sum::<u64>() + slice.phis.len() as u64;
        slice.columns.is_empty() || saved >= slice.columns.len() as u64 + LEAST_SAVING
    };
    let gaining: Vec<bool> = is_allowed
        .iter()
        .zip(&tables.slices)
        .map(|(&allowed, slice)| allowed && gains(slice))
        .collect();
    if gaining == is_allowed {
        (program, tables)
    } else {
        rewrite(source, &Homes::new(source, &gaining))
    }
}

/// Every value that has a home becomes a read. Those that are then still used are the columns.
fn rewrite(source: &Program, homes: &Homes) -> (Program, Tables) {
    let mut program = Program { steps: Vec::new(), ..source.clone() };
    let last = program.push(Node::Undefined, true);
    let mut slices: Vec<Slice> = (0..=homes.frame).map(|_| Slice::default()).collect();
    let (mut rows, mut widths) = (vec![UNDEFINED; homes.frame], vec![UNDEFINED; homes.frame]);
    let mut reads = Vec::new();
    let mut read = |program: &mut Program, rows: &[Id], id: Id, home: usize| {
        reads.push((id, home));
        if home == homes.frame {
            (program.nodes[id as usize], program.uniform[id as usize]) = (Node::Undefined, true);
        } else {
            program.nodes[id as usize] = Node::Apply(Op::Column(0), [rows[home], last, UNDEFINED]);
            program.steps.push(Step::Compute(id));
        }
    };
    let home = |id: Id| homes.of_node[id as usize];
    for &step in &source.steps {
        let index = match step {
            Step::Compute(id) => {
                match home(id) {
                    Some(home) => read(&mut program, &rows, id, home),
                    None => program.steps.push(step),
                }
                continue;
            }
            Step::Begin(index) | Step::End(index) => index,
        };
        let (region, begins) = (&source.regions[index], step == Step::Begin(index));
        let has_table =
            region.repeats.is_some() && region.phis.iter().any(|phi| home(phi.value).is_some());
        if has_table && begins {
            slices[index].start = program.push(Node::Undefined, false);
            read(&mut program, &rows, slices[index].start, homes.parents[index]);
            (rows[index], widths[index]) =
                (program.push(Node::Phi, false), program.push(Node::Constant(0), true));
        } else if has_table {
            let after = program
                .push(Node::Apply(Op::IntAdd, [rows[index], widths[index], UNDEFINED]), false);
            program.steps.push(Step::Compute(after));
            program.regions[index].phis.push(Phi {
                value: rows[index],
                before: slices[index].start,
                after,
            });
        }
        program.steps.push(step);
        if begins == region.repeats.is_some() {
            program.regions[index].phis.retain(|phi| home(phi.value).is_none());
            for (id, home) in
                region.phis.iter().filter_map(|phi| Some((phi.value, home(phi.value)?)))
            {
                read(&mut program, &rows, id, home);
            }
        }
    }
    let uses = remove_dead(&mut program);
    reads.retain(|read| uses[read.0 as usize] > 0);
    for &(id, home) in reads.iter().filter(|read| read.1 != homes.frame) {
        let columns = &mut slices[home].columns;
        program.nodes[id as usize] =
            Node::Apply(Op::Column(columns.len() as u32), [rows[home], last, UNDEFINED]);
        columns.push(id);
        program.nodes[widths[home] as usize] = Node::Constant(columns.len() as u32);
    }
    let wanted = reads.iter().map(|read| read.0).filter(|&id| (id as usize) < source.nodes.len());
    keep_steps(source, homes, wanted.collect(), &mut slices);
    (program, Tables { slices, last })
}

/// Gives each slice the steps that the `wanted` values need.
fn keep_steps(source: &Program, homes: &Homes, mut wanted: Vec<Id>, slices: &mut [Slice]) {
    let mut phis = vec![None; source.nodes.len()];
    source
        .regions
        .iter()
        .flat_map(|region| &region.phis)
        .for_each(|phi| phis[phi.value as usize] = Some(*phi));
    let (mut is_needed, mut runs) = (vec![false; source.nodes.len()], vec![false; homes.frame]);
    while let Some(id) = wanted.pop() {
        if source.uniform[id as usize] || std::mem::replace(&mut is_needed[id as usize], true) {
            continue;
        }
        wanted.extend(source.operands(id));
        wanted.extend(phis[id as usize].iter().flat_map(|phi| [phi.before, phi.after]));
        let mut scope = homes.of_node[id as usize].expect("its user has a home");
        while scope != homes.frame && !std::mem::replace(&mut runs[scope], true) {
            wanted.extend(homes.bounds[scope].iter().map(|bound| bound.0));
            scope = homes.parents[scope];
        }
    }
    let home = |id: Id| homes.of_node[id as usize].filter(|_| is_needed[id as usize]);
    for &step in &source.steps {
        match step {
            Step::Compute(id) => {
                if let (Some(home), Node::Apply(op, operands)) =
                    (home(id), source.nodes[id as usize])
                {
                    slices[home].items.push(Item::Compute(id, op, operands));
                }
            }
            Step::End(index) if runs[index] => {
                let phis =
                    source.regions[index].phis.iter().filter(|phi| home(phi.value).is_some());
                (slices[index].phis, slices[index].bounds) =
                    (phis.copied().collect(), homes.bounds[index].clone());
                slices[homes.parents[index]].items.push(Item::Loop(index));
            }
            Step::End(index) => {
                for phi in &source.regions[index].phis {
                    if let Some(home) = home(phi.value) {
                        slices[home].items.push(Item::Compute(phi.value, Op::Or, [phi.after; 3]));
                    }
                }
            }
            Step::Begin(_) => {}
        }
    }
}
