//! Gives a video each frame's share of a sound.

use std::{ops::Deref, sync::Arc};

use mazurka_audio::Recording;
use mazurka_shader::{SAMPLE_RATE, Sound};
use mazurka_video::Spec;

use super::tune::BATCH;
use crate::{Error, movies::record::Track};

/// Stereo sound at the rate of a sound shader.
pub trait Signal: Send + Sync {
    /// Fills `samples` from the one with the index `first`. There is silence before 0, and after the end.
    fn read(&self, first: i64, samples: &mut [[i16; 2]]) -> Result<(), mazurka_shader::Error>;
}

impl Signal for Sound {
    fn read(&self, first: i64, samples: &mut [[i16; 2]]) -> Result<(), mazurka_shader::Error> {
        self.render(first, samples)
    }
}

impl Signal for Recording {
    fn read(&self, first: i64, samples: &mut [[i16; 2]]) -> Result<(), mazurka_shader::Error> {
        for (at, sample) in (first..).zip(samples) {
            let held = usize::try_from(at).ok().and_then(|at| self.samples.get(at));
            *sample = held.copied().unwrap_or_default();
        }
        Ok(())
    }
}

/// A sound that a video plays and a shader's spectra are of.
pub(crate) type SharedSignal = Arc<dyn Signal>;

/// A sound, shared or borrowed, that is being played into a video.
pub struct Soundtrack<S> {
    sound: S,
    samples_per_frame: f64,
    frames: u64,
    /// The index of the sample after those that are `ready`.
    next: i64,
    ready: Vec<[i16; 2]>,
    /// How many of those have been written.
    used: usize,
}

impl<S> Soundtrack<S> {
    /// `start` is the time in the sound of the video's first frame.
    pub fn new(sound: S, start: f64, fps: f64) -> Self {
        let rate = f64::from(SAMPLE_RATE);
        let next = (start * rate).round() as i64;
        Self { sound, samples_per_frame: rate / fps, frames: 0, next, ready: Vec::new(), used: 0 }
    }
}

impl<S: Deref<Target: Signal>> Track for Soundtrack<S> {
    fn add_to(&self, spec: Spec) -> Spec {
        spec.with_sound(SAMPLE_RATE, 2)
    }

    fn next_share(&mut self) -> Result<&[i16], Error> {
        let before = |frame: u64| (frame as f64 * self.samples_per_frame).round() as u64;
        let share = (before(self.frames + 1) - before(self.frames)) as usize;
        self.frames += 1;
        if self.ready.len() - self.used < share {
            self.ready.drain(..std::mem::take(&mut self.used));
            let (kept, more) = (self.ready.len(), BATCH.max(share));
            self.ready.resize(kept + more, [0; 2]);
            self.sound.read(self.next, &mut self.ready[kept..])?;
            self.next += more as i64;
        }
        self.used += share;
        Ok(self.ready[self.used - share..self.used].as_flattened())
    }
}
