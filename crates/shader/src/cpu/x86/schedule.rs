//! Reorders each straight run of steps so that long chains start early.
//!
//! The processor reorders too, but it sees only so far, and interleaving halves that.

use crate::ir::{Id, Node, Op, Program, Step};

const STEPS_A_CYCLE: u32 = 2;

/// Cycles until an operation's result is ready.
fn latency(node: Node) -> u32 {
    match node {
        Node::Apply(Op::Gather(_), _) => 30,
        Node::Apply(Op::Sqrt | Op::Div, _) => 15,
        Node::Apply(
            Op::And
            | Op::Or
            | Op::Xor
            | Op::AndNot
            | Op::Select
            | Op::Min
            | Op::Max
            | Op::IntAdd
            | Op::IntSub,
            _,
        ) => 2,
        _ => 4,
    }
}

/// A step may move ahead of `window` others. More hides more waiting, and needs more registers.
pub(super) fn schedule(program: &mut Program, window: usize) {
    let mut steps = std::mem::take(&mut program.steps);
    // The longest wait from each step to the end of its run, and the time, in steps, when its result is ready.
    let (mut heights, mut ready) = (vec![0; program.nodes.len()], vec![0; program.nodes.len()]);
    let mut now = 0;
    for run in steps.split_mut(|step| !matches!(step, Step::Compute(_))) {
        let ids: Vec<Id> = run
            .iter()
            .filter_map(|&step| if let Step::Compute(id) = step { Some(id) } else { None })
            .collect();
        for &id in ids.iter().rev() {
            ready[id as usize] = u32::MAX;
            heights[id as usize] += latency(program.nodes[id as usize]);
            for &operand in program.operands(id) {
                heights[operand as usize] = heights[operand as usize].max(heights[id as usize]);
            }
        }
        let (mut rest, mut waiting) = (ids.into_iter(), Vec::new());
        for step in run {
            waiting.extend(rest.by_ref().take(window - waiting.len()));
            let begins = |id: Id| {
                program
                    .operands(id)
                    .iter()
                    .fold(now, |time, &operand| ready[operand as usize].max(time))
            };
            let best = (0..waiting.len()).min_by_key(|&index| {
                (begins(waiting[index]), std::cmp::Reverse(heights[waiting[index] as usize]))
            });
            let id = waiting.remove(best.expect("a step is waiting"));
            now = begins(id);
            ready[id as usize] = now + STEPS_A_CYCLE * latency(program.nodes[id as usize]);
            now += 1;
            *step = Step::Compute(id);
        }
    }
    program.steps = steps;
}
