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
                if count > MOST_LINES {
                    return Err(mistake("macros grow too long"));
                }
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
    let (mut out, mut quote) = (String::new(), Quote::default());
    for piece in text.split_inclusive(|letter| !is_in_name(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_name(letter));
        out += words.get(word).filter(|_| !quote.is_open()).unwrap_or(&word);
        out += &piece[word.len()..];
        piece.chars().for_each(|letter| quote.read(letter));
    }
    out
}

/// Splits at each `separator` that is not quoted.
pub(crate) fn split(text: &str, separator: char) -> Vec<&str> {
    let mut quote = Quote::default();
    let is_separator = |letter| {
        quote.read(letter);
        !quote.is_open() && letter == separator
    };
    text.split(is_separator).map(str::trim).collect()
}

/// The quotation mark that is open, as a line is read.
#[derive(Default)]
struct Quote(Option<char>);

impl Quote {
    fn read(&mut self, letter: char) {
        match self.0 {
            None if letter == '"' || letter == '\'' => self.0 = Some(letter),
            Some(open) if open == letter => self.0 = None,
            _ => {}
        }
    }

    fn is_open(&self) -> bool {
        self.0.is_some()
    }
}
