//! GLSL functions of the time that follow an instrument's notes, and know nothing of their pitches.

use std::ops::Range;

use super::{indented, parameters::float, steps, voice::rate};
use crate::{instrument::Instrument, track::Track};

/// An attack that is over within a frame is left out, so a frame that falls on a hit shows it in full.
const UNSEEN_ATTACK: f64 = 0.01;

/// A note that has decayed to this level needs no release.
const UNSEEN_LEVEL: f64 = 0.02;

/// Defines `float name(float seconds)`: the envelope of the loudest note in one instrument's tracks.
pub(crate) fn envelope(name: &str, tracks: &[&Track]) -> String {
    let mut function = Follower::new(name);
    let rhythms = rhythms(tracks);
    for (track, notes) in &rhythms {
        let Instrument { attack, decay, sustain, release, .. } = track.instrument;
        let mut factors = Vec::new();
        if attack > UNSEEN_ATTACK {
            factors.push(format!("min(time / {}, 1.)", float(attack)));
        }
        let fall = format!("exp(-time * {})", float(rate(decay)));
        match decay {
            Some(_) if sustain > 0.0 => {
                factors.push(format!("mix({}, 1., {fall})", float(sustain)))
            }
            Some(_) => factors.push(fall),
            None => {}
        }
        let starts = function.test(notes.iter().map(|note| note.start));
        let fades_in = decay.filter(|_| sustain == 0.0).map(|decay| -UNSEEN_LEVEL.ln() * decay);
        let shortest = notes.iter().map(Range::len).min().unwrap_or(1) as f64 * track.cell_seconds;
        match fades_in.filter(|&seconds| seconds <= shortest) {
            Some(seconds) => function.hits(track, &starts, seconds, &factors.join(" * ")),
            None => {
                let holds = notes.iter().any(|note| note.len() > 1);
                let holds = holds
                    .then(|| function.test(notes.iter().flat_map(|note| note.clone().skip(1))));
                function.notes(track, &starts, holds, release, factors);
            }
        }
    }
    function.text()
}

/// Each track with its notes, but for those whose every note is also in an earlier one, as in a chord.
fn rhythms<'a>(tracks: &[&'a Track]) -> Vec<(&'a Track, Vec<Range<usize>>)> {
    let mut seen = std::collections::HashSet::new();
    let with_notes = tracks.iter().map(|&track| (track, track.spans().collect::<Vec<_>>()));
    let is_new = |(track, notes): &(&Track, Vec<Range<usize>>)| {
        let before = seen.len();
        seen.extend(notes.iter().map(|note| note.start * track.stride..note.end * track.stride));
        seen.len() > before
    };
    with_notes.filter(is_new).collect()
}

/// A function that is being written.
struct Follower<'a> {
    name: &'a str,
    tables: Vec<String>,
    /// Each raises `level`.
    loops: Vec<String>,
    /// A body that does the first loop's work without one.
    shortcut: Option<String>,
}

impl<'a> Follower<'a> {
    fn new(name: &'a str) -> Self {
        Self { name, tables: Vec::new(), loops: Vec::new(), shortcut: None }
    }

    fn test(&mut self, steps: impl Iterator<Item = usize>) -> String {
        let table_name = format!("{}_steps{}", self.name, self.tables.len());
        let (test, table) = steps::test(&steps.collect::<Vec<_>>(), &table_name);
        self.tables.push(table);
        test
    }

    /// Follows notes whose `shape` is over in `seconds`, however long they are held.
    fn hits(&mut self, track: &Track, starts: &str, seconds: f64, shape: &str) {
        let (step, time) = (step(track), since(track, "at"));
        if seconds <= track.cell_seconds {
            let rate = float(1.0 / track.cell_seconds);
            self.shortcut = Some(format!(
                "int at = {step};\nfloat time = fract(seconds * {rate}) / {rate};\n\
                 return {starts} ? {shape} : 0.;"
            ));
        }
        let seconds = float(super::parameters::rounded(seconds, 2));
        self.loops.push(format!(
            "for (int at = {step}; {time} < {seconds}; at--) {{\n  float time = {time};\n  \
             if ({starts}) level = max(level, {shape});\n}}\n"
        ));
    }

    /// Follows notes that are released at their ends.
    fn notes(
        &mut self,
        track: &Track,
        starts: &str,
        holds: Option<String>,
        release: f64,
        mut factors: Vec<String>,
    ) {
        let (released, release) = (since(track, "end"), float(release));
        factors.push(format!("min(1. - ({released}) / {release}, 1.)"));
        let unless_held = holds.map_or(String::new(), |holds| format!("if (!({holds})) "));
        self.loops.push(format!(
            "for (int at = {}, end = at + 1; {released} < {release}; at--) {{\n  \
             float time = {};\n  if ({starts}) level = max(level, {});\n  {unless_held}end = at;\n}}\n",
            step(track),
            since(track, "at"),
            factors.join(" * "),
        ));
    }

    fn text(self) -> String {
        let body = self.shortcut.filter(|_| self.loops.len() == 1);
        let body =
            body.unwrap_or(format!("float level = 0.;\n{}return level;", self.loops.concat()));
        let (tables, name) = (self.tables.concat(), self.name);
        format!("{tables}float {name}(float seconds) {{\n{}}}\n", indented(&body))
    }
}

/// The step that has begun at `seconds`.
fn step(track: &Track) -> String {
    format!("int(floor(seconds * {}))", float(1.0 / track.cell_seconds))
}

/// The seconds since a step began.
fn since(track: &Track, step: &str) -> String {
    format!("seconds - float({step}) / {}", float(1.0 / track.cell_seconds))
}
