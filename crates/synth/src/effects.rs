//! The settings of an instrument's LFO, unison and ducking.

use std::f64::consts::TAU;

use crate::{
    fault::{Checked, count, fault, within},
    file::Settings,
    instrument::Wave,
};

/// A sine that starts with each note.
#[derive(Clone)]
pub(crate) struct Lfo {
    /// Radians a second.
    pub rate: f64,
    /// Semitones, each way.
    pub vibrato: f64,
    /// The share of the level that is lost in a trough.
    pub tremolo: f64,
}

impl Lfo {
    pub fn new(given: &Settings, beat_seconds: f64) -> Checked<Self> {
        let beats = within("lfo_beats", &given.lfo_beats, 0.05..=64.0)?.unwrap_or(0.5);
        Ok(Self {
            rate: TAU / (beats * beat_seconds),
            vibrato: within("vibrato", &given.vibrato, 0.0..=2.0)?.unwrap_or(0.0),
            tremolo: within("tremolo", &given.tremolo, 0.0..=1.0)?.unwrap_or(0.0),
        })
    }
}

/// Voices that are spread evenly in pitch, and from side to side.
#[derive(Clone)]
pub(crate) struct Unison {
    pub voices: usize,
    /// Semitones from the note to the outermost voices.
    pub detune: f64,
}

impl Unison {
    pub fn new(given: &Settings) -> Checked<Self> {
        let voices = count("unison", &given.unison, 9)?.unwrap_or(1);
        if let Some(unison) = given.unison.as_ref().filter(|_| given.wave == Wave::Noise) {
            return fault(unison.span().start, "noise has no pitch for `unison` to detune");
        }
        if let Some(detune) = given.detune.as_ref().filter(|_| given.unison.is_none()) {
            return fault(detune.span().start, "`detune` spreads voices; add `unison = 3`");
        }
        Ok(Self { voices, detune: within("detune", &given.detune, 0.0..=1.0)?.unwrap_or(0.15) })
    }

    /// Where the outermost voices are, between the middle at 0 and the side at 1.
    pub fn width(&self) -> f64 {
        1.0 - 1.0 / self.voices as f64
    }

    /// The level of the voices together, over that of one.
    pub fn loudness(&self) -> f64 {
        let voices = self.voices as f64;
        (voices + (voices - 1.0 / voices) / 3.0).sqrt()
    }
}

/// Gives way to another instrument, as under a side-chained compressor.
#[derive(Clone, PartialEq)]
pub(crate) struct Ducking {
    /// The share of the level that is lost while the other is at its loudest.
    pub depth: f64,
    /// The other's name.
    pub by: String,
}

impl Ducking {
    pub fn new(given: &Settings) -> Checked<Option<Self>> {
        let depth = within("duck", &given.duck, 0.0..=1.0)?;
        if let Some(by) = given.duck_by.as_ref().filter(|_| depth.is_none()) {
            return fault(by.span().start, "`duck_by` needs a depth, such as `duck = 0.8`");
        }
        let by = given.duck_by.as_ref().map_or("kick", |name| name.get_ref());
        Ok(depth.filter(|&depth| depth > 0.0).map(|depth| Self { depth, by: by.into() }))
    }
}
