//! Lines, words and numbers of the text formats.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::{Result, bail};

/// UTF-8, or what a byte-order mark says.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// As much of a file as it takes to recognise it.
pub(super) fn opening(bytes: &[u8]) -> Cow<'_, str> {
    decode(&bytes[..bytes.len().min(1 << 16)])
}

/// The lines that are not blank, trimmed, with their numbers. DOS may end a file with Ctrl-Z.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_end_matches(['\x1a', '\0']).lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// A trimmed line's first word in lower case, and the rest.
pub(super) fn statement(line: &str) -> (String, &str) {
    let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (keyword.to_ascii_lowercase(), rest.trim_start())
}

/// The words before any comment. The `#` in a number such as `1.#INF` begins none.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    let comment = marks.find(|&at| !(line[..at].ends_with("1.") && names_no_value(&line[at..])));
    line[..comment.unwrap_or(line.len())].split_whitespace()
}

/// Whether text starts as Microsoft's C library ends an infinity or a NaN.
fn names_no_value(text: &str) -> bool {
    ["#IN", "#IO", "#J", "#QN", "#SN"].iter().any(|start| text.starts_with(start))
}

/// Takes the C libraries' ways to print what is not finite, such as `-nan(ind)`, for NaN.
pub(super) fn float<T: FromStr>(word: &str) -> Result<T> {
    let unsigned = word.trim_start_matches(['-', '+']);
    let is_nan = unsigned.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("nan("))
        || unsigned.strip_prefix("1.").is_some_and(names_no_value);
    number(if is_nan { "nan" } else { word })
}

pub(super) fn number<T: FromStr>(word: &str) -> Result<T> {
    match word.parse() {
        Ok(number) => Ok(number),
        Err(_) if word.contains(',') => bail!("`{word}` has a comma; write decimals with a point"),
        Err(_) => bail!("`{word}` is not a number that fits here"),
    }
}

/// All the numbers on a line, which must have `least` or more.
pub(super) fn numbers(line: &str, least: usize) -> Result<Vec<f32>> {
    let numbers: Vec<f32> = words(line).map(float).collect::<Result<_>>()?;
    if numbers.len() < least {
        bail!("expected {least} numbers, but found {}", numbers.len());
    }
    Ok(numbers)
}

/// The first three numbers on a line.
pub(super) fn triple(line: &str) -> Result<[f32; 3]> {
    numbers(line, 3).map(|numbers| [numbers[0], numbers[1], numbers[2]])
}
