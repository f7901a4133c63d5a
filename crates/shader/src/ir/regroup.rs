//! A shader's own sums and products, with their constants gathered as drivers gather them.
//!
//! That changes the last bit, so the functions in `math` do not use it. It saves a step, and a hash
//! of such a value comes out as it does on Mesa.

use super::{Op, Value};

impl<'g> Value<'g> {
    /// `(x + a) + b` is `x + (a + b)`, and `x * a + x * b` is `x * (a + b)`.
    pub fn plus(self, other: Self) -> Self {
        if let (Some((x, a)), Some((y, b))) = (self.factors(), other.factors())
            && x == y
        {
            return x * (a + b);
        }
        match constant_last(self, other).and_then(|(sum, b)| Some((sum.terms()?, b))) {
            Some(((x, a), b)) => x + (a + b),
            None => self + other,
        }
    }

    pub fn minus(self, other: Self) -> Self {
        if other.constant().is_some() { self.plus(-other) } else { self - other }
    }

    /// `(x * a) * b` is `x * (a * b)`, unless that product is out of range.
    pub fn times(self, other: Self) -> Self {
        match constant_last(self, other).and_then(|(product, b)| Some((product.factors()?, b))) {
            Some(((x, a), b)) if (a * b).constant().is_some_and(is_normal) => x * (a * b),
            _ => self * other,
        }
    }

    /// A value and the constant that was added to it.
    fn terms(self) -> Option<(Self, Self)> {
        let (Op::Add, [a, b, _]) = self.made_by()? else { return None };
        constant_last(a, b)
    }

    /// A value and the constant that it was multiplied by.
    fn factors(self) -> Option<(Self, Self)> {
        let (Op::Mul, [a, b, _]) = self.made_by()? else { return None };
        constant_last(a, b)
    }
}

fn is_normal(bits: u32) -> bool {
    f32::from_bits(bits).is_normal()
}

/// None if neither is a constant.
fn constant_last<'g>(a: Value<'g>, b: Value<'g>) -> Option<(Value<'g>, Value<'g>)> {
    b.constant().map(|_| (a, b)).or(a.constant().map(|_| (b, a)))
}
