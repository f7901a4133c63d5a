//! The checker, seen from outside: what it accepts, the trees it makes, and what it refuses.

mod errors;
mod hosts;
mod limits;
mod preprocessor;
mod properties;
mod reference;
mod snippets;
mod stages;
mod trees;

use mazurka_glsl::*;

fn source(name: &str, text: &str) -> Source {
    Source { name: name.into(), text: text.into() }
}

fn checked(text: &str) -> Result<Shader, Error> {
    check(&[source("test.frag", text)])
}

/// A whole shader from `globals $ statements`, or from statements alone.
fn program(snippet: &str) -> String {
    let (globals, body) = snippet.split_once('$').unwrap_or(("", snippet));
    format!("{globals}\nvoid main() {{\n{body}\n}}\n")
}

#[track_caller]
fn accepted(snippet: &str) -> Shader {
    checked(&program(snippet)).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn refusal(snippet: &str) -> String {
    checked(&program(snippet)).map(drop).expect_err(snippet).message().into()
}

fn variable<'a>(shader: &'a Shader, name: &str) -> &'a Variable {
    shader.variables.iter().rfind(|variable| variable.name == name).unwrap()
}

/// The bits of a constant integer expression, read back from a case label.
#[track_caller]
fn constant(globals: &str, expression: &str) -> u32 {
    let shader = accepted(&format!("{globals}$switch (0) {{ case {expression}: break; }}"));
    let [Statement::Switch(_, cases)] = &shader.functions[0].body[..] else { panic!() };
    cases[0].label.unwrap()
}
