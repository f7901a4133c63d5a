//! What a caller asks for, and what it gets.

use crate::ShaderType;

/// The language of the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Dialect {
    /// Valid wherever the input was. `mainImage`, `mainSound` and Shadertoy's uniforms stay implied.
    #[default]
    Same,
    /// A whole shader for a desktop compatibility context, with the shortest `#version` line.
    Desktop,
    /// A whole shader for WebGL 2.
    Es300,
}

/// How to minify.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether declared uniforms, inputs and outputs are renamed too.
    pub rename_externals: bool,
    /// Macros and their values, defined before the first source.
    pub defines: Vec<(String, String)>,
    /// Whether conditionals on outside macros are decided as the renderer decides them. Every
    /// dialect but [`Dialect::Same`] implies it.
    pub resolve: bool,
    /// The language of the result.
    pub dialect: Dialect,
    /// Uniforms or inputs, each with a GLSL expression of its type to take its place. A name that
    /// the shader does not have is ignored.
    pub bindings: Vec<(String, String)>,
    /// The stage of the pipeline that the shader is for. With none, its code or else its name shows which.
    pub shader_type: Option<ShaderType>,
}

impl Options {
    /// Sets [`rename_externals`](field@Self::rename_externals).
    #[must_use]
    pub fn rename_externals(self, rename_externals: bool) -> Self {
        Self { rename_externals, ..self }
    }

    /// Sets [`defines`](field@Self::defines).
    #[must_use]
    pub fn defines(self, defines: Vec<(String, String)>) -> Self {
        Self { defines, ..self }
    }

    /// Sets [`resolve`](field@Self::resolve).
    #[must_use]
    pub fn resolve(self, resolve: bool) -> Self {
        Self { resolve, ..self }
    }

    /// Sets [`dialect`](field@Self::dialect).
    #[must_use]
    pub fn dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// Sets [`bindings`](field@Self::bindings).
    #[must_use]
    pub fn bindings(self, bindings: Vec<(String, String)>) -> Self {
        Self { bindings, ..self }
    }

    /// Sets [`shader_type`](field@Self::shader_type).
    #[must_use]
    pub fn shader_type(self, shader_type: Option<ShaderType>) -> Self {
        Self { shader_type, ..self }
    }
}

/// One part of the search.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    /// The bytes that a text will take. Fractions help.
    pub cost: &'a (dyn Fn(&str) -> f64 + Sync),
    /// About how many times to ask.
    pub trials: usize,
}

/// A minified shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minified {
    /// The GLSL.
    pub text: String,
    /// The old and new name of each uniform, input and output in it, other than GLSL's own.
    pub names: Vec<(String, String)>,
    /// What its author should know.
    pub notes: Vec<String>,
}
