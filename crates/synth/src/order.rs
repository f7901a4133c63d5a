//! An instrument's line in the order, played out into a cell for each step.

use indexmap::IndexMap;

use crate::{
    fault::{Checked, fault},
    grid::Cell,
    limits::{MAX_SECONDS, MAX_STEPS},
    note::{self, Note},
    pattern::{Bar, Event},
};

/// What the lines of the order share.
pub(crate) struct Order<'a> {
    pub patterns: IndexMap<&'a str, Vec<Bar>>,
    pub steps: usize,
    pub most_bars: usize,
}

/// A word such as `riff+5*2`.
struct Entry<'a> {
    bars: &'a [Bar],
    semitones: i32,
    times: usize,
}

impl Order<'_> {
    /// A row of cells for each note of the largest chord, and at least one. `hit` is what `x` plays.
    pub fn play(&self, words: &[(usize, &str)], hit: Note) -> Checked<Vec<Vec<Cell>>> {
        let (silence, mut rows) = ([vec![Event::Rest]], vec![Vec::new()]);
        for &(at, word) in words.iter().filter(|word| word.1 != "|") {
            let Entry { bars, semitones, times } = self.entry(word, at, &silence)?;
            if bars.len().saturating_mul(times) > self.most_bars - rows[0].len() / self.steps {
                let limits = format!("{MAX_SECONDS} seconds and {MAX_STEPS} steps");
                return fault(at, format!("this takes the tune past the limits of {limits}"));
            }
            for bar in std::iter::repeat_n(bars, times).flatten() {
                for event in bar {
                    let chord = match event {
                        Event::Rest => Some(&[][..]),
                        Event::Hold => None,
                        Event::Hit => Some(std::slice::from_ref(&hit)),
                        Event::Chord(notes) => Some(&notes[..]),
                    };
                    let moved = chord.map(|notes| {
                        notes.iter().map(|&note| note::transposed(note, semitones, at)).collect()
                    });
                    let moved: Option<Vec<Note>> = moved.transpose()?;
                    append(&mut rows, moved.as_deref(), self.steps / bar.len());
                }
            }
        }
        Ok(rows)
    }

    fn entry<'a>(&'a self, word: &str, at: usize, silence: &'a [Bar]) -> Checked<Entry<'a>> {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        let Ok(times @ 1..) = times.parse() else {
            return fault(at, "a count of repeats comes last, as in riff*4 or riff+5*4");
        };
        // A pattern's own name may end like a transposition, as `verse-2` does.
        let sign = word.rfind(['+', '-']).filter(|_| !self.patterns.contains_key(word));
        let moved = sign.and_then(|sign| Some((&word[..sign], word[sign..].parse().ok()?)));
        let (name, semitones) = moved.unwrap_or((word, 0));
        match self.patterns.get(name) {
            _ if name == "." => Ok(Entry { bars: silence, semitones, times }),
            Some(bars) => Ok(Entry { bars, semitones, times }),
            None => fault(at, format!("there is no pattern named `{name}`")),
        }
    }
}

/// Adds `steps` of a chord, or with none, of whatever was sounding.
fn append(rows: &mut Vec<Vec<Cell>>, chord: Option<&[Note]>, steps: usize) {
    while rows.len() < chord.map_or(0, <[_]>::len) {
        rows.push(vec![Cell::Rest; rows[0].len()]);
    }
    for (index, row) in rows.iter_mut().enumerate() {
        let first = match chord {
            Some(notes) => notes.get(index).map_or(Cell::Rest, |&note| Cell::Note(note, 0)),
            None => row.last().map_or(Cell::Rest, |cell| cell.continued()),
        };
        row.push(first);
        row.extend(std::iter::repeat_n(first.continued(), steps - 1));
    }
}
