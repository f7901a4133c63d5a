//! Constructors.

use super::Checker;
use crate::error::{Checked, fault};
use crate::{Expr, ExprKind, Span, Type};

impl Checker<'_> {
    pub(super) fn construct(&self, ty: Type, arguments: Vec<Expr>, span: Span) -> Checked<Expr> {
        if ty == Type::Void || self.measure(&ty).has_sampler {
            return fault(span, format!("{} cannot be constructed", self.quoted(&ty)));
        }
        let Some(first) = arguments.first() else {
            return fault(span, format!("{} needs arguments", self.quoted(&ty)));
        };
        let (ty, arguments): (_, Checked<_>) = match &ty {
            Type::Array(element, length) => {
                let element = element.sized_like(&first.ty);
                if *length > 0 {
                    self.require_count(&ty, *length, arguments.len(), span)?;
                }
                let ty = Type::Array(Box::new(element.clone()), arguments.len());
                let converted = arguments.into_iter().map(|each| self.convert(each, &element));
                (self.within_limits(ty, span)?, converted.collect())
            }
            Type::Struct(id) => {
                let fields = &self.structs[*id].fields;
                self.require_count(&ty, fields.len(), arguments.len(), span)?;
                let pairs = arguments.into_iter().zip(fields);
                (ty, pairs.map(|(each, (_, field))| self.convert(each, field)).collect())
            }
            _ => {
                self.check_components(&ty, &arguments, span)?;
                (ty, Ok(arguments))
            }
        };
        self.node(ExprKind::Construct(arguments?), ty, span)
    }

    pub(super) fn require_count(
        &self,
        ty: &Type,
        wanted: usize,
        given: usize,
        span: Span,
    ) -> Checked<()> {
        if given != wanted {
            let plural = if wanted == 1 { "" } else { "s" };
            return fault(
                span,
                format!("{} needs {wanted} value{plural}, not {given}", self.quoted(ty)),
            );
        }
        Ok(())
    }

    /// The arguments of a scalar, vector or matrix.
    fn check_components(&self, ty: &Type, arguments: &[Expr], span: Span) -> Checked<()> {
        let is_matrix = |ty: &Type| matches!(ty, Type::Matrix { .. });
        let (wanted, mut given) = (ty.scalar_count(&[]), 0);
        for argument in arguments {
            if argument.ty.scalar().is_none() {
                let (ty, found) = (self.quoted(ty), self.quoted(&argument.ty));
                return fault(argument.span, format!("{ty} cannot be made from {found}"));
            }
            if given >= wanted {
                return fault(argument.span, format!("{} has too many arguments", self.quoted(ty)));
            }
            if is_matrix(ty) && is_matrix(&argument.ty) {
                return match arguments {
                    [_] => Ok(()),
                    _ => fault(argument.span, "a matrix made from a matrix takes nothing else"),
                };
            }
            given += argument.ty.scalar_count(&[]);
        }
        if given == 1 { Ok(()) } else { self.require_count(ty, wanted, given.min(wanted), span) }
    }
}
