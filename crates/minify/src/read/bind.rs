//! Puts the caller's expressions in the place of uniforms and inputs.

use std::collections::HashMap;

use mazurka_glsl::{Shader, Span, Statement, Storage, Type};

use crate::program::{Program, Symbol};
use crate::tree::{Id, Kind, Node};
use crate::{Dialect, Error, Source};

/// A bound variable, and what takes its place.
pub type Binding = (Id, Node);

/// Checks the shader again, with a function after it that returns each expression.
pub fn check_with(
    shader: &Shader,
    bindings: &[(String, String)],
) -> Result<(Shader, Vec<Binding>), Error> {
    let (mut sources, mut bound) = (shader.sources.clone(), Vec::new());
    for (name, value) in bindings {
        let Some(id) = external(shader, name) else { continue };
        let ty = shader.variables[id].ty.name(&shader.structs);
        let text = format!("{ty} mazurka_binding_{}() {{ return {value}\n; }}", bound.len());
        sources.push(Source { name: format!("the binding of {name}"), text });
        bound.push(name);
    }
    if bound.is_empty() {
        return Ok((shader.clone(), Vec::new()));
    }
    let whole = shader.extended(&sources[shader.sources.len()..])?;
    let mut values = Vec::new();
    for ((at, name), file) in bound.into_iter().enumerate().zip(shader.sources.len() as u32..) {
        // An entry that is a macro comes last, so numbers may have changed.
        let Some(id) = external(&whole, name) else { continue };
        let function = whole.functions.iter().find(|it| it.name == format!("mazurka_binding_{at}"));
        let value = match function.map(|it| &it.body[..]) {
            Some([Statement::Return(Some(value))]) => Some(super::lower::expression(&whole, value)),
            _ => None,
        };
        let is_foreign = |node: &Node| match node.kind {
            Kind::Variable(id) => {
                !matches!(whole.variables[id].storage, Storage::Uniform | Storage::Input)
            }
            kind => matches!(kind, Kind::Call(_)),
        };
        let Some(value) = value.filter(|value| !value.any(&is_foreign)) else {
            let message =
                "a binding must be one expression of uniforms, inputs and built-in functions";
            return Err(Error::at(&sources, Span { file, start: 0, end: 0 }, message));
        };
        values.push((id, value));
    }
    Ok((whole, values))
}

fn external(shader: &Shader, name: &str) -> Option<Id> {
    shader.variables.iter().position(|variable| {
        variable.name == name && matches!(variable.storage, Storage::Uniform | Storage::Input)
    })
}

pub fn apply(program: &mut Program, bindings: &[Binding]) {
    let (mut replacements, mut holders) = (HashMap::new(), Vec::new());
    for (id, value) in bindings {
        let is_constant = program.table.is_constant(value) && !matches!(value.ty, Type::Array(..));
        if is_constant || program.table.rules.dialect == Dialect::Same {
            replacements.insert(*id, value.clone());
        } else {
            // Whether it is better inlined is for the search to find.
            let holder = program.add(Symbol::new("", value.ty.clone(), Storage::Plain));
            holders.push(Node::statement(Kind::Declare(holder), vec![value.clone()]));
            replacements.insert(*id, program.table.variable(holder));
        }
    }
    program.root.rewrite(&mut |node| {
        if let Some(value) = node.named().and_then(|id| replacements.get(&id)) {
            *node = value.clone();
        }
    });
    let is_needed = |id| bindings.iter().any(|(_, value)| value.mentions(id) > 0);
    let (mut front, mut rest) = (Vec::new(), Vec::new());
    for item in program.root.parts.drain(..) {
        match item.declared() {
            Some(id) if is_needed(id) => front.push(item),
            // A block's layout needs all of its members.
            Some(id)
                if replacements.contains_key(&id) && program.table.symbols[id].block.is_none() => {}
            _ => rest.push(item),
        }
    }
    program.root.parts = front.into_iter().chain(holders).chain(rest).collect();
}
