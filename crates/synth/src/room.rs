//! The room that gives reverb: when its reflections come, and how loud they are.

use mazurka_shader::SAMPLE_RATE;

use crate::{
    fault::{Checked, count, within},
    file::File,
};

const RATE: f64 = SAMPLE_RATE as f64;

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
