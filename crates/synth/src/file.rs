//! A tune as it is written.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use crate::{
    curve::Automated,
    fault::{Checked, Fault, fault},
    instrument::Wave,
    limits::MAX_BYTES,
};

type Number = Option<Spanned<f64>>;
type Count = Option<Spanned<usize>>;
type Lines = Option<Spanned<IndexMap<String, Spanned<String>>>>;
type Moving = Option<Spanned<Automated>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    pub tempo: Number,
    pub beats: Count,
    pub steps: Count,
    pub volume: Moving,
    #[serde(default)]
    pub saturate: bool,
    pub room: Number,
    pub reflections: Count,
    pub instruments: IndexMap<String, Spanned<Settings>>,
    pub patterns: Lines,
    pub order: Lines,
    pub midi: Option<Spanned<String>>,
    pub quantise: Count,
    pub velocity: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a track is a number from 1, or a name in quotes")]
pub(crate) enum TrackName {
    Number(usize),
    Name(String),
}

/// One instrument's table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of an instrument's settings")]
pub(crate) struct Settings {
    #[serde(default)]
    pub wave: Wave,
    pub note: Option<Spanned<String>>,
    pub volume: Moving,
    pub pan: Moving,
    pub attack: Number,
    pub decay: Number,
    pub sustain: Number,
    pub release: Number,
    pub brightness: Number,
    pub mellow: Number,
    pub noise: Moving,
    pub fm: Moving,
    pub fm_ratio: Number,
    pub slide: Number,
    pub slide_time: Number,
    pub echo: Number,
    pub echo_beats: Number,
    pub cutoff: Moving,
    pub resonance: Number,
    pub sweep: Number,
    pub sweep_time: Number,
    pub drive: Number,
    pub lfo_beats: Number,
    pub vibrato: Number,
    pub tremolo: Number,
    pub wobble: Number,
    pub unison: Count,
    pub detune: Number,
    pub reverb: Moving,
    pub duck: Number,
    pub duck_by: Option<Spanned<String>>,
    pub track: Option<Spanned<TrackName>>,
    pub channel: Count,
    pub keys: Option<Spanned<Vec<u8>>>,
}

impl File {
    pub fn parse(text: &str) -> Checked<Self> {
        if text.len() > MAX_BYTES {
            return fault(0, format!("the tune is past the limit of {MAX_BYTES} bytes"));
        }
        toml::from_str(text).map_err(|error| Fault {
            at: error.span().map_or(0, |span| span.start),
            message: error
                .message()
                .replace("f64", "a number")
                .replace("usize", "a whole number")
                .replace("u8", "a key from 0 to 127"),
        })
    }

    /// The notes come from the order or from a MIDI file, and the settings for the other would do nothing.
    pub fn check_source_of_notes(&self) -> Checked<()> {
        fn at<T>(setting: &Option<Spanned<T>>) -> Option<usize> {
            setting.as_ref().map(|setting| setting.span().start)
        }
        let Self { tempo, beats, steps, patterns, order, quantise, velocity, .. } = self;
        let (idle, problem) = if self.midi.is_some() {
            let own = [at(tempo), at(beats), at(steps), at(patterns), at(order)];
            (
                own.into_iter().flatten().min(),
                "the MIDI file gives the notes and the tempo; remove this",
            )
        } else {
            let instruments = self.instruments.values().map(Spanned::get_ref);
            let choices = instruments.flat_map(|it| [at(&it.track), at(&it.channel), at(&it.keys)]);
            let idle = choices.chain([at(quantise), at(velocity)]).flatten().min();
            (idle, "this is for a MIDI file; name one with `midi = \"song.mid\"`")
        };
        idle.map_or(Ok(()), |at| fault(at, problem))
    }
}
