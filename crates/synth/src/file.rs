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
    pub instruments: IndexMap<String, Settings>,
    pub patterns: IndexMap<String, Spanned<String>>,
    pub order: Spanned<IndexMap<String, Spanned<String>>>,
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
}

impl File {
    pub fn parse(text: &str) -> Checked<Self> {
        if text.len() > MAX_BYTES {
            return fault(0, format!("the tune is past the limit of {MAX_BYTES} bytes"));
        }
        toml::from_str(text).map_err(|error| Fault {
            at: error.span().map_or(0, |span| span.start),
            message: error.message().replace("f64", "a number").replace("usize", "a whole number"),
        })
    }
}
