//! Reads a book's TOML file, in which choices go by their names.

use std::ops::Range;

use mazurka_views::Outline;
use serde::{Deserialize, Deserializer, de::Error as _};
use strum::VariantArray;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{Error, Spec, Trim};

const MOST_BYTES: usize = 1 << 20;

fn parsed<T: std::str::FromStr + VariantArray + ToString>(name: &str) -> Result<T, String> {
    let names = || T::VARIANTS.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    name.trim().parse().map_err(|_| format!("'{name}' is not one of {}", names()))
}

pub(super) fn named<'a, D: Deserializer<'a>>(input: D) -> Result<Trim, D::Error> {
    parsed(&String::deserialize(input)?).map_err(D::Error::custom)
}

pub(super) fn all_named<'a, D, T>(input: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'a>,
    T: std::str::FromStr + VariantArray + ToString,
{
    Vec::<String>::deserialize(input)?
        .iter()
        .map(|name| parsed(name).map_err(D::Error::custom))
        .collect()
}

pub(super) fn shapes<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Option<Outline>>, D::Error> {
    let shape = |name: &String| match name.eq_ignore_ascii_case("plain") {
        true => Ok(None),
        false => parsed(name).map(Some).map_err(|why| D::Error::custom(why + " and plain")),
    };
    Vec::<String>::deserialize(input)?.iter().map(shape).collect()
}

impl Spec {
    /// Reads a book's TOML file. U+FFFD, which is what decoding leaves of bytes that are not UTF-8, is
    /// refused everywhere but in comments.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::FileTooLarge { most: MOST_BYTES });
        }
        let fault = |offset: usize, problem: &str| {
            let before = &text[..text.floor_char_boundary(offset)];
            let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
            Error::Toml { line: before.matches('\n').count() + 1, column, problem: problem.into() }
        };
        let damage_in = |span: Range<usize>| {
            let offset = text.get(span.clone())?.find(char::REPLACEMENT_CHARACTER)?;
            Some(span.start + offset)
        };
        let table = DeValue::Table(DeTable::parse_recoverable(text).0.into_inner());
        if let Some(offset) = strings(&table, 0..0).into_iter().filter_map(damage_in).min() {
            return Err(fault(offset, "this is not UTF-8; save the file as UTF-8"));
        }
        toml::from_str(text)
            .map_err(|error| fault(error.span().map_or(0, |span| span.start), error.message()))
    }
}

/// Where the keys and strings are, in a value that lies at `span`.
fn strings(value: &DeValue, span: Range<usize>) -> Vec<Range<usize>> {
    let within = |value: &Spanned<DeValue>| strings(value.get_ref(), value.span());
    match value {
        DeValue::String(_) => vec![span],
        DeValue::Array(items) => items.iter().flat_map(within).collect(),
        DeValue::Table(table) => table
            .iter()
            .flat_map(|(key, value)| within(value).into_iter().chain([key.span()]))
            .collect(),
        _ => Vec::new(),
    }
}
