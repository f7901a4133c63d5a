//! A request as a map from settings' names to their values. Settings that are at their defaults are left out.

use serde::{Deserialize, Deserializer, Serializer, de::Error as _};
use serde_json::{Map, Value as Json};

use super::{Arity, Declared, add, changed, find};
use crate::{Error, Problem};

pub(crate) fn serialize<S: Serializer>(
    request: &dyn Declared,
    unset: &dyn Declared,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let entries = changed(request, unset).into_iter();
    serializer.collect_map(entries.map(|(setting, slot)| (setting.name, slot.to_json())))
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
    request: &mut dyn Declared,
    deserializer: D,
) -> Result<(), D::Error> {
    let mut fields = Map::deserialize(deserializer)?.into_iter();
    fields.try_for_each(|(name, value)| fill(request, &name, value)).map_err(D::Error::custom)
}

/// A null leaves the setting as it is, and one value does for a list of one.
fn fill(request: &mut dyn Declared, name: &str, value: Json) -> Result<(), Error> {
    let (setting, slot) = find(request, name)?;
    let values = match value {
        Json::Null => return Ok(()),
        Json::Array(values) if setting.arity == Arity::Several => values,
        value => vec![value],
    };
    slot.clear();
    values.into_iter().try_for_each(|value| match value {
        Json::String(text) => add(&setting, slot, text.as_ref()),
        Json::Number(_) | Json::Bool(_) => add(&setting, slot, value.to_string().as_ref()),
        other => {
            slot.add_object(other).map_err(|advice| setting.refusal(Problem::Invalid, "…", advice))
        }
    })
}
