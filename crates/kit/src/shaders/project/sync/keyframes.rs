//! Our own file of tracks, which is TOML.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::{
    rocket::Fault,
    track::{Curve, Key, MAX_KEYS, Track, Tracks, as_rate, in_range},
};

const FORM: &str = r#"a key is [BEAT, VALUE] or [BEAT, VALUE, "CURVE"], where VALUE is a number or up to four in brackets"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    tempo: Option<Spanned<f64>>,
    tracks: BTreeMap<String, Vec<Spanned<Vec<Value>>>>,
}

pub(super) fn read(text: &str) -> Result<Tracks, Fault> {
    let file: File =
        toml::from_str(text).map_err(|it| (it.span().unwrap_or_default(), it.message().into()))?;
    let tempo = file
        .tempo
        .map(|it| as_rate(*it.get_ref()).ok_or((it.span(), "the tempo is out of range".into())));
    let mut tracks = Tracks { beats_per_minute: tempo.transpose()?, ..Tracks::default() };
    if file.tracks.values().map(Vec::len).sum::<usize>() > MAX_KEYS {
        return Err((0..0, format!("it is past the limit of {MAX_KEYS} keys")));
    }
    for (name, written) in file.tracks {
        let mut parts: Vec<Vec<Key>> = Vec::new();
        for entry in &written {
            let here = |message: &str| (entry.span(), message.to_owned());
            let keys = keys(entry.get_ref()).map_err(here)?;
            match parts.first().and_then(|part| part.last()) {
                None => parts.resize(keys.len(), Vec::new()),
                Some(_) if keys.len() != parts.len() => {
                    return Err(here(
                        "this key's value has another count of numbers than the first's",
                    ));
                }
                Some(last) if last.at > keys[0].at => {
                    return Err(here("this key is earlier than the one before"));
                }
                Some(_) => {}
            }
            parts.iter_mut().zip(keys).for_each(|(part, key)| part.push(key));
        }
        parts.resize(parts.len().max(1), Vec::new());
        let suffixes: &[&str] = if parts.len() == 1 { &[""] } else { &[".x", ".y", ".z", ".w"] };
        let named = |(keys, suffix)| Track { name: format!("{name}{suffix}"), keys };
        tracks.tracks.extend(parts.into_iter().zip(suffixes).map(named));
    }
    Ok(tracks)
}

/// A key for each number in the value.
fn keys(entry: &[Value]) -> Result<Vec<Key>, &'static str> {
    let number = |value: &Value| {
        let number = value.as_float().or(value.as_integer().map(|it| it as f64)).ok_or(FORM)?;
        in_range(number).ok_or("a number here is out of range")
    };
    let (at, value, curve) = match entry {
        [at, value] => (at, value, Curve::Linear),
        [at, value, Value::String(curve)] => (
            at,
            value,
            curve.trim().parse().map_err(|_| "the curves are step, linear, smooth and ramp")?,
        ),
        _ => return Err(FORM),
    };
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    if !(1..=4).contains(&values.len()) {
        return Err(FORM);
    }
    values.iter().map(|value| Ok(Key { at: number(at)?, value: number(value)?, curve })).collect()
}
