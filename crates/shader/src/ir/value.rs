//! A handle on a node. The arithmetic operators are for floats, and the bit operators for any value.

use super::{Graph, Id, Node, Op, UNDEFINED, simplify::simplified};

pub(super) const SIGN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct Value<'g> {
    pub graph: &'g Graph,
    pub id: Id,
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A value, a float, or the bits of an integer.
pub(crate) trait Operand<'g>: Copy {
    fn within(self, graph: &'g Graph) -> Value<'g>;
}

impl<'g> Operand<'g> for Value<'g> {
    fn within(self, _: &'g Graph) -> Self {
        self
    }
}

impl<'g> Operand<'g> for f32 {
    fn within(self, graph: &'g Graph) -> Value<'g> {
        graph.float(self)
    }
}

impl<'g> Operand<'g> for u32 {
    fn within(self, graph: &'g Graph) -> Value<'g> {
        graph.bits(self)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $op:ident),*) => {$(
        impl<'g, Other: Operand<'g>> std::ops::$name<Other> for Value<'g> {
            type Output = Self;

            fn $method(self, other: Other) -> Self {
                self.with(Op::$op, other)
            }
        }

        impl<'g> std::ops::$name<Value<'g>> for f32 {
            type Output = Value<'g>;

            fn $method(self, other: Value<'g>) -> Value<'g> {
                other.graph.float(self).with(Op::$op, other)
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor);

impl std::ops::Neg for Value<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self ^ SIGN
    }
}

impl std::ops::Not for Value<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ u32::MAX
    }
}

impl<'g> Value<'g> {
    pub fn constant(self) -> Option<u32> {
        if let Node::Constant(bits) = self.graph.node(self.id) { Some(bits) } else { None }
    }

    pub fn is_false(self) -> bool {
        self.constant() == Some(0)
    }

    pub fn is_uniform(self) -> bool {
        self.graph.is_uniform(self.id)
    }

    pub fn is_undefined(self) -> bool {
        self.id == UNDEFINED
    }

    /// The operation and operands that make this value.
    pub(super) fn made_by(self) -> Option<(Op, [Self; 3])> {
        let Node::Apply(op, operands) = self.graph.node(self.id) else { return None };
        Some((op, operands.map(|id| self.graph.value(id))))
    }

    pub fn apply(self, op: Op) -> Self {
        self.with(op, self.graph.undefined())
    }

    pub fn with(self, op: Op, other: impl Operand<'g>) -> Self {
        simplified(op, [self, other.within(self.graph), self.graph.undefined()])
    }

    /// `then` where this mask is set, and `otherwise` elsewhere.
    pub fn select(self, then: impl Operand<'g>, otherwise: impl Operand<'g>) -> Self {
        simplified(Op::Select, [self, then.within(self.graph), otherwise.within(self.graph)])
    }

    pub fn mul_add(self, factor: impl Operand<'g>, term: impl Operand<'g>) -> Self {
        simplified(Op::MulAdd, [self, factor.within(self.graph), term.within(self.graph)])
    }

    /// A copy that is made here, after the loop that made this. It costs nothing in the end, but it
    /// lets a result of the loop go into a table of its own.
    pub fn copied(self) -> Self {
        if self.is_uniform() {
            return self;
        }
        self.graph.add(Node::Apply(Op::Or, [self.id, self.id, UNDEFINED]))
    }

    pub fn less(self, other: impl Operand<'g>) -> Self {
        self.with(Op::Less, other)
    }

    pub fn greater(self, other: impl Operand<'g>) -> Self {
        other.within(self.graph).less(self)
    }

    pub fn abs(self) -> Self {
        self & !SIGN
    }

    /// This value, negated where `other` is negative.
    pub fn signed_as(self, other: Self) -> Self {
        self ^ (other & SIGN)
    }

    pub fn floor(self) -> Self {
        self.apply(Op::Floor)
    }

    pub fn sqrt(self) -> Self {
        self.apply(Op::Sqrt)
    }

    /// The change to the next pixel along the row, or up the column.
    pub fn derivative(self, along_row: bool) -> Self {
        let [next, first] =
            if along_row { [0b11_11_01_01, 0b10_10_00_00] } else { [0b11_10_11_10, 0b01_00_01_00] };
        self.apply(Op::Quad(next)) - self.apply(Op::Quad(first))
    }
}
