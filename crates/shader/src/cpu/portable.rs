//! The back end for any processor: an interpreter over wide arrays, which the Rust compiler turns
//! into whatever vector instructions the target has.

use super::{
    Batch, Line, MAX_WORK,
    code::{Code, Instruction, sequence},
};
use crate::ir::{Id, Op};

/// Enough lanes to hide the cost of choosing each operation.
pub(super) const LANES: usize = 64;

type Vector = [u32; LANES];

/// Where a fused multiply-add is a library call, two roundings are far quicker.
const FUSED: bool = cfg!(any(target_feature = "fma", target_arch = "aarch64"));

/// Operands are slots, and jumps go to the step with that number.
enum Step {
    Input { to: u32, axis: u8 },
    Apply { to: u32, op: Op, from: [u32; 3] },
    Copy { to: u32, from: u32 },
    Output { from: u32, index: u32 },
    SkipIfNone { mask: u32, to: usize },
    Jump { to: usize },
    Spend { work: u64, region: usize },
}

pub(super) struct Interpreter {
    steps: Vec<Step>,
    slot_count: usize,
}

impl Interpreter {
    pub fn new(code: &Code) -> Self {
        let ((slots, count), table) = (code.slots(|_| true), code.table.len() as u32);
        let slot =
            |value: Id| if code.is_in_table(value) { value } else { table + slots[value as usize] };
        let copies = |index: usize, before: bool| {
            let copies = code.regions[index]
                .phis
                .iter()
                .map(|phi| (slot(phi.value), slot(if before { phi.before } else { phi.after })));
            sequence(copies, table + count).into_iter().map(|(to, from)| Step::Copy { to, from })
        };
        let (mut steps, mut open) = (Vec::new(), Vec::new());
        for &instruction in &code.instructions {
            match instruction {
                Instruction::Input { to, axis, .. } => {
                    steps.push(Step::Input { to: slot(to), axis })
                }
                Instruction::Apply { to, op, from } => {
                    steps.push(Step::Apply { to: slot(to), op, from: from.map(slot) })
                }
                Instruction::Output { from, index } => {
                    steps.push(Step::Output { from: slot(from), index })
                }
                Instruction::Begin(index) => {
                    // A guard's jump is filled in at its end.
                    steps.extend(
                        code.regions[index].repeats.into_iter().flat_map(|_| copies(index, true)),
                    );
                    open.push(steps.len());
                    steps.push(Step::Spend { work: code.costs[index] + 8, region: index });
                }
                Instruction::End(index) => {
                    let (begin, region) =
                        (open.pop().expect("a region was begun"), &code.regions[index]);
                    let (mask, after) = (slot(region.mask), copies(index, false));
                    if region.repeats.is_some() {
                        steps.push(Step::SkipIfNone { mask, to: steps.len() + after.len() + 2 });
                        steps.extend(after.chain([Step::Jump { to: begin }]));
                    } else {
                        let before = copies(index, true);
                        steps.extend(after);
                        steps.push(Step::Jump { to: steps.len() + 1 + before.len() });
                        steps[begin] = Step::SkipIfNone { mask, to: steps.len() };
                        steps.extend(before);
                    }
                }
            }
        }
        Self { steps, slot_count: (table + count + 1) as usize }
    }

    pub fn scratch(&self, table: &[u32]) -> Vec<Line> {
        let mut lines: Vec<Line> =
            table.iter().flat_map(|&bits| [Line([bits; 16]); LANES / 16]).collect();
        lines.resize(self.slot_count * LANES / 16, Line([0; 16]));
        lines
    }

    /// Fails with the region of a loop that goes past the limit.
    pub fn run(&self, scratch: &mut [Line], batch: Batch) -> Result<(), usize> {
        let slots: &mut [Vector] = bytemuck::cast_slice_mut::<Line, u32>(scratch).as_chunks_mut().0;
        let (xs, y) = (batch.xs.as_chunks().0, batch.ys.as_chunks().0[0]);
        let outputs = batch.out.len() / batch.xs.len();
        for (x, out) in xs.iter().zip(batch.out.as_chunks_mut().0.chunks_mut(outputs)) {
            let (mut next, mut spent) = (0, 0);
            while let Some(step) = self.steps.get(next) {
                next += 1;
                match *step {
                    Step::Apply { to, op, from } => {
                        apply(op, slots, to as usize, from, batch.memories)
                    }
                    Step::Input { to, axis } => slots[to as usize] = if axis == 0 { *x } else { y },
                    Step::Copy { to, from } => slots[to as usize] = slots[from as usize],
                    Step::Output { from, index } => out[index as usize] = slots[from as usize],
                    Step::SkipIfNone { mask, to }
                        if slots[mask as usize].iter().fold(0, |any, lane| any | lane) == 0 =>
                    {
                        next = to
                    }
                    Step::SkipIfNone { .. } => {}
                    Step::Jump { to } => next = to,
                    Step::Spend { region, .. } if spent > MAX_WORK => return Err(region),
                    Step::Spend { work, .. } => spent += work,
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn apply(op: Op, slots: &mut [Vector], to: usize, from: [u32; 3], memories: &[&[u32]]) {
    // A result never shares a slot with its operands.
    let (below, rest) = slots.split_at_mut(to);
    let (result, above) = rest.split_first_mut().expect("the slot exists");
    let [a, b, c] =
        from.map(|slot| below.get(slot as usize).unwrap_or_else(|| &above[slot as usize - to - 1]));
    macro_rules! lane_by_lane {
        ($($name:ident)*) => {
            match op {
                $(Op::$name => each_lane(result, a, b, c, |operands| Op::$name.apply::<FUSED>(operands)),)*
                Op::Quad(lanes) => *result = std::array::from_fn(|lane| a[lane & !3 | usize::from(lanes >> (2 * (lane % 4)) & 3)]),
                Op::Gather(memory) => each_lane(result, a, b, c, |[index, last, _]| memories[usize::from(memory)][index.min(last) as usize]),
            }
        };
    }
    lane_by_lane!(Add Sub Mul Div Min Max Sqrt Floor Nearest MulAdd MulSub NegMulAdd And Or Xor AndNot IntAdd IntSub IntMul IntMin IntMax UintMin UintMax ShiftLeft UintShiftRight IntShiftRight Equal NotEqual Less LessOrEqual IntEqual IntGreater Select ToFloat ToInt);
}

/// Out of line, so that the compiler knows that the result is none of the operands.
#[inline(never)]
fn each_lane(
    result: &mut Vector,
    a: &Vector,
    b: &Vector,
    c: &Vector,
    apply: impl Fn([u32; 3]) -> u32,
) {
    for lane in 0..LANES {
        result[lane] = apply([a[lane], b[lane], c[lane]]);
    }
}
