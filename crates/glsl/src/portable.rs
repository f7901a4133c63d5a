//! A shader's text with nothing left to the driver.
//!
//! WebGL starts every variable at zero, and shaders rely on it, while an OpenGL driver leaves
//! rubbish there. The checker notes each such place by its tokens, and this file fills them in.

use crate::token::{Kind, Token};
use crate::{Block, Shader, Source, Storage, Type, VariableId, preprocess};
use std::ops::Range;

/// The most zeros that are written for one shader. Mesa takes many minutes over a list of 16,384.
const MOST_ZEROS: usize = 1 << 10;

/// What takes the place of some tokens, or of none.
#[derive(Clone, Debug)]
pub(crate) enum Patch {
    /// A variable's first value.
    Zero(VariableId),
    /// The end of a function that has no `return` there.
    Return(Type),
    /// An `out` parameter's qualifier.
    InOut,
    /// A block, by its number.
    Block(usize),
    /// The start of `main`.
    Outputs,
}

pub(crate) type Patches = Vec<(Range<usize>, Patch)>;

impl Shader {
    /// Sources that an OpenGL driver runs as WebGL would. Macros are expanded, whatever has no first
    /// value starts at zero, and an `out` parameter starts as its argument. `uniform` and `in` blocks
    /// become ordinary uniforms, and a `mainImage` that is a macro becomes a function. Lines keep
    /// their numbers.
    pub fn portable_sources(&self) -> Vec<Source> {
        let rewrite = || {
            let input = preprocess::run(&self.sources).ok()?;
            let mut tokens = input.tokens;
            tokens.extend(input.entry_wrapper.filter(|_| self.entry_is_macro).unwrap_or_default());
            Some(self.write(&tokens, &input.directives))
        };
        let rewritten = crate::stack::with_stack(crate::limits::STACK_BYTES, rewrite);
        rewritten.unwrap_or_else(|| self.sources.clone())
    }

    fn write(&self, tokens: &[Token], directives: &[Vec<Token>]) -> Vec<Source> {
        let mut writer = Writer { texts: vec![String::new(); self.sources.len()], at: (0, 1) };
        let mut directives = directives.iter().peekable();
        let (mut patches, mut resume) = (self.patches.iter().peekable(), 0);
        let mut zeros = MOST_ZEROS;
        for (at, token) in tokens.iter().enumerate().filter(|(_, it)| it.kind != Kind::End) {
            while let Some(line) = directives.next_if(|line| place(&line[0]) < place(token)) {
                writer.directive(line);
            }
            while let Some((range, patch)) = patches.next_if(|patch| patch.0.start <= at) {
                writer.put(token, &self.spell(patch, &mut zeros).unwrap_or_default());
                resume = resume.max(range.end);
            }
            if at >= resume {
                writer.put(token, &token.text);
            }
        }
        let named = |(source, text): (&Source, _)| Source { name: source.name.clone(), text };
        self.sources.iter().zip(writer.texts).map(named).collect()
    }

    fn spell(&self, patch: &Patch, zeros: &mut usize) -> Option<String> {
        let mut zero = |ty: &Type| {
            *zeros = zeros.checked_sub(ty.scalar_count(&self.structs))?;
            self.zero(ty)
        };
        Some(match patch {
            Patch::Zero(id) => format!("= {}", zero(&self.variables[*id].ty)?),
            Patch::Return(ty) => format!("return {};", zero(ty)?),
            Patch::InOut => "inout".into(),
            Patch::Block(number) => self.as_uniforms(&self.blocks[*number]),
            Patch::Outputs => {
                let outputs = self.variables.iter().filter(|it| it.storage == Storage::Output);
                let colours = outputs.filter(|it| matches!(it.ty, Type::Vector(_, 3..)));
                colours.filter_map(|it| Some(format!("{} = {};", it.name, zero(&it.ty)?))).collect()
            }
        })
    }

    /// None if the type has no constructor.
    fn zero(&self, ty: &Type) -> Option<String> {
        let parts = match ty {
            Type::Array(..) if self.version.is_some_and(|version| version < 120) => return None,
            Type::Array(each, length) => vec![self.zero(each)?; *length],
            Type::Struct(id) if self.structs[*id].name.is_empty() => return None,
            Type::Struct(id) => {
                self.structs[*id].fields.iter().map(|it| self.zero(&it.1)).collect::<Option<_>>()?
            }
            _ => vec!["0".into()],
        };
        Some(format!("{}({})", ty.name(&self.structs), parts.join(", ")))
    }

    fn as_uniforms(&self, block: &Block) -> String {
        let members = block.members.iter().map(|&id| {
            let variable = &self.variables[id];
            let name = variable.name.rsplit('.').next().unwrap_or_default();
            let ty = variable.ty.name(&self.structs);
            let (element, lengths) = ty.split_at(ty.find('[').unwrap_or(ty.len()));
            format!("{element} {name}{lengths};")
        });
        match &block.instance {
            Some(instance) => {
                let fields: String = members.collect();
                format!("uniform struct {} {{{fields}}} {instance};", block.name)
            }
            None => members.map(|member| format!("uniform {member}")).collect(),
        }
    }
}

fn place(token: &Token) -> (u32, u32) {
    (token.span.file, token.line)
}

struct Writer {
    texts: Vec<String>,
    /// The file and line that are being written. They never go back, as a macro's arguments may.
    at: (u32, u32),
}

impl Writer {
    fn put(&mut self, token: &Token, text: &str) {
        let (file, line) = self.at.max(place(token));
        let reached = if file == self.at.0 { self.at.1 } else { 1 };
        let written = &mut self.texts[file as usize];
        *written += &"\n".repeat(line.saturating_sub(reached) as usize);
        *written += text;
        written.push(' ');
        self.at = (file, line.max(1));
    }

    fn directive(&mut self, line: &[Token]) {
        let words: Vec<&str> = line.iter().map(|token| &*token.text).collect();
        self.put(&line[0], &format!("#{}", words.join(" ")));
    }
}
