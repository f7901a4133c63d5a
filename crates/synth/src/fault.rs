//! Errors before their lines have been looked up, and the words of a string with their places.

use std::ops::RangeInclusive;

use mazurka_glsl::{Error, Source, Span};
use toml::Spanned;

pub(crate) struct Fault {
    /// A byte of the file.
    pub at: usize,
    pub message: String,
}

pub(crate) type Checked<T> = Result<T, Fault>;

pub(crate) fn fault<T>(at: usize, message: impl Into<String>) -> Checked<T> {
    Err(Fault { at, message: message.into() })
}

impl Fault {
    pub fn in_source(self, source: &Source) -> Error {
        let span = Span { file: 0, start: self.at as u32, end: self.at as u32 };
        // A message may quote the user, whose control characters would command the terminal.
        let message = self.message.trim().replace(char::is_control, " ");
        Error::at(std::slice::from_ref(source), span, message)
    }
}

/// A setting's number, if it is given and in range.
pub(crate) fn within(
    name: &str,
    given: &Option<Spanned<f64>>,
    range: RangeInclusive<f64>,
) -> Checked<Option<f64>> {
    match given {
        Some(number) if !range.contains(number.get_ref()) => fault(
            number.span().start,
            format!("`{name}` must be from {} to {}", range.start(), range.end()),
        ),
        _ => Ok(given.as_ref().map(|number| *number.get_ref())),
    }
}

/// A setting's whole number, if it is given and from 1 to `most`.
pub(crate) fn count(
    name: &str,
    given: &Option<Spanned<usize>>,
    most: usize,
) -> Checked<Option<usize>> {
    let number = given.as_ref().map(|count| Spanned::new(count.span(), *count.get_ref() as f64));
    Ok(within(name, &number, 1.0..=most as f64)?.map(|count| count as usize))
}

/// Each word of `string`, and where it is in `file`. A bar line is a word even with no space by it.
pub(crate) fn words<'a>(string: &'a Spanned<String>, file: &str) -> Vec<(usize, &'a str)> {
    let (mut at, end) = (string.span().start, string.span().end);
    let pieces = string.get_ref().split_whitespace().flat_map(|run| run.split_inclusive('|'));
    let words = pieces.flat_map(|piece| match piece.strip_suffix('|') {
        Some(before) => [before, "|"],
        None => [piece, ""],
    });
    let mut lost = false;
    let place = |word: &'a str| {
        // A word that is spelled with an escape is not found, and the places stop there.
        let found = file.get(at..end).filter(|_| !lost).and_then(|rest| rest.find(word));
        lost = found.is_none();
        let start = at + found.unwrap_or(0);
        at = start + if lost { 0 } else { word.len() };
        (start, word)
    };
    words.filter(|word| !word.is_empty()).map(place).collect()
}
