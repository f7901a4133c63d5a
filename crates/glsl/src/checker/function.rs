//! Functions' prototypes and definitions.

use super::Checker;
use super::scope::Symbol;
use super::statement::Body;
use crate::error::{Cause, Checked, fault};
use crate::limits::MAX_MEMBERS;
use crate::portable::Patch;
use crate::signature::{Callee, Signature};
use crate::token::{Kind, Token};
use crate::{Function, FunctionId, Span, Statement, Storage, Type, Variable};

struct Parameter<'a> {
    name: Option<&'a Token>,
    ty: Type,
    storage: Storage,
    span: Span,
    qualifiers: Vec<String>,
}

impl Parameter<'_> {
    fn variable(&self) -> Variable {
        let name = self.name.map_or("", |name| &name.text).into();
        let (ty, qualifiers) = (self.ty.clone(), self.qualifiers.clone());
        Variable { name, ty, storage: self.storage, span: Some(self.span), qualifiers }
    }
}

impl<'a> Checker<'a> {
    /// A function from its name on.
    pub(super) fn function(&mut self, result: Type) -> Checked<()> {
        let name = self.name()?;
        if result != Type::Void {
            self.require_complete(&result, name.span)?;
        }
        if self.measure(&result).has_sampler {
            return fault(name.span, "a function cannot return a sampler");
        }
        let parameters = self.parameters()?;
        let id = self.declare_function(name, result, &parameters)?;
        if self.eat(";") {
            return Ok(());
        }
        if !self.peek().is("{") {
            return self.expected("`{` or `;`");
        }
        if !self.scopes.is_global() {
            return fault(name.span, "a function cannot be defined inside another");
        }
        if self.calls.contains_key(&id) {
            return Cause::Inconsistent
                .fault(name.span, format!("`{}` is already defined", name.text));
        }
        self.define_function(id, name, &parameters)
    }

    fn parameters(&mut self) -> Checked<Vec<Parameter<'a>>> {
        self.expect("(")?;
        if self.ahead(1).is(")") {
            self.eat("void");
        }
        let mut parameters = Vec::new();
        while if parameters.is_empty() { !self.peek().is(")") } else { self.eat(",") } {
            let start = self.peek().span;
            let qualifiers = self.qualifiers()?;
            let Some(storage) = qualifiers.of_parameter() else {
                return fault(start, "these qualifiers cannot be used on a parameter");
            };
            if let (Storage::Out, Some(at)) = (storage, qualifiers.out_token) {
                self.patch(at..at + 1, Patch::InOut);
            }
            let base = self.specifier()?;
            let name = if self.peek().kind == Kind::Word { Some(self.name()?) } else { None };
            let (ty, span) = (self.dimensions(base)?, name.map_or(start, |name| name.span));
            self.require_complete(&ty, span)?;
            if matches!(storage, Storage::Out | Storage::InOut) && self.measure(&ty).has_sampler {
                return fault(span, "a sampler cannot be an `out` parameter");
            }
            if parameters.len() == MAX_MEMBERS {
                return fault(span, format!("there are more than {MAX_MEMBERS} parameters"));
            }
            parameters.push(Parameter { name, ty, storage, span, qualifiers: qualifiers.words });
        }
        self.expect(")").map(|()| parameters)
    }

    /// The function with these parameters, which is added if it is new, in place of any built-in.
    fn declare_function(
        &mut self,
        name: &'a Token,
        result: Type,
        parameters: &[Parameter],
    ) -> Checked<FunctionId> {
        let id = self.functions.len();
        let direction = |storage| if storage == Storage::Const { Storage::Plain } else { storage };
        let signature = Signature {
            callee: Callee::Function(id),
            result: result.clone(),
            parameters: parameters.iter().map(|p| (p.ty.clone(), direction(p.storage))).collect(),
        };
        self.load_builtin(&name.text);
        let overloads = self.overloads.entry(&name.text).or_default();
        if let Some(at) = overloads.iter().position(|other| other.types().eq(signature.types())) {
            let earlier = &overloads[at];
            if let Callee::Function(id) = earlier.callee {
                if earlier.result != result || earlier.parameters != signature.parameters {
                    let problem = "was declared with another result or other qualifiers";
                    return fault(name.span, format!("`{}` {problem}", name.text));
                }
                return Ok(id);
            }
            overloads.remove(at);
        }
        if overloads.len() == MAX_MEMBERS {
            return fault(name.span, format!("there are more than {MAX_MEMBERS} overloads"));
        }
        overloads.push(signature);
        let first = self.variables.len();
        self.variables.extend(parameters.iter().map(Parameter::variable));
        self.functions.push(Function {
            name: name.text.to_string(),
            ty: result,
            parameters: (first..self.variables.len()).collect(),
            body: Vec::new(),
            span: name.span,
        });
        Ok(id)
    }

    fn define_function(
        &mut self,
        id: FunctionId,
        name: &Token,
        parameters: &[Parameter<'a>],
    ) -> Checked<()> {
        let global_calls = std::mem::take(&mut self.open_calls);
        self.body = Body { function: id, ..Body::default() };
        if name.is("main") {
            self.patch(self.at + 1..self.at + 1, Patch::Outputs);
        }
        let body = self.scoped(|this| {
            for (parameter, &variable) in parameters.iter().zip(&this.functions[id].parameters) {
                this.variables[variable] = parameter.variable();
                if let Some(name) = parameter.name {
                    this.scopes.declare(name, Symbol::Variable(variable))?;
                }
            }
            this.block()
        })?;
        let result = self.functions[id].ty.clone();
        if result != Type::Void && !matches!(body.last(), Some(Statement::Return(_))) {
            self.patch(self.at - 1..self.at - 1, Patch::Return(result));
        }
        let function = &mut self.functions[id];
        if function.ty != Type::Void && !self.body.has_return {
            return fault(name.span, format!("`{}` never returns a value", name.text));
        }
        (function.body, function.span) = (body, name.span);
        self.calls.insert(id, std::mem::replace(&mut self.open_calls, global_calls));
        Ok(())
    }
}
