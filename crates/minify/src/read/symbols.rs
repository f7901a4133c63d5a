//! Makes a symbol of each of a checked shader's variables and then of each function, and copies its blocks.

use mazurka_glsl::{Entry, Family, Shader, ShaderType, Storage, Type, Variable};

use crate::print::push;
use crate::program::{Interface, Symbol};
use crate::tree::element;
use crate::{Dialect, Options};

pub fn joined<'a>(words: impl IntoIterator<Item = &'a String>) -> String {
    let mut text = String::new();
    words.into_iter().for_each(|word| push(&mut text, word));
    text
}

pub fn all(shader: &Shader, options: &Options) -> Vec<Symbol> {
    let mut symbols: Vec<Symbol> =
        shader.variables.iter().map(|it| variable(it, shader, options)).collect();
    for (number, block) in shader.blocks.iter().enumerate().filter(|it| it.1.structure.is_some()) {
        for &id in &block.members {
            let symbol = &mut symbols[id];
            (symbol.block, symbol.is_ordered) = (Some(number), true);
        }
    }
    symbols.extend(shader.functions.iter().enumerate().map(|(id, function)| {
        // One file may hold several of Shadertoy's entries.
        let is_second_entry = matches!(&*function.name, "mainSound" | "mainCubemap" | "mainVR")
            && !function.body.is_empty()
            && !matches!(shader.entry, Entry::Main(..) | Entry::Stage(_));
        Symbol {
            parameters: function.parameters.clone(),
            keeps_name: id == shader.entry.function()
                || is_second_entry && options.dialect == Dialect::Same,
            ..Symbol::new(&function.name, function.ty.clone(), Storage::Plain)
        }
    }));
    symbols
}

fn variable(variable: &Variable, shader: &Shader, options: &Options) -> Symbol {
    let Variable { name, ty, storage, span, qualifiers, .. } = variable;
    let mut symbol = Symbol::new(name, ty.clone(), *storage);
    symbol.implied = span.is_none();
    symbol.keeps_name = symbol.implied
        || symbol.is_external() && (!options.rename_externals || name.starts_with("gl_"));
    let family = if let Type::Opaque(opaque) = element(ty) { Some(opaque.family) } else { None };
    if symbol.is_external() || *storage == Storage::Shared {
        symbol.qualifiers = joined(qualifiers);
    } else if family == Some(Family::Image) {
        // A parameter must promise what its argument does.
        symbol.qualifiers =
            joined(qualifiers.iter().filter(|it| !matches!(it.as_str(), "in" | "const")));
    }
    symbol.is_shared |=
        *storage == Storage::Output && shader.stage == Some(ShaderType::TessControl);
    symbol.is_ordered = family == Some(Family::Counter)
        || *storage == Storage::Input && shader.stage == Some(ShaderType::Vertex);
    symbol
}

/// The blocks that stay whole.
pub fn blocks(shader: &Shader) -> Vec<Interface> {
    let whole = shader.blocks.iter().filter_map(|block| {
        Some(Interface {
            name: block.name.clone(),
            qualifiers: joined(&block.qualifiers),
            structure: block.structure?,
            member_qualifiers: block.member_qualifiers.iter().map(joined).collect(),
            has_instance: block.instance.is_some(),
        })
    });
    whole.collect()
}
