//! The settings of an instrument's filter, LFO, unison, reverb and ducking.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use mazurka_shader::SAMPLE_RATE;

use crate::{
    curve::Curve,
    fault::{Checked, count, fault, within},
    file::{File, Settings},
    instrument::Wave,
};

const RATE: f64 = SAMPLE_RATE as f64;

/// Above this, the filter would let much of a wave fold back from past half the sample rate.
pub(crate) const HIGHEST_CUTOFF: f64 = 12_000.0;

/// An edge's ringing is followed until it has fallen by this power of e, which is 78 dB.
pub(crate) const RINGING: f64 = 9.0;

/// The same for noise, which hides what is left out.
pub(crate) const NOISE_RINGING: f64 = 5.0;

/// A resonant low-pass filter with two poles.
#[derive(Clone)]
pub(crate) struct Filter {
    /// In hertz.
    pub cutoff: Curve,
    /// The gain at the cutoff, which is known as Q.
    pub quality: f64,
    /// Octaves from the cutoff at which a note starts.
    pub sweep: f64,
    pub sweep_time: f64,
    /// Octaves by which the LFO moves the cutoff, each way.
    pub wobble: f64,
}

impl Filter {
    pub fn new(given: &Settings, has_noise: bool) -> Checked<Option<Self>> {
        let Some(cutoff) = Curve::within("cutoff", &given.cutoff, 20.0..=HIGHEST_CUTOFF)? else {
            let idle = [&given.resonance, &given.sweep, &given.sweep_time, &given.wobble];
            return match idle.into_iter().flatten().next() {
                Some(idle) => fault(idle.span().start, "this is for the filter; add a `cutoff`"),
                None => Ok(None),
            };
        };
        let at = given.cutoff.as_ref().map_or(0, |cutoff| cutoff.span().start);
        if matches!(given.wave, Wave::Sine | Wave::Triangle) && !has_noise {
            return fault(at, "`cutoff` filters a saw, a square or noise, and this has none");
        }
        if given.brightness.is_some() && given.wave != Wave::Triangle {
            return fault(at, "`cutoff` takes the place of `brightness`; give only one of them");
        }
        let resonance = within("resonance", &given.resonance, 0.0..=1.0)?.unwrap_or(0.0);
        Ok(Some(Self {
            cutoff,
            quality: FRAC_1_SQRT_2 * 16f64.powf(resonance),
            sweep: within("sweep", &given.sweep, -8.0..=8.0)?.unwrap_or(0.0),
            sweep_time: within("sweep_time", &given.sweep_time, 0.001..=30.0)?.unwrap_or(0.1),
            wobble: within("wobble", &given.wobble, -4.0..=4.0)?.unwrap_or(0.0),
        }))
    }

    /// The frequency at which it rings, over its cutoff.
    pub fn ring(&self) -> f64 {
        (1.0 - (2.0 * self.quality).powi(-2)).sqrt()
    }

    /// The power of e by which its ringing falls in a radian.
    pub fn damping(&self) -> f64 {
        0.5 / self.quality / self.ring()
    }

    /// The highest cutoff that its settings ask for.
    pub fn highest(&self) -> f64 {
        self.cutoff.most() * (self.sweep.max(0.0) + self.wobble.abs()).exp2()
    }

    /// The samples between the impulses of noise that it is fed. Three to a cycle sound smooth.
    pub fn grain(&self) -> usize {
        (RATE / 3.0 / self.highest()).max(1.0) as usize
    }

    /// The most edges that ring at once, of those that come at `hertz` and ring for `fall`.
    pub fn edges(&self, hertz: f64, fall: f64) -> usize {
        let lowest = self.cutoff.least() * (self.sweep.min(0.0) - self.wobble.abs()).exp2();
        (fall * hertz * 2.0 * self.quality / (TAU * lowest)).ceil() as usize
    }
}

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

/// The room that all instruments share. Its reflections come further apart as they fade.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// The time in which its sound falls by 60 dB.
    pub seconds: f64,
    pub reflections: usize,
}

impl Room {
    /// Each channel's gain for reflection N is the sine of N times one of these, so the two are unlike.
    pub const SCATTER: [f64; 2] = [5.0, 7.0];

    pub fn new(file: &File) -> Checked<Self> {
        Ok(Self {
            seconds: within("room", &file.room, 0.1..=10.0)?.unwrap_or(1.5),
            reflections: count("reflections", &file.reflections, 128)?.unwrap_or(24),
        })
    }

    /// Reflection N is `N * (N + offset) * gap` samples late.
    pub fn offset(self) -> usize {
        self.reflections / 2
    }

    /// The last reflection comes when the sound has fallen by 40 dB.
    pub fn gap(self) -> usize {
        let units = self.reflections * (self.reflections + self.offset());
        (self.seconds * 2.0 / 3.0 * RATE / units as f64).round().max(1.0) as usize
    }

    /// The seconds by which the last reflection is late.
    pub fn tail(self) -> f64 {
        (self.reflections * (self.reflections + self.offset()) * self.gap()) as f64 / RATE
    }

    /// Reflection N has the level `exp(-N * N / reach)`. With the growing gaps, that is a steady decay.
    pub fn reach(self) -> f64 {
        (self.reflections as f64).powi(2) / 3.8
    }

    /// The level of all the reflections together.
    pub fn loudness(self) -> f64 {
        let power = |number: f64| {
            let scattered: f64 = Self::SCATTER.iter().map(|by| (number * by).sin().powi(2)).sum();
            (-2.0 * number * number / self.reach()).exp() * scattered / 2.0
        };
        (1..=self.reflections).map(|number| power(number as f64)).sum::<f64>().sqrt()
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
