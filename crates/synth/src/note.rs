//! Notes, numbered as in MIDI: C4 is 60, and A4 is 69 and 440 Hz.

use std::ops::RangeInclusive;

use crate::fault::{Checked, fault};

pub(crate) type Note = i32;

/// A0 to B8.
pub(crate) const RANGE: RangeInclusive<Note> = 21..=119;

pub(crate) fn hertz(note: Note) -> f64 {
    440.0 * (f64::from(note - 69) / 12.0).exp2()
}

/// The note with a name such as `C4`, `f#3` or `Bb2`.
pub(crate) fn named(name: &str, at: usize) -> Checked<Note> {
    match number(&name.to_lowercase()) {
        Some(note) if RANGE.contains(&note) => Ok(note),
        Some(_) => fault(at, format!("`{name}` is outside the range of A0 to B8")),
        None => fault(
            at,
            format!("`{name}` is not a note; write a letter and an octave, as in C4, F#3 or Bb2"),
        ),
    }
}

pub(crate) fn transposed(note: Note, semitones: i32, at: usize) -> Checked<Note> {
    match note.saturating_add(semitones) {
        moved if RANGE.contains(&moved) => Ok(moved),
        _ => fault(at, "this takes a note outside the range of A0 to B8"),
    }
}

fn number(name: &str) -> Option<Note> {
    let (letter, rest) = name.split_at_checked(1)?;
    let degree = "c d ef g a b".find(letter).filter(|_| letter != " ")? as Note;
    let (accidental, octave) = match (rest.strip_prefix(['#', '♯']), rest.strip_prefix(['b', '♭']))
    {
        (Some(octave), _) => (1, octave),
        (_, Some(octave)) => (-1, octave),
        _ => (0, rest),
    };
    Some(12 * (Note::from(octave.parse::<u8>().ok()?) + 1) + degree + accidental)
}
