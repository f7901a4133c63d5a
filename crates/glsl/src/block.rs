//! Interface blocks, and a shader's text without them.

use crate::{Shader, Source, Span, Storage, VariableId};

/// A `uniform`, `in` or `buffer` block.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Block {
    /// The name before its braces.
    pub name: String,
    /// The name after its braces. If it has one, its members are named `instance.member`.
    pub instance: Option<String>,
    /// Its members, which are global variables. Those of an `in` block count as uniforms.
    pub members: Vec<VariableId>,
    /// Where it is, from its first qualifier through its `;`.
    pub span: Span,
}

impl Shader {
    /// The sources with each `uniform` or `in` block written as ordinary uniforms, which a host can
    /// set by their names. Lines keep their numbers.
    pub fn sources_without_blocks(&self) -> Vec<Source> {
        let mut sources = self.sources.clone();
        let is_uniform =
            |block: &&Block| self.variables[block.members[0]].storage == Storage::Uniform;
        for block in self.blocks.iter().rev().filter(is_uniform) {
            let text = &mut sources[block.span.file as usize].text;
            let range = block.span.start as usize..block.span.end as usize;
            if let Some(old) = text.get(range.clone()) {
                let breaks = "\n".repeat(old.matches('\n').count());
                text.replace_range(range, &(self.as_uniforms(block) + &breaks));
            }
        }
        sources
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
                format!(
                    "uniform struct {}{{{}}}{instance};",
                    block.name,
                    members.collect::<String>()
                )
            }
            None => members.map(|member| format!("uniform {member}")).collect(),
        }
    }
}
