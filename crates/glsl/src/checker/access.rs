//! Parts of values (fields, swizzles and elements), and which of them can be written.

use super::Checker;
use crate::error::{Checked, fault};
use crate::token::{Kind, Token};
use crate::{Expr, ExprKind, Storage, Type};

impl Checker<'_> {
    /// A `.` and what follows it.
    pub(super) fn member(&mut self, base: Expr) -> Checked<Expr> {
        self.next();
        if self.peek().kind != Kind::Word {
            return self.expected("a field or a swizzle");
        }
        let name = self.next();
        if name.is("length") && self.eat("(") {
            self.expect(")")?;
            if base.ty.elements().is_none() {
                return fault(name.span, format!("{} has no length", self.quoted(&base.ty)));
            }
            if let Some(count) = self.vertex_count(&base).filter(|_| base.ty.is_unsized()) {
                return self.node(ExprKind::Literal(count), Type::INT, name.span);
            }
            return self.node(ExprKind::Length(Box::new(base)), Type::INT, name.span);
        }
        if let Type::Struct(id) = base.ty
            && let fields = &self.structs[id].fields
            && let Some(at) = fields.iter().position(|(field, _)| name.is(field))
        {
            return self.node(ExprKind::Field(Box::new(base), at), fields[at].1.clone(), name.span);
        }
        if let Type::Vector(scalar, size) = base.ty
            && let Some(components) = components(name, size)
        {
            let ty = Type::Vector(scalar, components.len());
            return self.node(ExprKind::Swizzle(Box::new(base), components), ty, name.span);
        }
        fault(name.span, format!("{} has no `.{}`", self.quoted(&base.ty), name.text))
    }

    /// A `[`, an index and a `]`.
    pub(super) fn index(&mut self, base: Expr) -> Checked<Expr> {
        let span = self.next().span;
        let Some((ty, count)) = base.ty.elements() else {
            return fault(span, format!("{} cannot be indexed", self.quoted(&base.ty)));
        };
        let index = self.expression()?;
        self.expect("]")?;
        if !index.ty.is_scalar_integer() {
            let found = self.quoted(&index.ty);
            return fault(index.span, format!("an index must be an integer, not {found}"));
        }
        if let Some(at) = self.constants.integer(&index)
            && count > 0
            && !(0..count as i64).contains(&at)
        {
            let message = match base.kind {
                ExprKind::Variable(id)
                    if self.variables[id].name.starts_with("gl_") && count == 1 =>
                {
                    format!("`{}[{at}]` is not supported: only 0 is", self.variables[id].name)
                }
                _ => format!("index {at} is outside {}", self.quoted(&base.ty)),
            };
            return fault(index.span, message);
        }
        self.node(ExprKind::Index(Box::new(base), Box::new(index)), ty, span)
    }

    pub(super) fn require_writable(&self, target: &Expr) -> Checked<()> {
        if self.measure(&target.ty).has_sampler {
            return fault(target.span, "a sampler cannot be changed");
        }
        let mut place = target;
        loop {
            place = match &place.kind {
                ExprKind::Swizzle(_, parts)
                    if (1..parts.len()).any(|n| parts[..n].contains(&parts[n])) =>
                {
                    return fault(
                        place.span,
                        "a swizzle that repeats a component cannot be changed",
                    );
                }
                ExprKind::Swizzle(base, _)
                | ExprKind::Field(base, _)
                | ExprKind::Index(base, _) => base,
                ExprKind::Variable(id) => {
                    let variable = &self.variables[*id];
                    let what = match variable.storage {
                        Storage::Const => "`const`",
                        Storage::Uniform => "a uniform",
                        Storage::Input => "an input",
                        _ => return Ok(()),
                    };
                    let message = format!("`{}` is {what}, so it cannot be changed", variable.name);
                    return fault(place.span, message);
                }
                _ => return fault(place.span, "this is not a variable, so it cannot be changed"),
            };
        }
    }
}

/// What a swizzle picks from a vector of `size`.
fn components(name: &Token, size: usize) -> Option<Vec<usize>> {
    let pick = |set: &str| name.text.chars().map(|letter| set[..size].find(letter)).collect();
    ["xyzw", "rgba", "stpq"].into_iter().filter(|_| name.text.len() <= 4).find_map(pick)
}
