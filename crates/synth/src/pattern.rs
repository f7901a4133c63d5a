//! Patterns: bars of notes, each bar shared evenly among its words.

use toml::Spanned;

use crate::{
    fault::{Checked, fault, words},
    limits::MAX_CHORD,
    note::{self, Note},
};

pub(crate) enum Event {
    Rest,
    /// Whatever is sounding goes on.
    Hold,
    /// The instrument's own note.
    Hit,
    Chord(Vec<Note>),
}

pub(crate) type Bar = Vec<Event>;

/// Reads the bars of a pattern, for a tune with `steps` in a bar.
pub(crate) fn read(pattern: &Spanned<String>, file: &str, steps: usize) -> Checked<Vec<Bar>> {
    let words = words(pattern, file);
    if words.iter().all(|word| word.1 == "|") {
        return fault(pattern.span().start, "this pattern is empty; a silent bar is `.`");
    }
    let bar = |words: &[(usize, &str)]| {
        let bar: Bar = words.iter().map(|&(at, word)| event(word, at)).collect::<Checked<_>>()?;
        if steps.is_multiple_of(bar.len()) {
            return Ok(bar);
        }
        let count = bar.len();
        fault(
            words[0].0,
            format!(
                "this bar's {count} notes and rests cannot share its {steps} steps evenly; \
                 count them, put `|` between bars, or change `steps`"
            ),
        )
    };
    words.split(|word| word.1 == "|").filter(|words| !words.is_empty()).map(bar).collect()
}

fn event(word: &str, at: usize) -> Checked<Event> {
    match word {
        "." => Ok(Event::Rest),
        "-" => Ok(Event::Hold),
        "x" | "X" => Ok(Event::Hit),
        _ if word.split('+').count() > MAX_CHORD => {
            fault(at, format!("this chord is past the limit of {MAX_CHORD} notes"))
        }
        _ => word
            .split('+')
            .map(|name| note::named(name, at))
            .collect::<Checked<_>>()
            .map(Event::Chord),
    }
}
