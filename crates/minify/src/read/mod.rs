//! Turns sources into a program of the dialect that was asked for.

mod bind;
mod channels;
mod embedded;
mod lower;
mod merge;
pub mod standalone;
mod surface;
mod symbols;
mod unset;
mod whole;
mod zero;

pub use lower::shared_memory;
use mazurka_glsl::{Shader, Span};
pub use surface::Surface;
pub use whole::{Reading, whole};

use crate::program::Program;
use crate::{Dialect, Error, Options, Source};

/// The name of the source that holds the caller's macros.
pub const DEFINES: &str = "<defines>";

pub fn with_defines(
    sources: &[Source],
    defines: &[(String, String)],
) -> Result<Vec<Source>, Error> {
    let mut all = sources.to_vec();
    if defines.is_empty() {
        return Ok(all);
    }
    let mut text = String::new();
    for (name, value) in defines {
        let (start, line) = (text.len() as u32, format!("#define {name} {value}"));
        text = text + &line + "\n";
        if name.is_empty() || line.contains(['\n', '\r']) || line.ends_with('\\') {
            let (source, span) =
                (Source { name: DEFINES.into(), text }, Span { file: 0, start, end: start });
            return Err(Error::at(
                &[source],
                span,
                "a macro needs a name, and a value on one line",
            ));
        }
    }
    all.insert(0, Source { name: DEFINES.into(), text });
    Ok(all)
}

pub fn entry_span(shader: &Shader) -> Span {
    shader.functions[shader.entry.function()].span
}

pub fn program(shader: &Shader, surface: &Surface, options: &Options) -> Result<Program, Error> {
    let (shader, mut program) = bound(shader, surface, options)?;
    if options.dialect != Dialect::Same {
        standalone::adapt(&mut program, &shader, options)?;
    }
    Ok(program)
}

/// The program with its bindings in place, and the shader as it was checked with them.
pub fn bound(
    shader: &Shader,
    surface: &Surface,
    options: &Options,
) -> Result<(Shader, Program), Error> {
    let (shader, bindings) = bind::check_with(shader, &options.bindings)?;
    let mut program = lower::program(&shader, surface, options);
    bind::apply(&mut program, &bindings);
    Ok((shader, program))
}
