//! Declarations of variables, global and local, and their initialisers.

use super::Checker;
use crate::error::{Checked, fault};
use crate::portable::Patch;
use crate::token::{Kind, Token};
use crate::vocabulary::is_keyword;
use crate::{Declaration, Expr, ExprKind, Storage, Type};

impl<'a> Checker<'a> {
    /// Whether a declaration comes next, rather than an expression.
    pub(super) fn at_declaration(&self) -> bool {
        let first = self.peek();
        if first.kind != Kind::Word {
            return false;
        }
        if first.is("struct") || self.at_qualifier() {
            return true;
        }
        if self.named_type(first).is_none() {
            // Two words in a row are meant as a declaration, though its type is unknown.
            let is_value = is_keyword(&first.text) || self.scopes.find(&first.text).is_some();
            return !is_value && self.ahead(1).kind == Kind::Word && !self.ahead(1).starts_line;
        }
        let mut depth = 0;
        let after_brackets = self.tokens[self.at + 1..].iter().find(|token| {
            let outside = depth == 0 && !token.is("[");
            depth += i32::from(token.is("[")) - i32::from(token.is("]"));
            outside
        });
        !after_brackets.is_some_and(|token| token.is("("))
    }

    /// Any declaration, through its `;` or its function's body. Returns the variables.
    pub(super) fn declaration(&mut self) -> Checked<Vec<Declaration>> {
        let mut declared = Vec::new();
        if self.peek().is("precision") && self.ahead(2).kind == Kind::Word {
            self.at += 3;
            return self.expect(";").map(|()| declared);
        }
        let (first, start) = (self.peek(), self.at);
        let mut qualifiers = self.qualifiers()?;
        if qualifiers.any && !self.peek().is("struct") && self.ahead(1).is("{") {
            return self.interface_block(qualifiers, start);
        }
        let requalifies = first.is("invariant") || first.is("precise");
        if qualifiers.any && requalifies && self.ahead(1).is(";") {
            self.name()?;
        }
        if qualifiers.any && self.eat(";") {
            self.default_layout(qualifiers, first.span);
            return Ok(declared);
        }
        let base = self.specifier()?;
        let Some(storage) = qualifiers.of_variable(self.scopes.is_global()) else {
            return fault(first.span, "these qualifiers cannot be used here");
        };
        if self.ahead(1).is("(") {
            return self.function(base).map(|()| declared);
        }
        if self.peek().kind == Kind::Word {
            declared.push(self.declarator(&base, storage)?);
        } else if !self.peek().is(";") && !self.peek().is(",") {
            return self.expected("a name");
        }
        while self.eat(",") {
            declared.push(self.declarator(&base, storage)?);
        }
        if storage == Storage::Output && qualifiers.location_zero {
            self.output_zero = self.output_zero.or(declared.first().map(|first| first.variable));
        }
        for Declaration { variable, .. } in &declared {
            self.variables[*variable].qualifiers.clone_from(&qualifiers.words);
        }
        // This is how the next atomic counter is given its offset.
        if declared.is_empty() && base.is_opaque() {
            qualifiers.words.push(base.name(&[]));
            self.default_layout(qualifiers, first.span);
        }
        self.expect(";").map(|()| declared)
    }

    /// One variable's name, brackets and initialiser.
    pub(super) fn declarator(&mut self, base: &Type, storage: Storage) -> Checked<Declaration> {
        let name = self.name()?;
        let mut ty = self.dimensions(base.clone())?;
        let value =
            if ty != Type::Void && self.eat("=") { Some(self.initialiser(&ty)?) } else { None };
        if let Some(value) = &value {
            ty = value.ty.clone();
        }
        if !ty.is_unsized() || !self.may_be_unsized(&name.text, storage) {
            self.require_complete(&ty, name.span)?;
        }
        self.check_storage(name, &ty, storage, value.is_some())?;
        let variable = self.declare_variable(name, ty, storage)?;
        if let (Storage::Const, Some(value)) = (storage, &value) {
            self.constants.remember(variable, value);
        }
        if storage == Storage::Plain && value.is_none() {
            self.patch(self.at..self.at, Patch::Zero(variable));
        }
        Ok(Declaration { variable, value })
    }

    fn check_storage(
        &self,
        name: &Token,
        ty: &Type,
        storage: Storage,
        valued: bool,
    ) -> Checked<()> {
        let is_colour = |ty: &Type| matches!(ty, Type::Vector(..));
        let problem = match storage {
            _ if self.measure(ty).has_sampler && (storage != Storage::Uniform || valued) => {
                "has a sampler, so it must be a parameter or a uniform with no value"
            }
            Storage::Buffer => "is `buffer`, so it must be in a block",
            Storage::Const if !valued => "is `const`, so it needs a value",
            Storage::Shared if valued => "is `shared`, so it cannot have an initialiser",
            Storage::Input | Storage::Output if valued => {
                "is an input or output, so it cannot have an initialiser"
            }
            Storage::Output
                if self.is_fragment()
                    && !is_colour(ty)
                    && !matches!(ty, Type::Array(each, _) if is_colour(each)) =>
            {
                "is an output, so it must be a scalar, a vector or an array of them"
            }
            _ => return Ok(()),
        };
        fault(name.span, format!("`{}` {problem}", name.text))
    }

    /// A value for `ty`, whose own type has any lengths that `ty` leaves out.
    fn initialiser(&mut self, ty: &Type) -> Checked<Expr> {
        if self.peek().is("{") {
            return self.nested(|this| this.initialiser_list(ty));
        }
        let value = self.assignment()?;
        let ty = ty.sized_like(&value.ty);
        self.convert(value, &ty)
    }

    fn initialiser_list(&mut self, ty: &Type) -> Checked<Expr> {
        let span = self.next().span;
        let mut parts = Vec::new();
        while parts.is_empty() || self.eat(",") && !self.peek().is("}") {
            let part = match ty {
                Type::Struct(id) => self.structs[*id].fields.get(parts.len()).map(|f| f.1.clone()),
                _ => ty.elements().map(|(element, _)| element),
            };
            let Some(part) = part else {
                return fault(
                    self.peek().span,
                    format!("{} has no part for this", self.quoted(ty)),
                );
            };
            parts.push(self.initialiser(&part)?);
        }
        self.expect("}")?;
        match ty.elements().filter(|_| ty.scalar().is_some()) {
            Some((_, count)) => {
                self.require_count(ty, count, parts.len(), span)?;
                self.node(ExprKind::Construct(parts), ty.clone(), span)
            }
            None => self.construct(ty.clone(), parts, span),
        }
    }
}
