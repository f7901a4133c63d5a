//! GNU Rocket's files: an editor's XML project, and the `.track` files that it exports.

use std::ops::Range;

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::track::{Curve, Key, MAX_KEYS, Track, Tracks, as_rate, in_range};

/// A fault, and the bytes that it is at.
pub(super) type Fault = (Range<usize>, String);

/// A key of a `.track` file has a row, a value and a curve.
const KEY_BYTES: usize = 9;

pub(super) fn project(text: &str) -> Result<Tracks, Fault> {
    let (mut reader, mut tracks) =
        (Reader::from_str(text), Tracks { counts_rows: true, ..Tracks::default() });
    let (mut depth, mut keys) = (0, 0);
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let here = |message: String| (start..reader.buffer_position() as usize, message);
        match event.map_err(|cause| here(cause.to_string()))? {
            ref event @ (Event::Start(ref element) | Event::Empty(ref element)) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                take(element, &mut tracks, &mut keys).map_err(here)?;
            }
            Event::End(_) => depth -= 1,
            Event::Eof if depth > 0 => {
                return Err(here("the file ends before its elements do".into()));
            }
            Event::Eof if tracks.tracks.is_empty() => {
                return Err((0..0, "it has no <track>, so it is not a GNU Rocket project".into()));
            }
            Event::Eof => return Ok(tracks),
            _ => {}
        }
    }
}

/// `keys` counts those of all the tracks.
fn take(element: &BytesStart, tracks: &mut Tracks, keys: &mut usize) -> Result<(), String> {
    let mut attributes = Vec::new();
    for attribute in element.attributes() {
        let attribute = attribute.map_err(|cause| cause.to_string())?;
        let value = attribute
            .normalized_value(XmlVersion::Implicit1_0)
            .map_err(|cause| cause.to_string())?;
        attributes.push((attribute.key.as_ref().to_ascii_lowercase(), value.into_owned()));
    }
    let text =
        |name: &str| attributes.iter().find(|it| it.0 == name.to_lowercase()).map(|it| it.1.trim());
    // An editor may write its numbers with the user's decimal comma.
    let number = |name: &str| match text(name) {
        Some(text) => text
            .replace(',', ".")
            .parse::<f64>()
            .map_err(|_| format!("{name} is '{text}', which is not a number")),
        None => Err(format!("this has no {name}")),
    };
    let rate = |name: &str| {
        let rate =
            text(name).map(|_| as_rate(number(name)?).ok_or(format!("{name} is out of range")));
        rate.transpose()
    };
    match element.local_name().as_ref().to_ascii_lowercase().as_str() {
        "tracks" => {
            (tracks.beats_per_minute, tracks.rows_per_beat) =
                (rate("beatsPerMin")?, rate("rowsPerBeat")?);
        }
        "track" => {
            let name = text("name").ok_or("this track has no name")?.into();
            tracks.tracks.push(Track { name, keys: Vec::new() });
        }
        "key" => {
            *keys += 1;
            if *keys > MAX_KEYS {
                return Err(format!("it is past the limit of {MAX_KEYS} keys"));
            }
            let key = key(number("row")?, number("value")?, number("interpolation")?)?;
            tracks.tracks.last_mut().ok_or("this key is in no track")?.keys.push(key);
        }
        _ => {}
    }
    Ok(())
}

fn key(row: f64, value: f64, curve: f64) -> Result<Key, String> {
    let known = Curve::from_repr(curve as usize).filter(|&known| known as usize as f64 == curve);
    Ok(Key {
        at: in_range(row).ok_or("the row is out of range")?,
        value: in_range(value).ok_or("the value is out of range")?,
        curve: known.ok_or(format!("the interpolation is {curve}, and not 0, 1, 2 or 3"))?,
    })
}

/// `stem` is the file's name less `.track`: the demo's own word, an underscore, and the track's name with `-3A`
/// for a colon and so on.
pub(super) fn exported(stem: &str, bytes: &[u8]) -> Result<Track, String> {
    let (count, rest) =
        bytes.split_first_chunk().ok_or("it is too short to be a GNU Rocket track")?;
    let count = u32::from_le_bytes(*count) as usize;
    if count > MAX_KEYS || count * KEY_BYTES != rest.len() {
        return Err(format!(
            "it says that it has {count} keys, and has {} bytes for them",
            rest.len()
        ));
    }
    let keys = rest.as_chunks::<KEY_BYTES>().0.iter().enumerate().map(
        |(index, &[a, b, c, d, e, f, g, h, curve])| {
            let (row, value) = (i32::from_le_bytes([a, b, c, d]), f32::from_le_bytes([e, f, g, h]));
            key(row.into(), value.into(), curve.into())
                .map_err(|why| format!("at byte {}, {why}", 4 + index * KEY_BYTES))
        },
    );
    let escaped = stem.split_once('_').map_or(stem, |(_, name)| name).replace('-', "%");
    let name = percent_encoding::percent_decode_str(&escaped).decode_utf8_lossy().into_owned();
    Ok(Track { name, keys: keys.collect::<Result<_, _>>()? })
}
