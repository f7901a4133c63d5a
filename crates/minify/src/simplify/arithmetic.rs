//! Works out operations on literals, where every driver would get the same answer.

use mazurka_glsl::{BinaryOp, Builtin, Scalar, Type, UnaryOp};

use crate::print::number;
use crate::tree::{Kind, Node};

pub fn compare(op: BinaryOp, a: f64, b: f64) -> Option<bool> {
    use BinaryOp::*;
    Some(match op {
        Less => a < b,
        LessOrEqual => a <= b,
        Greater => a > b,
        GreaterOrEqual => a >= b,
        Equal => a == b,
        NotEqual | Xor => a != b,
        _ => return None,
    })
}

/// A literal, unless the value does not fit.
pub fn literal(scalar: Scalar, value: f64) -> Option<Node> {
    let bits = match scalar {
        Scalar::Float if value == 0.0 || (value as f32).is_normal() => (value as f32).to_bits(),
        Scalar::Int if value.abs() <= i32::MAX.into() => value as i32 as u32,
        Scalar::Uint if (0.0..=u32::MAX.into()).contains(&value) => value as u32,
        Scalar::Bool => (value != 0.0).into(),
        _ => return None,
    };
    Some(Node::literal(Type::Vector(scalar, 1), bits))
}

/// The value of an operation on scalar literals, if that is no longer to write.
pub fn evaluate(node: &Node) -> Option<Node> {
    use BinaryOp::*;
    if node.width() != 1 || node.parts.is_empty() {
        return None;
    }
    let values: Vec<f64> = node.parts.iter().map(Node::number).collect::<Option<_>>()?;
    let (scalar, natural) = (node.scalar()?, values.iter().all(|&value| value >= 0.0));
    let value = match (node.kind, &values[..]) {
        (Kind::Construct, &[a]) => a,
        (Kind::Unary(UnaryOp::Negate), &[a]) => -a,
        (Kind::Unary(UnaryOp::Not), &[a]) => 1.0 - a,
        (Kind::Binary(op), &[a, b]) => match op {
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide if scalar == Scalar::Float || natural => a / b,
            Remainder if natural => a % b,
            ShiftLeft if natural && b < 32.0 => a * b.exp2(),
            ShiftRight if natural && b < 32.0 => (a as u32 >> b as u32).into(),
            BitAnd if natural => (a as u32 & b as u32).into(),
            BitOr if natural => (a as u32 | b as u32).into(),
            BitXor if natural => (a as u32 ^ b as u32).into(),
            _ => compare(op, a, b)?.into(),
        },
        (Kind::Builtin(Builtin::Abs), &[a]) => a.abs(),
        (Kind::Builtin(Builtin::Floor), &[a]) => a.floor(),
        (Kind::Builtin(Builtin::Sqrt), &[a]) => a.sqrt(),
        (Kind::Builtin(Builtin::Min), &[a, b]) => a.min(b),
        (Kind::Builtin(Builtin::Max), &[a, b]) => a.max(b),
        _ => return None,
    };
    let result = literal(scalar, value)?;
    let name = match node.kind {
        Kind::Builtin(builtin) => builtin.to_string().len() + 1,
        Kind::Construct => "float(".len(),
        _ => 0,
    };
    let before = name + node.parts.iter().map(|part| length(part) + 1).sum::<usize>();
    (length(&result) <= before || scalar == Scalar::Bool).then_some(result)
}

pub fn length(literal: &Node) -> usize {
    number::spell(literal, false).len()
}
