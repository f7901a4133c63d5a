#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod arithmetic;
mod builtin;
mod checker;
mod constant;
mod error;
mod host;
mod lexeme;
pub mod limits;
mod literal;
mod lookup;
mod opaque;
mod portable;
mod preprocess;
mod signature;
mod source;
#[doc(hidden)]
pub mod stack;
mod token;
mod tree;
mod types;
mod vocabulary;

pub use builtin::Builtin;
pub use error::Error;
pub use host::{Host, Stage};
pub use lexeme::{Expansion, Lexeme, expand, split};
pub use opaque::{Family, Opaque, Shape};
pub use source::{Source, Span};
pub use tree::*;
pub use types::{Scalar, Struct, StructId, Type};

/// Checks `sources` as one shader, in order: a Common file, then a pass.
pub fn check(sources: &[Source]) -> Result<Shader, Error> {
    check_for(sources, &Host::default())
}

/// Checks `sources` as [`check`] does, with what `host` has settled.
pub fn check_for(sources: &[Source], host: &Host) -> Result<Shader, Error> {
    on_deep_stack(sources, || checker::run(sources, host, preprocess::run(sources)?))
}

fn on_deep_stack<T: Send>(
    sources: &[Source],
    work: impl Fn() -> error::Checked<T> + Sync,
) -> Result<T, Error> {
    stack::with_stack(limits::STACK_BYTES, work)
        .map_err(|fault| Error::at(sources, fault.span, fault.message))
}
