#![doc = include_str!("../README.md")]

mod builtin;
mod checker;
mod constant;
mod error;
mod lexeme;
pub mod limits;
mod literal;
mod preprocess;
mod signature;
mod source;
mod token;
mod tree;
mod types;
mod vocabulary;

pub use builtin::Builtin;
pub use error::Error;
pub use lexeme::{Expansion, Lexeme, expand, split};
pub use source::{Source, Span};
pub use tree::*;
pub use types::{Scalar, Struct, StructId, Type};

/// Checks `sources` as one shader, in order: a Common file, then a pass.
pub fn check(sources: &[Source]) -> Result<Shader, Error> {
    on_deep_stack(sources, || checker::run(sources, preprocess::run(sources)?))
}

fn on_deep_stack<T: Send>(
    sources: &[Source],
    work: impl FnOnce() -> error::Checked<T> + Send,
) -> Result<T, Error> {
    let work = || work().map_err(|fault| Error::at(sources, fault.span, fault.message));
    std::thread::scope(|scope| {
        match std::thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, work)
        {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(why) => {
                Err(Error::at(sources, Span::default(), format!("cannot start a thread: {why}")))
            }
        }
    })
}
