//! Finds where a shader begins, and checks the calls that can be reached from there.

use super::Checker;
use crate::error::{Checked, fault};
use crate::limits::MAX_CALL_DEPTH;
use crate::vocabulary::vec;
use crate::{Entry, FunctionId, Span, Storage, Type, VariableId};

const FORMS: [(&str, &str); 3] = [
    ("main", "`void main()`"),
    ("mainImage", "`void mainImage(out vec4, vec2)`"),
    ("mainSound", "`vec2 mainSound(int, float)`"),
];

#[derive(Clone, Copy)]
enum Visit {
    Not,
    Open,
    /// The number of functions in the longest chain of calls that begins here.
    Done(usize),
}

impl Checker<'_> {
    pub(super) fn entry(&mut self) -> Checked<Entry> {
        let entry = self.find_entry()?;
        let id = entry.function();
        let mut visits = vec![Visit::Not; self.functions.len()];
        for &call in self.open_calls.iter().chain([&(id, self.functions[id].span)]) {
            self.visit(call, 0, &mut visits)?;
        }
        Ok(entry)
    }

    fn find_entry(&mut self) -> Checked<Entry> {
        if let Some(id) = self.defined("main", Type::Void, &[]) {
            return Ok(Entry::Main(id, self.colour(id)?));
        }
        if let Some(id) = self.defined("mainImage", Type::Void, &[(vec(4), true), (vec(2), false)])
        {
            return Ok(Entry::Image(id));
        }
        let timed = [(Type::INT, false), (Type::FLOAT, false)];
        let sound = [&timed[..], &timed[1..]].map(|form| self.defined("mainSound", vec(2), form));
        if let Some(id) = sound[0].or(sound[1]) {
            return Ok(Entry::Sound(id));
        }
        for function in &self.functions {
            if let Some((name, form)) = FORMS.iter().find(|(name, _)| *name == function.name) {
                return fault(function.span, format!("`{name}` must be defined as {form}"));
            }
            if matches!(&*function.name, "mainCubemap" | "mainVR") {
                return fault(function.span, format!("`{}` is not supported", function.name));
            }
        }
        fault(self.peek().span, "the shader has no `main`, `mainImage` or `mainSound`")
    }

    /// The function with a body that has these parameters, each with whether it is written.
    fn defined(&self, name: &str, result: Type, form: &[(Type, bool)]) -> Option<FunctionId> {
        self.functions.iter().enumerate().position(|(id, function)| {
            let parameters = function.parameters.iter().map(|&id| &self.variables[id]);
            let actual =
                parameters.map(|p| (&p.ty, matches!(p.storage, Storage::Out | Storage::InOut)));
            function.name == name
                && function.ty == result
                && self.calls.contains_key(&id)
                && actual.eq(form.iter().map(|(ty, written)| (ty, *written)))
        })
    }

    fn colour(&mut self, main: FunctionId) -> Checked<VariableId> {
        let mut globals = self.globals.iter().map(|global| global.variable);
        let declared = globals.find(|&id| {
            self.variables[id].storage == Storage::Output
                && self.variables[id].name != "gl_FragDepth"
        });
        let used = self.used_predeclared("gl_FragColor").or(self.used_predeclared("gl_FragData"));
        match self.output_zero.or(declared).or(used).or_else(|| self.variable("gl_FragColor")) {
            Some(id)
                if self.variables[id].ty == vec(4)
                    || self.variables[id].storage == Storage::Output =>
            {
                Ok(id)
            }
            _ => fault(self.functions[main].span, "the shader has no output"),
        }
    }

    /// The length of the longest chain of calls that begins with this one.
    fn visit(
        &self,
        (id, span): (FunctionId, Span),
        depth: usize,
        visits: &mut [Visit],
    ) -> Checked<usize> {
        let name = &self.functions[id].name;
        let length = match visits[id] {
            Visit::Done(length) => length,
            Visit::Open => {
                return fault(span, format!("`{name}` is recursive, which GLSL forbids"));
            }
            Visit::Not if depth == MAX_CALL_DEPTH => 1,
            Visit::Not => {
                let Some(calls) = self.calls.get(&id) else {
                    return fault(span, format!("`{name}` is declared but never defined"));
                };
                visits[id] = Visit::Open;
                let mut longest = 0;
                for &call in calls {
                    longest = longest.max(self.visit(call, depth + 1, visits)?);
                }
                visits[id] = Visit::Done(longest + 1);
                longest + 1
            }
        };
        if depth + length > MAX_CALL_DEPTH {
            return fault(span, format!("calls are nested more than {MAX_CALL_DEPTH} deep"));
        }
        Ok(length)
    }
}
