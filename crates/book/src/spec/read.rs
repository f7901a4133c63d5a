//! Reads a book's TOML file, in which choices go by their names.

use mazurka_views::Outline;
use serde::{Deserialize, Deserializer, de::Error as _};
use strum::VariantArray;

use crate::{Error, Spec, Trim, refuse};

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
    /// Reads a book's TOML file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return refuse(format!("it is past the limit of {MOST_BYTES} bytes"));
        }
        toml::from_str(text).map_err(|error| {
            let before =
                &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
            let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
            Error::Toml {
                line: before.matches('\n').count() + 1,
                column,
                problem: error.message().into(),
            }
        })
    }
}
