//! The GLSL for notes that keep to no grid: lists of them in the order of their starts.

use mazurka_shader::SAMPLE_RATE;

use super::{indented, parameters::Parameters, sequencer};
use crate::{
    note,
    track::{Event, Track},
};

/// Times are whole numbers of ticks, and a tick is this many samples. That makes 900 in a second.
const TICK: u32 = 49;

pub(super) const TICKS_A_SECOND: u32 = SAMPLE_RATE / TICK;

pub(super) fn ticks(seconds: f64) -> usize {
    (seconds * f64::from(TICKS_A_SECOND)).round() as usize
}

/// Declares a table of pairs, two to a vector. Mesa compiles that many times faster than one of ints.
pub(super) fn table(name: &str, pairs: &[[usize; 2]]) -> String {
    let vector = |two: &[[usize; 2]]| {
        let ([a, b], [c, d]) = (two[0], two[two.len() - 1]);
        format!("ivec4({a}, {b}, {c}, {d})")
    };
    let line = |pairs: &[[usize; 2]]| pairs.chunks(2).map(vector).collect::<Vec<_>>().join(", ");
    let lines: Vec<_> = pairs.chunks(6).map(line).collect();
    format!("const ivec4 {name}[] = ivec4[](\n  {});\n", lines.join(",\n  "))
}

/// The first or the second number of the pair that is `at` a place in a table.
pub(super) fn entry(table: &str, at: &str, is_second: bool) -> String {
    format!("{table}[{at} / 2][{at} % 2 * 2{}]", if is_second { " + 1" } else { "" })
}

/// Declares `notes`.
pub(super) fn notes(tracks: &[Track]) -> String {
    let pair = |event: &Event| {
        let (length, pitch) = (ticks(event.end - event.start), event.note - note::RANGE.start());
        [ticks(event.start), length.max(1) * 10_000 + event.softness * 100 + pitch as usize]
    };
    let pairs: Vec<_> = tracks.iter().flat_map(|track| &track.events).map(pair).collect();
    format!(
        "// Each track's notes in turn, as pairs. The first number is the start, in ticks of {TICK} samples.\n\
         // The second is the length in ticks times 10000, plus the softness times 100, plus the pitch.\n{}\n",
        table("notes", &pairs)
    )
}

/// Declares `at`, as the last place from `first` to `last` whose start is not past `tick`, or else `first`.
pub(super) fn search(table: &str, [first, last]: [&str; 2], most: usize, tick: &str) -> String {
    format!(
        "int at = {first};\n\
         for (int stride = {}; stride > 0; stride /= 2) {{\n  \
           int next = min(at + stride, {last});\n  \
           if ({} <= {tick}) at = next;\n\
         }}\n",
        most.next_power_of_two() / 2,
        entry(table, "next", false),
    )
}

/// A loop back from the last note that has started, for as long as a note may last.
pub(super) fn walk(given: &mut Parameters, now: &str) -> String {
    let mut total = 0;
    let first = given.int("first", |track| {
        total += track.events.len();
        total - track.events.len()
    });
    total = 0;
    let last = given.int("last", |track| {
        total += track.events.len();
        total - 1
    });
    let longest = given.int("longest", |track| (ticks(track.longest_note()) + 1) * TICK as usize);
    let most = given.tracks.iter().map(|track| track.events.len()).max().unwrap_or(0);
    let release = given.float("release", |track| track.instrument.release);
    let released = format!("float(age - note / 10000 * {TICK}) / {SAMPLE_RATE}.");
    let note = sequencer::note(
        given,
        sequencer::Found {
            pitch: "note % 100",
            lowest: *note::RANGE.start(),
            softness: "note / 100 % 100",
            released: &released,
        },
    );
    let turn = format!(
        "int note = {}, age = {now} - {} * {TICK};\n\
         if (age > {longest}) break;\n\
         if (age >= 0 && {released} < {release}) {{\n{note}}}",
        entry("notes", "at", true),
        entry("notes", "at", false),
    );
    let search = search("notes", [&first, &last], most, &format!("{now} / {TICK}"));
    format!("{search}for (; at >= {first}; at--) {{\n{}}}", indented(&turn))
}
