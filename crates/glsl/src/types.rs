//! GLSL's types.

/// What a vector is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "these are GLSL's names")]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Float,
}

/// An index into [`Shader::structs`](crate::Shader::structs).
pub type StructId = usize;

/// The type of a value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// No value.
    Void,
    /// One to four scalars. A plain scalar is a vector of one.
    Vector(Scalar, usize),
    /// Floats, stored a column at a time.
    Matrix {
        /// Two to four.
        columns: usize,
        /// Two to four.
        rows: usize,
    },
    /// One or more elements.
    Array(Box<Type>, usize),
    /// A structure.
    Struct(StructId),
    /// `sampler2D`, the one kind of sampler.
    Sampler,
}

/// A structure's definition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Struct {
    /// Its name, which is empty if it has none.
    pub name: String,
    /// Its fields' names and types.
    pub fields: Vec<(String, Type)>,
}
