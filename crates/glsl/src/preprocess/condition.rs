//! The integer expression after `#if`.

use crate::error::{Checked, fault};
use crate::limits::MAX_MACRO_DEPTH;
use crate::token::{Kind, Token};
use crate::vocabulary::binary_operator;
use crate::{BinaryOp, Scalar, Span, literal};

/// The value of `tokens`, whose macros are expanded already.
pub(super) fn evaluate(tokens: &[Token], directive: Span) -> Checked<i64> {
    let mut reader = Reader { tokens, directive, depth: 0 };
    let value = reader.binary(0, true)?;
    match reader.tokens.first() {
        Some(extra) => fault(extra.span, format!("unexpected {} in a condition", extra.quoted())),
        None => Ok(value),
    }
}

struct Reader<'a> {
    tokens: &'a [Token],
    directive: Span,
    depth: usize,
}

impl Reader<'_> {
    /// A value that is not `needed` may divide by zero.
    fn binary(&mut self, weakest: u8, needed: bool) -> Checked<i64> {
        use BinaryOp::*;
        let mut a = self.operand(needed)?;
        while let Some((token, rest)) = self.tokens.split_first()
            && let Some((op, strength)) = binary_operator(&token.text)
            && strength >= weakest
        {
            self.tokens = rest;
            let decided = matches!((op, a != 0), (And, false) | (Or, true));
            let b = self.binary(strength + 1, needed && !decided)?;
            a = match op {
                Divide | Remainder if b == 0 && needed => {
                    return fault(token.span, "the condition divides by zero");
                }
                Add => a.wrapping_add(b),
                Subtract => a.wrapping_sub(b),
                Multiply => a.wrapping_mul(b),
                Divide => a.checked_div(b).unwrap_or(a),
                Remainder => a.checked_rem(b).unwrap_or(0),
                ShiftLeft => a.wrapping_shl(b as u32),
                ShiftRight => a.wrapping_shr(b as u32),
                BitAnd => a & b,
                BitOr => a | b,
                BitXor => a ^ b,
                Less => (a < b).into(),
                LessOrEqual => (a <= b).into(),
                Greater => (a > b).into(),
                GreaterOrEqual => (a >= b).into(),
                Equal => (a == b).into(),
                NotEqual => (a != b).into(),
                And => (a != 0 && b != 0).into(),
                Or => (a != 0 || b != 0).into(),
                Xor => ((a != 0) != (b != 0)).into(),
            };
        }
        Ok(a)
    }

    fn operand(&mut self, needed: bool) -> Checked<i64> {
        let Some(token) = self.tokens.split_off_first() else {
            return fault(self.directive, "the condition is incomplete");
        };
        self.depth += 1;
        if self.depth > MAX_MACRO_DEPTH {
            return fault(token.span, format!("this is nested more than {MAX_MACRO_DEPTH} deep"));
        }
        let value = match (token.kind, &*token.text) {
            (Kind::Word, _) => 0,
            (Kind::Number, _) => match literal::read(token)? {
                (Scalar::Float, _) => return fault(token.span, "`#if` takes only integers"),
                (_, bits) => bits.into(),
            },
            (_, "+") => self.operand(needed)?,
            (_, "-") => self.operand(needed)?.wrapping_neg(),
            (_, "~") => !self.operand(needed)?,
            (_, "!") => (self.operand(needed)? == 0).into(),
            (_, "(") => {
                let value = self.binary(0, needed)?;
                if !self.tokens.split_off_first().is_some_and(|close| close.is(")")) {
                    return fault(token.span, "this `(` has no `)`");
                }
                value
            }
            _ => return fault(token.span, format!("unexpected {} in a condition", token.quoted())),
        };
        self.depth -= 1;
        Ok(value)
    }
}
