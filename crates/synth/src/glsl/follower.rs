//! GLSL functions of the time that follow an instrument's notes, and know nothing of their pitches.

use std::ops::Range;

use super::{
    indented,
    list::{self, TICKS_A_SECOND},
    parameters::{float, rounded},
    steps,
    voice::rate,
};
use crate::{
    grid::Grid,
    instrument::Instrument,
    track::{Event, Track},
};

/// An attack that is over within a frame is left out, so a frame that falls on a hit shows it in full.
const UNSEEN_ATTACK: f64 = 0.01;

/// A note that has decayed to this level needs no release.
const UNSEEN_LEVEL: f64 = 0.02;

/// Defines `float name(float seconds)`: the envelope of the loudest note in one instrument's tracks.
pub(crate) fn envelope(name: &str, tracks: &[&Track]) -> String {
    let mut function = Follower::new(name);
    let Some(first) = tracks.first() else { return function.text() };
    let Instrument { decay, sustain, release, .. } = first.instrument;
    let shape = shape(&first.instrument);
    if first.grid.is_none() {
        function.list(first, shape.clone());
    }
    for (grid, notes) in rhythms(tracks) {
        let starts = function.test(notes.iter().map(|note| note.start));
        let fades_in = decay.filter(|_| sustain == 0.0).map(|decay| -UNSEEN_LEVEL.ln() * decay);
        let shortest = notes.iter().map(Range::len).min().unwrap_or(1) as f64 * grid.cell_seconds;
        match fades_in.filter(|&seconds| seconds <= shortest) {
            Some(seconds) => function.hits(grid, &starts, seconds, &shape.join(" * ")),
            None => {
                let held = notes.iter().flat_map(|note| note.clone().skip(1));
                let holds = notes.iter().any(|note| note.len() > 1).then(|| function.test(held));
                function.notes(grid, &starts, holds, release, shape.clone());
            }
        }
    }
    function.text()
}

/// The level of a note that is still held, as factors.
fn shape(&Instrument { attack, decay, sustain, .. }: &Instrument) -> Vec<String> {
    let mut factors = Vec::new();
    if attack > UNSEEN_ATTACK {
        factors.push(format!("min(time / {}, 1.)", float(attack)));
    }
    let fall = format!("exp(-time * {})", float(rate(decay)));
    match decay {
        Some(_) if sustain > 0.0 => factors.push(format!("mix({}, 1., {fall})", float(sustain))),
        Some(_) => factors.push(fall),
        None => {}
    }
    factors
}

/// Each grid with its notes, but for those whose every note is also in an earlier one, as in a chord.
fn rhythms<'a>(tracks: &[&'a Track]) -> Vec<(&'a Grid, Vec<Range<usize>>)> {
    let mut seen = std::collections::HashSet::new();
    let grids = tracks.iter().filter_map(|track| track.grid.as_ref());
    let is_new = |(grid, notes): &(&Grid, Vec<Range<usize>>)| {
        let before = seen.len();
        seen.extend(notes.iter().map(|note| note.start * grid.stride..note.end * grid.stride));
        seen.len() > before
    };
    grids.map(|grid| (grid, grid.spans().collect())).filter(is_new).collect()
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
    fn hits(&mut self, grid: &Grid, starts: &str, seconds: f64, shape: &str) {
        let (step, time) = (step(grid), since(grid, "at"));
        if seconds <= grid.cell_seconds {
            let rate = float(1.0 / grid.cell_seconds);
            self.shortcut = Some(format!(
                "int at = {step};\nfloat time = fract(seconds * {rate}) / {rate};\n\
                 return {starts} ? {shape} : 0.;"
            ));
        }
        let seconds = float(rounded(seconds, 2));
        self.loops.push(format!(
            "for (int at = {step}; {time} < {seconds}; at--) {{\n  float time = {time};\n  \
             if ({starts}) level = max(level, {shape});\n}}\n"
        ));
    }

    /// Follows notes that are released at their ends.
    fn notes(
        &mut self,
        grid: &Grid,
        starts: &str,
        holds: Option<String>,
        release: f64,
        mut factors: Vec<String>,
    ) {
        let (released, release) = (since(grid, "end"), float(release));
        factors.push(format!("min(1. - ({released}) / {release}, 1.)"));
        let unless_held = holds.map_or(String::new(), |holds| format!("if (!({holds})) "));
        self.loops.push(format!(
            "for (int at = {}, end = at + 1; {released} < {release}; at--) {{\n  \
             float time = {};\n  if ({starts}) level = max(level, {});\n  {unless_held}end = at;\n}}\n",
            step(grid),
            since(grid, "at"),
            factors.join(" * "),
        ));
    }

    /// Follows notes that keep to no grid.
    fn list(&mut self, track: &Track, mut factors: Vec<String>) {
        // Of the notes of a chord, the one that ends last is always the loudest.
        let chords = track.events.chunk_by(|a, b| list::ticks(a.start) == list::ticks(b.start));
        let times = |chord: &[Event]| {
            let end = chord.iter().map(|event| event.end).fold(0.0, f64::max);
            [list::ticks(chord[0].start), list::ticks(end - chord[0].start).max(1)]
        };
        let (times, table): (Vec<_>, _) =
            (chords.map(times).collect(), format!("{}_notes", self.name));
        self.tables.push(list::table(&table, &times));
        let (last, tick) =
            ((times.len() - 1).to_string(), format!("int(seconds * {TICKS_A_SECOND}.)"));
        let search = list::search(&table, ["0", &last], times.len(), &tick);
        let [start, length] = [false, true]
            .map(|it| format!("float({}) / {TICKS_A_SECOND}.", list::entry(&table, "at", it)));
        factors
            .push(format!("min(1. - (time - {length}) / {}, 1.)", float(track.instrument.release)));
        self.loops.push(format!(
            "{search}for (; at >= 0; at--) {{\n  float time = seconds - {start};\n  \
             if (time > {}) break;\n  if (time >= 0.) level = max(level, {});\n}}\n",
            float(track.longest_note()),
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
fn step(grid: &Grid) -> String {
    format!("int(floor(seconds * {}))", float(1.0 / grid.cell_seconds))
}

/// The seconds since a step began.
fn since(grid: &Grid, step: &str) -> String {
    format!("seconds - float({step}) / {}", float(1.0 / grid.cell_seconds))
}
