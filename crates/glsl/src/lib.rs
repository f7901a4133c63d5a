//! GLSL fragment shaders, preprocessed, parsed and checked into a typed tree.

mod builtin;
mod source;
mod tree;
mod types;

pub use builtin::Builtin;
pub use source::{Error, Source, Span};
pub use tree::*;
pub use types::{Scalar, Struct, StructId, Type};

/// Checks `sources` as one shader, in order: a Common file, then a pass.
pub fn check(sources: &[Source]) -> Result<Shader, Error> {
    Err(Error::at(sources, Span::default(), "the checker is not written"))
}
