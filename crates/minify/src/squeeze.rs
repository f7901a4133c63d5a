//! Minifies tokens alone, which is safe whatever the preprocessor will make of them.

use mazurka_glsl::{Lexeme, Shader, Span, Storage, split};

use crate::print::{number, push};
use crate::read::DEFINES;
use crate::{Dialect, Error, Minified, Options};

/// Squeezes a shader whose tree cannot be used, unless the options need the tree.
pub fn instead(
    shader: &Shader,
    options: &Options,
    (span, why): (Span, String),
) -> Result<Minified, Error> {
    let error = Error::at(&shader.sources, span, why);
    if options.dialect != Dialect::Same || !options.bindings.is_empty() {
        return Err(error);
    }
    let mut tokens = split(&shader.sources)?;
    if shader.sources[0].name == DEFINES {
        // `#version` must stay first.
        let defines = tokens.partition_point(|token| token.span.file == 0);
        if tokens.get(defines + 1).is_some_and(|token| token.text == "version") {
            let line = 1 + tokens[defines + 1..].iter().take_while(|it| !it.starts_line).count();
            tokens[..defines + line].rotate_left(defines);
        }
    }
    let externals = shader.variables.iter().filter(|variable| {
        matches!(variable.storage, Storage::Uniform | Storage::Input | Storage::Output)
            && !variable.name.starts_with("gl_")
    });
    let (file, line) = (&shader.sources[span.file as usize].name, error.line());
    Ok(Minified {
        text: join(&tokens),
        names: externals.map(|variable| (variable.name.clone(), variable.name.clone())).collect(),
        notes: vec![format!(
            "{file}:{line}: only spaces, comments and digits were removed, because {}",
            error.message()
        )],
    })
}

/// Tokens as text, with each directive on a line of its own.
pub fn join(tokens: &[Lexeme]) -> String {
    let pastes = tokens.iter().any(|token| token.text == "##");
    let mut text = String::new();
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        let is_directive = line[0].text == "#";
        if is_directive && !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let defines = is_directive && line.get(1).is_some_and(|name| name.text == "define");
        for (at, token) in line.iter().enumerate() {
            // The space after a macro's name says that it has no parameters.
            if defines && at == 3 && token.follows_space || would_fuse(&text, &token.text) {
                text.push(' ');
            }
            let shorter = number::respell(&token.text).filter(|_| !pastes);
            push(&mut text, shorter.as_ref().unwrap_or(&token.text));
        }
        if is_directive {
            text.push('\n');
        }
    }
    text
}

/// The pairs that only macros and their arguments can bring together.
fn would_fuse(text: &str, next: &str) -> bool {
    let (Some(last), Some(first)) = (text.chars().last(), next.chars().next()) else {
        return false;
    };
    let after_digit = text.chars().rev().nth(1).is_some_and(|c| c.is_ascii_digit());
    match last {
        '/' => "/*=".contains(first),
        '&' | '|' | '^' | '<' | '>' | '#' => first == last || first == '=',
        '+' | '-' | '*' | '%' | '=' | '!' => first == '=',
        '.' => after_digit && (first.is_ascii_alphanumeric() || first == '_'),
        _ => last.is_ascii_digit() && first == '.' && next.len() > 1,
    }
}
