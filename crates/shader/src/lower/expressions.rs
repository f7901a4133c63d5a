//! Expressions.

use mazurka_glsl::{BinaryOp, Expr, ExprKind, Scalar, Type, UnaryOp};

use super::{
    Lowered, Lowerer, Scalars,
    arithmetic::{binary, convert, kind, scalar_binary},
};

impl<'g> Lowerer<'g> {
    pub(super) fn evaluate(&mut self, expr: &'g Expr) -> Lowered<Scalars<'g>> {
        self.check_size(expr.span)?;
        self.depth += 1;
        let scalars = self.evaluate_kind(expr);
        self.depth -= 1;
        scalars
    }

    fn evaluate_kind(&mut self, expr: &'g Expr) -> Lowered<Scalars<'g>> {
        use ExprKind::*;
        let (graph, scalar) = (self.graph, kind(&expr.ty));
        Ok(match &expr.kind {
            Literal(bits) => vec![if scalar == Scalar::Bool {
                graph.truth(*bits != 0)
            } else {
                graph.bits(*bits)
            }],
            Variable(_) | Swizzle(..) | Field(..) | Index(..) => {
                let place = self.place(expr)?;
                self.read(&place)
            }
            Unary(op, inner) => {
                let apply = |value| match op {
                    UnaryOp::Negate if scalar == Scalar::Float => std::ops::Neg::neg(value),
                    UnaryOp::Negate => {
                        scalar_binary(BinaryOp::Subtract, scalar, graph.bits(0), value)
                    }
                    UnaryOp::Not | UnaryOp::Complement => !value,
                };
                self.evaluate(inner)?.into_iter().map(apply).collect()
            }
            Step { target, up, postfix } => {
                let place = self.place(target)?;
                let (old, one) = (self.read(&place), convert(graph.bits(1), Scalar::Int, scalar));
                let op = if *up { BinaryOp::Add } else { BinaryOp::Subtract };
                let new: Scalars =
                    old.iter().map(|&value| scalar_binary(op, scalar, value, one)).collect();
                self.write(&place, &new);
                if *postfix { old } else { new }
            }
            Binary(BinaryOp::And, left, right) => {
                let left = self.evaluate(left)?[0];
                self.choose(
                    (left, 1),
                    |this| this.evaluate(right),
                    |_| Ok(vec![graph.truth(false)]),
                )?
            }
            Binary(BinaryOp::Or, left, right) => {
                let left = self.evaluate(left)?[0];
                self.choose(
                    (left, 1),
                    |_| Ok(vec![graph.truth(true)]),
                    |this| this.evaluate(right),
                )?
            }
            Binary(op @ (BinaryOp::Equal | BinaryOp::NotEqual), left, right) => {
                let pairs = self
                    .evaluate(left)?
                    .into_iter()
                    .zip(self.evaluate(right)?)
                    .zip(self.kinds(&left.ty));
                let same = pairs.fold(graph.truth(true), |same, ((a, b), kind)| {
                    same & scalar_binary(BinaryOp::Equal, kind, a, b)
                });
                vec![if *op == BinaryOp::Equal { same } else { !same }]
            }
            Binary(op, left, right) => {
                let [first, second] = self.operands(left, right)?;
                binary(*op, (&first, &left.ty), (&second, &right.ty))
            }
            Assign(op, target, value) => {
                let (place, mut scalars) = (self.place(target)?, self.evaluate(value)?);
                if let Some(op) = op {
                    scalars = binary(*op, (&self.read(&place), &target.ty), (&scalars, &value.ty));
                }
                self.write(&place, &scalars);
                scalars
            }
            Choose(condition, then, otherwise) => {
                let choice = (self.evaluate(condition)?[0], self.size(&expr.ty));
                self.choose(choice, |this| this.evaluate(then), |this| this.evaluate(otherwise))?
            }
            Sequence(parts) => parts.iter().try_fold(Vec::new(), |_, part| self.evaluate(part))?,
            Call(function, arguments) => self.call(*function, arguments)?,
            Builtin(builtin, arguments) => self.builtin(*builtin, arguments, expr.span)?,
            Construct(arguments) => self.construct(&expr.ty, arguments)?,
            Convert(inner) => {
                let scalars = self.evaluate(inner)?;
                self.converted(scalars, &inner.ty, &expr.ty)
            }
            Length(inner) => match inner.ty {
                Type::Array(_, 0) => {
                    return Err(self.error(expr.span, "`buffer` blocks are not supported"));
                }
                Type::Array(_, length)
                | Type::Vector(_, length)
                | Type::Matrix { columns: length, .. } => vec![graph.bits(length as u32)],
                _ => unreachable!("nothing else has a length"),
            },
            _ => return Err(self.error(expr.span, "this kind of expression is not supported")),
        })
    }

    fn operands(&mut self, left: &'g Expr, right: &'g Expr) -> Lowered<[Scalars<'g>; 2]> {
        Ok([self.evaluate(left)?, self.evaluate(right)?])
    }

    pub(super) fn converted(&self, scalars: Scalars<'g>, from: &Type, to: &Type) -> Scalars<'g> {
        scalars.into_iter().map(|value| convert(value, kind(from), kind(to))).collect()
    }

    fn construct(&mut self, ty: &Type, arguments: &'g [Expr]) -> Lowered<Scalars<'g>> {
        let mut scalars = Vec::new();
        for argument in arguments {
            let part = self.evaluate(argument)?;
            let is_aggregate = matches!(ty, Type::Array(..) | Type::Struct(_));
            scalars.extend(if is_aggregate {
                part
            } else {
                self.converted(part, &argument.ty, ty)
            });
        }
        let (zero, one) = (self.graph.float(0.0), self.graph.float(1.0));
        if let Type::Matrix { columns, rows } = *ty {
            let cells = (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row)));
            let diagonal = |(column, row), value| if column == row { value } else { zero };
            match arguments[0].ty {
                _ if scalars.len() == 1 => {
                    return Ok(cells.map(|cell| diagonal(cell, scalars[0])).collect());
                }
                Type::Matrix { columns, rows } if arguments.len() == 1 => {
                    let entry = |(column, row)| {
                        if column < columns && row < rows {
                            scalars[column * rows + row]
                        } else {
                            diagonal((column, row), one)
                        }
                    };
                    return Ok(cells.map(entry).collect());
                }
                _ => {}
            }
        }
        scalars.resize(self.size(ty), scalars[0]);
        Ok(scalars)
    }
}
