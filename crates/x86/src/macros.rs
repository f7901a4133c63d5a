//! Expands `%define` and `%macro`, neither of which takes arguments.

use std::collections::HashMap;

use crate::{Error, expression::is_in_name};

/// Macros that use each other could otherwise double the source with every definition.
const MOST_LINES: usize = 1 << 16;

/// A line without its comment, and its number in the source.
pub(crate) type Line = (usize, String);

pub(crate) fn expand(source: &str) -> Result<Vec<Line>, Error> {
    let mut words = HashMap::new();
    let mut macros = HashMap::<&str, Vec<Line>>::new();
    let (mut lines, mut open) = (Vec::new(), None);
    let mut count = 0;
    for (line, text) in (1..).zip(source.lines()) {
        let text = split(text, ';')[0];
        let mistake = |problem: &str| Error { line, problem: problem.into() };
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["%define", name, word] => _ = words.insert(name, word),
            ["%macro", name, "0"] if open.is_none() => open = Some((name, lines.len())),
            ["%endmacro"] => {
                let (name, start) = open.take().ok_or_else(|| mistake("there is no %macro"))?;
                macros.insert(name, lines.split_off(start));
            }
            [name] if let Some(body) = macros.get(name) => {
                count += body.len();
                (count <= MOST_LINES)
                    .then_some(())
                    .ok_or_else(|| mistake("macros grow too long"))?;
                lines.extend_from_slice(body);
            }
            _ => lines.push((line, replace(text, &words))),
        }
    }
    match open {
        Some((name, _)) => {
            Err(Error { line: source.lines().count(), problem: format!("{name} has no %endmacro") })
        }
        None => Ok(lines),
    }
}

fn replace(text: &str, words: &HashMap<&str, &str>) -> String {
    let (mut out, mut is_quoted) = (String::new(), false);
    for piece in text.split_inclusive(|letter| !is_in_name(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_name(letter));
        out += words.get(word).filter(|_| !is_quoted).unwrap_or(&word);
        out += &piece[word.len()..];
        is_quoted ^= piece.ends_with('"');
    }
    out
}

/// Splits at each `separator` that is not quoted.
pub(crate) fn split(text: &str, separator: char) -> Vec<&str> {
    let mut quote = None;
    let is_separator = |letter| {
        match quote {
            None if letter == '"' || letter == '\'' => quote = Some(letter),
            Some(open) if open == letter => quote = None,
            _ => {}
        }
        quote.is_none() && letter == separator
    };
    text.split(is_separator).map(str::trim).collect()
}
