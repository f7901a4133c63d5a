//! Gives a video each frame's share of a sound.

use mazurka_shader::{SAMPLE_RATE, Sound};
use mazurka_video::{Format, Spec, Writer};

use crate::{Error, tune::BATCH};

pub(crate) struct Soundtrack<'a> {
    sound: &'a Sound,
    samples_per_frame: f64,
    frames: u64,
    /// The index of the sample after those that are `ready`.
    next: i64,
    ready: Vec<[i16; 2]>,
    /// How many of those have been written.
    used: usize,
}

impl<'a> Soundtrack<'a> {
    /// `start` is the time in the sound of the video's first frame.
    pub fn new(sound: &'a Sound, start: f64, fps: f64) -> Self {
        let rate = f64::from(SAMPLE_RATE);
        let next = (start * rate).round() as i64;
        Self { sound, samples_per_frame: rate / fps, frames: 0, next, ready: Vec::new(), used: 0 }
    }

    /// Writes the sound that goes with the next frame.
    pub fn accompany(
        &mut self,
        writer: &mut Writer,
        failure: impl Fn(mazurka_video::Error) -> Error,
    ) -> Result<(), Error> {
        let before = |frame: u64| (frame as f64 * self.samples_per_frame).round() as u64;
        let share = (before(self.frames + 1) - before(self.frames)) as usize;
        self.frames += 1;
        if self.ready.len() - self.used < share {
            self.ready.drain(..std::mem::take(&mut self.used));
            let (kept, more) = (self.ready.len(), BATCH.max(share));
            self.ready.resize(kept + more, [0; 2]);
            self.sound.render(self.next, &mut self.ready[kept..])?;
            self.next += more as i64;
        }
        self.used += share;
        writer.sound(self.ready[self.used - share..self.used].as_flattened()).map_err(failure)
    }
}

/// `spec`, with a sound track if there is a sound.
pub(crate) fn with_track(spec: Spec, sound: Option<&Sound>) -> Spec {
    if sound.is_some() { spec.with_sound(SAMPLE_RATE, 2) } else { spec }
}

pub(crate) fn check_holds_sound(format: Format) -> Result<(), Error> {
    if format.holds_sound() {
        Ok(())
    } else {
        Err(Error::Video(mazurka_video::Error::SoundUnsupported(format)))
    }
}
