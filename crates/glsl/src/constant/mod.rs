//! Evaluates constant expressions, for array lengths, case labels and indexes.

mod bits;

use crate::{BinaryOp, Expr, ExprKind, StructId, Type, VariableId};
use std::collections::HashMap;
use std::rc::Rc;

/// The most scalars that are computed for one shader. After that nothing is constant.
const BUDGET: usize = 1 << 24;

/// The bits of each scalar, in order.
type Value = Rc<[u32]>;

#[derive(Default)]
pub(crate) struct Constants {
    variables: HashMap<VariableId, Value>,
    /// How many scalars each field of each structure holds.
    fields: Vec<Vec<usize>>,
    spent: usize,
}

impl Constants {
    /// Notes the value of a `const` variable, if it can be known.
    pub fn remember(&mut self, variable: VariableId, initialiser: &Expr) {
        if let Some(value) = self.evaluate(initialiser) {
            self.variables.insert(variable, value);
        }
    }

    /// Notes the value of a built-in constant.
    pub fn set(&mut self, variable: VariableId, bits: &[u32]) {
        self.variables.insert(variable, bits.into());
    }

    /// Notes the sizes of the next structure's fields.
    pub fn add_struct(&mut self, sizes: Vec<usize>) {
        self.fields.push(sizes);
    }

    /// The value of a constant `int` or `uint`.
    pub fn integer(&mut self, expr: &Expr) -> Option<i64> {
        match expr.ty {
            Type::INT => Some((self.evaluate(expr)?[0] as i32).into()),
            Type::UINT => Some(self.evaluate(expr)?[0].into()),
            _ => None,
        }
    }

    fn evaluate(&mut self, expr: &Expr) -> Option<Value> {
        self.spent += 1;
        if self.spent > BUDGET {
            return None;
        }
        let value: Vec<u32> = match &expr.kind {
            ExprKind::Variable(id) => return self.variables.get(id).cloned(),
            ExprKind::Literal(bits) => vec![*bits],
            ExprKind::Unary(op, operand) => {
                let scalar = expr.ty.scalar()?;
                self.evaluate(operand)?.iter().map(|&x| bits::unary(*op, scalar, x)).collect()
            }
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right)?,
            ExprKind::Choose(condition, yes, no) => {
                let (condition, yes) = (self.evaluate(condition)?, self.evaluate(yes)?);
                return self.evaluate(no).map(|no| if condition[0] == 1 { yes } else { no });
            }
            ExprKind::Builtin(builtin, arguments) => {
                let values: Option<Vec<_>> = arguments.iter().map(|a| self.evaluate(a)).collect();
                bits::call(*builtin, arguments, &values?)?
            }
            ExprKind::Construct(arguments) => self.construct(&expr.ty, arguments)?,
            ExprKind::Convert(operand) => {
                self.construct(&expr.ty, std::slice::from_ref(operand))?
            }
            ExprKind::Swizzle(base, components) => {
                let base = self.evaluate(base)?;
                components.iter().map(|&component| base[component]).collect()
            }
            ExprKind::Field(base, field) => {
                let Type::Struct(id) = base.ty else { return None };
                self.evaluate(base)?[self.field_range(id, *field)].to_vec()
            }
            ExprKind::Index(base, index) => {
                let (whole, index) = (self.evaluate(base)?, self.evaluate(index)?[0]);
                whole.chunks(whole.len() / base.ty.elements()?.1).nth(index as usize)?.to_vec()
            }
            ExprKind::Length(base) => vec![base.ty.elements().filter(|it| it.1 > 0)?.1 as u32],
            ExprKind::Step { .. }
            | ExprKind::Assign(..)
            | ExprKind::Sequence(_)
            | ExprKind::Call(..) => return None,
        };
        self.spent += value.len();
        Some(value.into())
    }

    fn field_range(&self, id: StructId, field: usize) -> std::ops::Range<usize> {
        let start = self.fields[id][..field].iter().sum();
        start..start + self.fields[id][field]
    }

    fn binary(&mut self, op: BinaryOp, left: &Expr, right: &Expr) -> Option<Vec<u32>> {
        let (a, b) = (self.evaluate(left)?, self.evaluate(right)?);
        let scalar = left.ty.scalar()?;
        let has_matrix = [left, right].iter().any(|side| matches!(side.ty, Type::Matrix { .. }));
        if op == BinaryOp::Multiply && has_matrix && a.len() > 1 && b.len() > 1 {
            return Some(bits::product(&a, &b, left.ty.elements()?.1));
        }
        let each = |at: usize| bits::binary(op, scalar, a[at % a.len()], b[at % b.len()]);
        let results: Vec<u32> = (0..a.len().max(b.len())).map(each).collect::<Option<_>>()?;
        Some(match op {
            BinaryOp::Equal => vec![(!results.contains(&0)).into()],
            BinaryOp::NotEqual => vec![results.contains(&1).into()],
            _ => results,
        })
    }

    fn construct(&mut self, ty: &Type, arguments: &[Expr]) -> Option<Vec<u32>> {
        let mut given = Vec::new();
        for argument in arguments {
            let value = self.evaluate(argument)?;
            match argument.ty.scalar().zip(ty.scalar()) {
                Some((from, to)) => given.extend(value.iter().map(|&x| bits::cast(x, from, to))),
                None => given.extend_from_slice(&value),
            }
        }
        Some(match *ty {
            Type::Vector(_, size) => given.into_iter().cycle().take(size).collect(),
            Type::Matrix { columns, rows } => {
                let entry = |column, row| match arguments[0].ty {
                    _ if given.len() == 1 => {
                        if column == row {
                            given[0]
                        } else {
                            0
                        }
                    }
                    Type::Matrix { columns, rows } if column < columns && row < rows => {
                        given[column * rows + row]
                    }
                    Type::Matrix { .. } => f32::from(column == row).to_bits(),
                    _ => given[column * rows + row],
                };
                (0..columns * rows).map(|at| entry(at / rows, at % rows)).collect()
            }
            _ => given,
        })
    }
}
