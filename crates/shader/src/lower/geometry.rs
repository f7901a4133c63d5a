//! The functions of whole vectors and matrices.

use mazurka_glsl::{Builtin, Type};

use super::{Scalars, arithmetic::each};
use crate::ir::Value;

fn sum<'g>(terms: impl Iterator<Item = Value<'g>>) -> Value<'g> {
    terms.reduce(Value::plus).expect("a vector has components")
}

/// The last components are added first, as Mesa does it, so that hashes agree.
pub(super) fn dot<'g>(a: &[Value<'g>], b: &[Value<'g>]) -> Value<'g> {
    sum(a.iter().zip(b).rev().map(|(&a, &b)| a.times(b)))
}

fn length<'g>(vector: &[Value<'g>]) -> Value<'g> {
    if let [scalar] = vector { scalar.abs() } else { dot(vector, vector).sqrt() }
}

/// The product of two matrices, which share a side of `inner`. A vector is a row on the left, and
/// a column on the right.
pub(super) fn product<'g>(left: &[Value<'g>], right: &[Value<'g>], inner: usize) -> Scalars<'g> {
    let rows = left.len() / inner;
    let entry = |column: &[Value<'g>], row: usize| {
        sum((0..inner).map(|index| left[index * rows + row] * column[index]))
    };
    right.chunks(inner).flat_map(|column| (0..rows).map(move |row| entry(column, row))).collect()
}

/// The signed determinant of a square matrix without one column and row.
fn cofactor<'g>(matrix: &[Value<'g>], column: usize, row: usize) -> Value<'g> {
    let side = matrix.len().isqrt();
    let kept = (0..matrix.len()).filter(|index| index / side != column && index % side != row);
    let minor = determinant(&kept.map(|index| matrix[index]).collect::<Scalars>());
    if (column + row).is_multiple_of(2) { minor } else { -minor }
}

fn determinant<'g>(matrix: &[Value<'g>]) -> Value<'g> {
    match *matrix {
        [only] => only,
        [a, b, c, d] => a * d - b * c,
        _ => sum((0..matrix.len().isqrt()).map(|row| matrix[row] * cofactor(matrix, 0, row))),
    }
}

/// `first` is the first argument's type. None for any other function.
pub(super) fn apply<'g>(
    builtin: Builtin,
    arguments: &[&[Value<'g>]],
    first: &Type,
) -> Option<Scalars<'g>> {
    use Builtin::*;
    Some(match (builtin, arguments) {
        (Length, &[vector]) => vec![length(vector)],
        (Distance, &[a, b]) => vec![length(&each([a, b], |[a, b]| a - b))],
        (Dot, &[a, b]) => vec![dot(a, b)],
        (Cross, &[a, b]) => [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i]).into(),
        (Normalize, &[[x]]) => vec![x.abs().greater(0.0) & x.graph.float(1.0).signed_as(*x)],
        (Normalize, &[vector]) => {
            each([vector, &[1.0 / length(vector)]], |[part, scale]| part * scale)
        }
        (Faceforward, &[normal, incident, reference]) => {
            each([normal], |[part]| dot(reference, incident).less(0.0).select(part, -part))
        }
        (Reflect, &[incident, normal]) => {
            each([incident, normal], |[ray, part]| ray - dot(normal, incident) * 2.0 * part)
        }
        (Refract, &[incident, normal, &[ratio]]) => {
            let cosine = dot(normal, incident);
            let square = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
            each([incident, normal], |[ray, part]| {
                square.less(0.0).select(0.0, ratio * ray - (ratio * cosine + square.sqrt()) * part)
            })
        }
        (OuterProduct, &[column, row]) => product(column, row, 1),
        (Transpose, &[matrix]) => {
            let &Type::Matrix { rows, .. } = first else { return None };
            (0..rows).flat_map(|row| matrix[row..].iter().copied().step_by(rows)).collect()
        }
        (Determinant, &[matrix]) => vec![determinant(matrix)],
        (Inverse, &[matrix]) => {
            let (side, scale) = (matrix.len().isqrt(), 1.0 / determinant(matrix));
            (0..matrix.len())
                .map(|index| cofactor(matrix, index % side, index / side) * scale)
                .collect()
        }
        (Any, &[vector]) => vec![vector.iter().copied().reduce(|a, b| a | b)?],
        (All, &[vector]) => vec![vector.iter().copied().reduce(|a, b| a & b)?],
        _ => return None,
    })
}
