//! Calls of functions.

use super::Checker;
use crate::error::{Checked, fault};
use crate::signature::{self, Callee, Mismatch};
use crate::token::Token;
use crate::{Expr, ExprKind, Storage, Type, predeclared, vocabulary};

impl<'a> Checker<'a> {
    /// Gives a built-in's name its overloads, the first time that it is met.
    pub(super) fn load_builtin(&mut self, name: &'a str) {
        if !self.overloads.contains_key(name)
            && let Some(builtin) = match self.stage {
                Some(stage) => predeclared::function(name, stage),
                None => vocabulary::builtin(name),
            }
        {
            self.overloads.insert(name, signature::overloads(builtin));
        }
    }

    /// A bracketed list.
    pub(super) fn arguments(&mut self) -> Checked<Vec<Expr>> {
        self.expect("(")?;
        if self.ahead(1).is(")") {
            self.eat("void");
        }
        let mut arguments = Vec::new();
        while if arguments.is_empty() { !self.peek().is(")") } else { self.eat(",") } {
            arguments.push(self.assignment()?);
        }
        self.expect(")").map(|()| arguments)
    }

    /// A call, from after its name.
    pub(super) fn call(&mut self, name: &'a Token) -> Checked<Expr> {
        self.load_builtin(&name.text);
        if !self.overloads.contains_key(&*name.text) {
            return self.unknown(name, "function");
        }
        let given = self.arguments()?;
        let chosen = match signature::choose(&self.overloads[&*name.text], &given) {
            Ok(chosen) => chosen,
            Err(mismatch) => return fault(name.span, self.describe(mismatch, name, &given)),
        };
        let mut pairs = given.iter().zip(&chosen.parameters);
        self.converts_back |= pairs.any(|(it, (ty, way))| *way == Storage::Out && it.ty != *ty);
        let mut arguments = Vec::with_capacity(given.len());
        for (argument, (ty, storage)) in given.into_iter().zip(&chosen.parameters) {
            arguments.push(match storage {
                Storage::Plain => self.convert(argument, ty)?,
                _ => self.require_writable(&argument).map(|()| argument)?,
            });
        }
        let kind = match chosen.callee {
            Callee::Builtin(builtin) => ExprKind::Builtin(builtin, arguments),
            Callee::Function(id) => {
                self.open_calls.push((id, name.span));
                ExprKind::Call(id, arguments)
            }
        };
        self.node(kind, chosen.result.clone(), name.span)
    }

    fn describe(&self, mismatch: Mismatch, name: &Token, arguments: &[Expr]) -> String {
        let (name, given) = (&*name.text, self.listed(arguments.iter().map(|each| &each.ty)));
        match (mismatch, &self.overloads[name][..]) {
            (Mismatch::Ambiguous, _) => format!("more than one `{name}` could take ({given})"),
            (Mismatch::NoneFits, [only]) => {
                format!("`{name}` takes ({}), not ({given})", self.listed(only.types()))
            }
            (Mismatch::NoneFits, _)
                if name.starts_with("texture") && given.starts_with("sampler2D, vec3") =>
            {
                format!("no `{name}` takes ({given}): that needs a cube map or a 3D texture")
            }
            (Mismatch::NoneFits, _) => format!("no `{name}` takes ({given})"),
        }
    }

    fn listed<'t>(&self, types: impl Iterator<Item = &'t Type>) -> String {
        const MOST: usize = 16;
        let name =
            |(at, ty): (_, &Type)| if at < MOST { ty.name(&self.structs) } else { "...".into() };
        types.take(MOST + 1).enumerate().map(name).collect::<Vec<_>>().join(", ")
    }
}
