//! Parsers for single values.

use std::{fmt::Display, str::FromStr};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use mazurka_maze::Size;
use strum::VariantArray;

/// A value chosen by name, in any letter case. `--help` and errors list the names.
#[derive(Clone)]
pub struct Choice<T> {
    names: Vec<(String, T)>,
    other_names: fn(&str) -> Option<T>,
}

/// A choice among named values.
pub fn among<T>(names: impl IntoIterator<Item = (impl Display, T)>) -> Choice<T> {
    let names = names.into_iter().map(|(name, value)| (name.to_string(), value)).collect();
    Choice { names, other_names: |_| None }
}

/// A choice among an enum's variants.
pub fn variants<T: VariantArray + Copy + Display + FromStr>() -> Choice<T> {
    variants_where(|_| true)
}

/// As [`variants`], but only those that pass `listed` are offered.
pub fn variants_where<T: VariantArray + Copy + Display + FromStr>(
    listed: fn(T) -> bool,
) -> Choice<T> {
    let values = T::VARIANTS.iter().copied().filter(|&value| listed(value));
    among(values.map(|value| (value, value))).or(|name| name.parse().ok())
}

impl<T> Choice<T> {
    /// Also takes the names that `find` knows, without listing them.
    pub fn or(self, find: fn(&str) -> Option<T>) -> Self {
        Self { other_names: find, ..self }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choice<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<T, clap::Error> {
        let Self { names, other_names } = self.clone();
        let choose = move |given: String| {
            let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(given.trim()));
            found.map(|(_, value)| value.clone()).or_else(|| other_names(given.trim())).ok_or_else(
                || {
                    let names: Vec<&str> = names.iter().map(|(name, _)| name.as_str()).collect();
                    format!("choose from {}", names.join(", "))
                },
            )
        };
        StringValueParser::new().try_map(choose).parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(|(name, _)| PossibleValue::new(name.clone()))))
    }
}

/// A number from `least` to `most`.
pub fn number(least: f64, most: f64) -> impl TypedValueParser<Value = f64> {
    move |text: &str| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("give a number from {least} to {most}"))
    }
}

/// A picture's width and height.
pub fn picture_size(text: &str) -> Result<Size, &'static str> {
    let size = text.parse().ok().filter(|size: &Size| size.depth == 1);
    size.ok_or("give a width and a height, such as 1280x720")
}
