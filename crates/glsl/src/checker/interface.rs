//! What a shader has only as a stage of OpenGL's pipeline: whole blocks, default layouts and built-in structures.

use super::Checker;
use super::block::Member;
use super::qualifier::Qualifiers;
use crate::error::{Checked, fault};
use crate::limits::{MAX_BUFFER_SCALARS, MAX_SCALARS};
use crate::token::Kind;
use crate::{Block, Declaration, Expr, ExprKind, ShaderType, Span, Storage, Type, predeclared};

impl Checker<'_> {
    /// A block, from its name through its `;`. An instance is one variable, whose type is a structure.
    pub(super) fn whole_block(&mut self, qualifiers: Qualifiers) -> Checked<Vec<Declaration>> {
        let name = self.name()?;
        let Some(storage @ (Storage::Uniform | Storage::Input | Storage::Output | Storage::Buffer)) =
            qualifiers.of_variable(self.scopes.is_global())
        else {
            return fault(name.span, "a block must be a global `uniform`, `in`, `out` or `buffer`");
        };
        self.most_scalars =
            if storage == Storage::Buffer { MAX_BUFFER_SCALARS } else { MAX_SCALARS };
        let members = self.members(storage)?;
        self.most_scalars = MAX_SCALARS;
        let fields = members.iter().map(|it| (it.name.text.to_string(), it.ty.clone())).collect();
        let structure = self.add_struct(&name.text, fields);
        let instance = if self.peek().kind == Kind::Word { Some(self.name()?) } else { None };
        let mut variables = Vec::new();
        if let Some(instance) = instance {
            self.most_scalars = usize::MAX;
            let ty = self.dimensions(Type::Struct(structure))?;
            self.most_scalars = MAX_SCALARS;
            variables.push(self.declare_variable(instance, ty, storage)?);
        } else {
            for Member { name, ty, .. } in &members {
                variables.push(self.declare_variable(name, ty.clone(), storage)?);
            }
        }
        self.expect(";")?;
        self.blocks.push(Block {
            name: name.text.to_string(),
            instance: instance.map(|instance| instance.text.to_string()),
            members: variables.clone(),
            span: name.span,
            qualifiers: qualifiers.words,
            structure: Some(structure),
            member_qualifiers: members.into_iter().map(|member| member.qualifiers).collect(),
        });
        Ok(variables.into_iter().map(|variable| Declaration { variable, value: None }).collect())
    }

    /// Notes a statement that has a layout and declares nothing, such as `layout(triangles) in;`.
    pub(super) fn default_layout(&mut self, qualifiers: Qualifiers, span: Span) {
        if qualifiers.layout.is_empty() {
            return;
        }
        for (word, value) in qualifiers.layout.iter().filter(|_| qualifiers.input) {
            match word.as_str() {
                "local_size_x" => self.work_group[0] = Some(*value as u32),
                "local_size_y" => self.work_group[1] = Some(*value as u32),
                "local_size_z" => self.work_group[2] = Some(*value as u32),
                "points" => self.vertices = Some(1),
                "lines" => self.vertices = Some(2),
                "triangles" => self.vertices = Some(3),
                "lines_adjacency" => self.vertices = Some(4),
                "triangles_adjacency" => self.vertices = Some(6),
                _ => {}
            }
        }
        self.layouts.push((span, qualifiers.words));
    }

    /// The length of a geometry shader's input, which its layout gives.
    pub(super) fn vertex_count(&self, array: &Expr) -> Option<u32> {
        let ExprKind::Variable(id) = array.kind else { return None };
        let is_input = self.variables[id].storage == Storage::Input;
        self.vertices.filter(|_| is_input && self.stage == Some(ShaderType::Geometry))
    }

    /// Whether the host or the pipeline may give this variable its length.
    pub(super) fn may_be_unsized(&self, name: &str, storage: Storage) -> bool {
        self.stage.is_some_and(|stage| {
            name.starts_with("gl_")
                || storage == Storage::Input && stage.has_primitives()
                || storage == Storage::Output && stage == ShaderType::TessControl
        })
    }

    /// A type as the tables of built-in names spell it.
    pub(super) fn built_in_type(&mut self, text: &str) -> Type {
        if let Some((each, length)) = text.split_once('[') {
            let length = length.trim_end_matches(']').parse().unwrap_or(0);
            return Type::Array(Box::new(self.built_in_type(each)), length);
        }
        Type::from_keyword(text).unwrap_or_else(|| {
            let fields =
                predeclared::fields(text).map(|(name, ty)| (name.into(), self.built_in_type(ty)));
            let fields: Vec<_> = fields.collect();
            let known = self.structs.iter().position(|it| it.name == text && it.fields == fields);
            Type::Struct(known.unwrap_or_else(|| self.add_struct(text, fields)))
        })
    }
}
