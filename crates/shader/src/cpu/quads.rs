//! Turns four values, each with one component of a quad's pixels, into four with one pixel each,
//! and back.

use crate::ir::{Id, Node, Op, Program, Step, UNDEFINED};

/// Adds a step to the program's end.
pub(super) fn append(program: &mut Program, op: Op, a: Id, b: Id) -> Id {
    let id = program.push(Node::Apply(op, [a, b, UNDEFINED]), false);
    program.steps.push(Step::Compute(id));
    id
}

/// Transposes the 4x4 words that each quad has in these values.
pub(super) fn transpose(program: &mut Program, [a, b, c, d]: [Id; 4]) -> [Id; 4] {
    let mut shuffle = |order: u8, a: Id, b: Id| append(program, Op::Shuffle(order), a, b);
    let [[first, second], [third, fourth]] = [0b01_00_01_00, 0b11_10_11_10].map(|half| {
        let (left, right) = (shuffle(half, a, b), shuffle(half, c, d));
        [0b10_00_10_00, 0b11_01_11_01].map(|order| shuffle(order, left, right))
    });
    [first, second, third, fourth]
}
