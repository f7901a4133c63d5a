//! `min` and `max`, which keep the operand that is a number, as Mesa's and Direct3D's do.
//!
//! The instructions give their second operand if either is NaN. That is right when the second is a
//! number, which is usually known. Otherwise one more operation turns its NaN into the infinity that
//! loses. So two NaNs give that infinity.

use super::{Node, Op, Value, value::Operand, value::SIGN};

/// How many operations back a value is followed, to show that it is a number.
const DEPTH: u32 = 4;

impl<'g> Value<'g> {
    pub fn min(self, other: impl Operand<'g>) -> Self {
        self.extreme(Op::Min, other.within(self.graph), f32::INFINITY)
    }

    pub fn max(self, other: impl Operand<'g>) -> Self {
        self.extreme(Op::Max, other.within(self.graph), f32::NEG_INFINITY)
    }

    fn extreme(self, op: Op, other: Self, loser: f32) -> Self {
        if self == other {
            return self;
        }
        // The second is best a number, or else one that costs nothing to mend, or is ready first.
        let rank =
            |value: Self| (value.is_number(DEPTH), value.is_uniform(), std::cmp::Reverse(value.id));
        let (first, second) = if rank(self) > rank(other) { (other, self) } else { (self, other) };
        first.with(op, if second.is_number(DEPTH) { second } else { second.with(op, loser) })
    }

    /// Whether it is sure not to be NaN.
    fn is_number(self, depth: u32) -> bool {
        let (op, [a, b, c]) = match self.graph.node(self.id) {
            Node::Constant(bits) => return !f32::from_bits(bits).is_nan(),
            Node::Input(_) => return true,
            Node::Apply(op, ids) if depth > 0 => (op, ids.map(|id| self.graph.value(id))),
            _ => return false,
        };
        let is_number = |value: Self| value.is_number(depth - 1);
        let is_ordinary =
            |value: Self| value.constant().is_some_and(|bits| f32::from_bits(bits).is_normal());
        match op {
            Op::ToFloat => true,
            Op::Min | Op::Max => is_number(b),
            Op::Select => is_number(b) && is_number(c),
            Op::Floor | Op::Nearest => is_number(a),
            Op::And => {
                b.constant() == Some(1f32.to_bits()) || b.constant() == Some(!SIGN) && is_number(a)
            }
            Op::Xor => b.constant() == Some(SIGN) && is_number(a),
            Op::Mul if a == b => is_number(a),
            Op::Add | Op::Sub | Op::Mul | Op::Div => {
                is_ordinary(b) && is_number(a) || is_ordinary(a) && is_number(b)
            }
            _ => false,
        }
    }
}
