//! A tune as it is written.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use crate::{
    fault::{Checked, Fault, fault},
    instrument::Wave,
    limits::MAX_BYTES,
};

type Number = Option<Spanned<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct File {
    pub tempo: Number,
    pub beats: Option<Spanned<usize>>,
    pub steps: Option<Spanned<usize>>,
    pub volume: Number,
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
    pub volume: Number,
    pub pan: Number,
    pub attack: Number,
    pub decay: Number,
    pub sustain: Number,
    pub release: Number,
    pub brightness: Number,
    pub mellow: Number,
    pub noise: Number,
    pub fm: Number,
    pub fm_ratio: Number,
    pub slide: Number,
    pub slide_time: Number,
    pub echo: Number,
    pub echo_beats: Number,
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
