//! Chooses the operations on literals to fold: those where every driver would get the same answer.

use mazurka_glsl::arithmetic::{binary, componentwise, narrow, unary};
use mazurka_glsl::{BinaryOp, Builtin, Scalar, Type, UnaryOp};

use crate::print::number;
use crate::tree::{Kind, Node};

/// A literal, unless the value does not fit.
pub fn literal(scalar: Scalar, value: f64) -> Option<Node> {
    let fits = match scalar {
        Scalar::Float => value == 0.0 || (value as f32).is_normal(),
        Scalar::Int => value.abs() <= i32::MAX.into(),
        Scalar::Uint => (0.0..=u32::MAX.into()).contains(&value),
        Scalar::Bool => true,
    };
    fits.then(|| Node::literal(Type::Vector(scalar, 1), narrow(value, scalar)))
}

/// Whether an operator is folded. Drivers differ on negative integers, and on long shifts.
fn is_folded(op: BinaryOp, scalar: Scalar, a: f64, b: f64) -> bool {
    use BinaryOp::*;
    let is_natural = a >= 0.0 && b >= 0.0;
    match op {
        Divide => scalar == Scalar::Float || is_natural,
        Remainder | BitAnd | BitOr | BitXor => is_natural,
        ShiftLeft | ShiftRight => is_natural && b < 32.0,
        // These have rules of their own, which need only one operand to be a literal.
        And | Or => false,
        _ => true,
    }
}

/// The value of an operation on scalar literals, if that is no longer to write.
pub fn evaluate(node: &Node) -> Option<Node> {
    use Builtin::{Abs, Floor, Max, Min, Sqrt};
    if node.width() != 1 || node.parts.is_empty() {
        return None;
    }
    let values: Vec<f64> = node.parts.iter().map(Node::number).collect::<Option<_>>()?;
    let scalar = node.scalar()?;
    let value = match (node.kind, &values[..]) {
        (Kind::Construct, &[a]) => a,
        (Kind::Unary(op @ (UnaryOp::Negate | UnaryOp::Not)), &[a]) => unary(op, a),
        (Kind::Binary(op), &[a, b]) if is_folded(op, scalar, a, b) => binary(op, scalar, a, b)?,
        (Kind::Builtin(builtin @ (Abs | Floor | Sqrt)), &[a]) => {
            componentwise(builtin, [a, 0.0, 0.0])?
        }
        (Kind::Builtin(builtin @ (Min | Max)), &[a, b]) => componentwise(builtin, [a, b, 0.0])?,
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
