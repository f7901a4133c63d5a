//! Automation: a setting that is a number, or that moves between keys over the song.

use std::{fmt, ops::RangeInclusive};

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use toml::Spanned;

use crate::{
    fault::{Checked, fault, within},
    limits::{MAX_KEYS, MAX_STEPS},
};

/// Such a setting as it is written.
pub(crate) enum Automated {
    Number(f64),
    Keys(Vec<Spanned<Vec<f64>>>),
}

impl<'de> Deserialize<'de> for Automated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm)
    }
}

struct EitherForm;

impl<'de> Visitor<'de> for EitherForm {
    type Value = Automated;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, or keys such as [[0, 0.1], [16, 0.5]]")
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Automated, E> {
        Ok(Automated::Number(number))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Automated, E> {
        Ok(Automated::Number(number as f64))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, keys: A) -> Result<Automated, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(keys)).map(Automated::Keys)
    }
}

/// Keys of a beat and a value, in order. There is at least one.
#[derive(Clone)]
pub(crate) struct Curve(Vec<(f64, f64)>);

impl From<f64> for Curve {
    fn from(value: f64) -> Self {
        Self(vec![(0.0, value)])
    }
}

impl Curve {
    /// A setting's curve, if it is given and in range.
    pub fn within(
        name: &str,
        given: &Option<Spanned<Automated>>,
        range: RangeInclusive<f64>,
    ) -> Checked<Option<Self>> {
        let Some(given) = given else { return Ok(None) };
        let check = |span, value| within(name, &Some(Spanned::new(span, value)), range.clone());
        let written = match given.get_ref() {
            Automated::Number(value) => return Ok(check(given.span(), *value)?.map(Self::from)),
            Automated::Keys(keys) if (1..=MAX_KEYS).contains(&keys.len()) => keys,
            Automated::Keys(_) => {
                return fault(given.span().start, format!("`{name}` takes 1 to {MAX_KEYS} keys"));
            }
        };
        let mut keys = Vec::new();
        for key in written {
            let &[beat, value] = &key.get_ref()[..] else {
                return fault(key.span().start, "a key is a beat and a value, as in [16, 0.5]");
            };
            let earliest = keys.last().map_or(0.0, |&(beat, _)| beat);
            if !(earliest..=MAX_STEPS as f64).contains(&beat) {
                let problem = format!("keys go in the order of their beats, from 0 to {MAX_STEPS}");
                return fault(key.span().start, problem);
            }
            check(key.span(), value)?;
            keys.push((beat, value));
        }
        Ok(Some(Self(keys)))
    }

    pub fn keys(&self) -> &[(f64, f64)] {
        &self.0
    }

    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self(self.0.iter().map(|&(beat, value)| (beat, change(value))).collect())
    }

    pub fn least(&self) -> f64 {
        self.0.iter().map(|key| key.1).fold(f64::INFINITY, f64::min)
    }

    pub fn most(&self) -> f64 {
        self.0.iter().map(|key| key.1).fold(f64::NEG_INFINITY, f64::max)
    }

    /// Its one value, unless it moves.
    pub fn constant(&self) -> Option<f64> {
        Some(self.most()).filter(|&most| most == self.least())
    }
}
