//! The GLSL that finds a track's notes at one sample.

use mazurka_shader::SAMPLE_RATE;

use super::{
    amplifier, copies, indented,
    parameters::{Parameters, float, rounded},
    voice,
};
use crate::{
    note,
    tables::{KEYS, Tables},
    track::Track,
};

/// A step's length is kept to this part of a sample.
const PARTS: usize = 16_384;

/// A loop back from the step at `now`. `end` is the step at which the next note to be found stops.
pub(super) fn walk(given: &mut Parameters, tables: &Tables) -> String {
    let (mut lengths, mut total) = (tables.order.iter().map(Vec::len), 0);
    let first = given.int("first", |_| {
        let before = total;
        total += lengths.next().unwrap_or(0);
        before
    });
    let last = given.int("last", |track| track.cells.len() - 1);
    let parts = |track: &Track| {
        (track.cell_seconds * f64::from(SAMPLE_RATE) * PARTS as f64).round() as usize
    };
    let pace = given.int("pace", |track| parts(track) / PARTS);
    let is_uneven = given.any(|track| !parts(track).is_multiple_of(PARTS));
    let extra = is_uneven.then(|| given.int("extra", |track| parts(track) % PARTS));
    let now = copies::now(given);
    let since = |step: &str| match &extra {
        Some(extra) => format!("{now} - {step} * {pace} - {step} * {extra} / {PARTS}"),
        None => format!("{now} - {step} * {pace}"),
    };
    let release = given.float("release", |track| track.instrument.release);
    let released = format!("float({}) / {SAMPLE_RATE}.", since("end"));

    let mut note = vec![format!("float time = float(age) / {SAMPLE_RATE}.;")];
    if given.any(voice::has_tone) {
        let base = float(rounded(note::hertz(tables.lowest - tables.first_note as i32), 5));
        let detune = voice::detune(given);
        note.push(format!(
            "float hertz = {base} * exp2(float(note + entry % {KEYS}) / 12.{detune});"
        ));
    }
    note.extend(voice::statements(given));
    let envelope = voice::envelope(given);
    note.push(amplifier::mixing(
        given,
        &format!("{envelope}\n  * min(1. - {released} / {release}, 1.)"),
    ));

    // With uneven steps, the walk may begin at one that is yet to come.
    let begun = if is_uneven { " && age >= 0" } else { "" };
    let turn = format!(
        "int entry = order[at / {length} + {first}];\n\
         int note = notes[entry / {KEYS} * {length} + at % {length}];\n\
         int age = {age};\n\
         if (note > {highest_mark}{begun}) {{\n{note}}}\n\
         {unless_held}end = at;",
        length = tables.phrase_length,
        age = since("at"),
        highest_mark = tables.first_note - 1,
        note = indented(&note.join("\n")),
        unless_held = if tables.has_holds() { "if (note != 1) " } else { "" },
    );
    format!(
        "for (int at = min({now} / {pace}, {last}), end = at + 1;\n     \
         at >= 0 && {released} < {release}; at--) {{\n{}}}",
        indented(&turn)
    )
}
