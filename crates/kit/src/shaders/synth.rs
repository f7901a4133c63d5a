//! Plays a tune into a WAV file, or compiles it to a sound shader.

use std::path::PathBuf;

use mazurka_shader::{Backend, Sound};

use super::tune::{Levels, MAX_WAV_SECONDS, TuneFormat, load_tune, write_wav};
use crate::{
    Error, Given, counted,
    naming::format_of,
    request::{Prepare, Work, request},
    settings::{settings, variant_values},
    task::Task,
    threads::Threads,
};

variant_values!(TuneFormat);

settings! {
    /// Play a tune into a WAV file, or compile it to a sound shader
    pub struct Synth {
        /// A TOML tune or a Shadertoy sound shader; - is standard input
        tune: Option<PathBuf> => required();
        /// The file to write: .wav, or .glsl for the shader; - prints the shader
        output: PathBuf = "tune.wav".into() => letter('o'), value("FILE");
        /// The format to write, whatever the extension
        to: Option<TuneFormat> => value("FORMAT");
        /// The sound's length [default: the tune's, or 180 for a shader]
        duration: Option<f64> => value("SECONDS"), within(0.001, MAX_WAV_SECONDS);
    }
    groups {
        threads: Threads with thread_setters;
    }
}

request!(Synth = "synth" -> Option<Sounded>, saves);

/// A sound that was written. A shader has none.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Sounded {
    /// Its length.
    pub seconds: f64,
    /// Its largest sample, from 0 to 1.
    pub peak: f64,
}

impl Synth {
    /// Plays a TOML tune or a sound shader.
    pub fn new(tune: impl Given<Option<PathBuf>>) -> Self {
        Self::default().tune(tune)
    }
}

impl Prepare for Synth {
    type Value = Option<Sounded>;

    fn prepare(&self, task: &Task) -> Result<Work<Self::Value>, Error> {
        let format = self.to.map_or_else(|| format_of(&self.output, TuneFormat::Glsl), Ok)?;
        if format == TuneFormat::Glsl && self.duration.is_some() {
            return Err(Error::conflict(
                "duration",
                "‹duration› is for WAV only; a shader has the whole tune",
            ));
        }
        let tune = load_tune(task, self.tune.as_deref().expect("it is required"))?;
        let mut out = task.create(&self.output)?;
        if format == TuneFormat::Glsl {
            let text = tune.shader().text.clone();
            return Ok(Box::new(move |task| {
                task.commit([out.filled(text.as_bytes())?]).map(|()| None)
            }));
        }
        let seconds = self.duration.unwrap_or(tune.seconds_to_play());
        let sound =
            Sound::new(&[tune.shader().clone()], Backend::best_cpu(), self.threads.count())?;
        Ok(Box::new(move |task| {
            let Levels { peak, clipped } =
                write_wav(&sound, seconds, &mut out, &mut task.counting("seconds"))?;
            task.commit([out])?;
            if clipped > 0 {
                let samples = counted(clipped, "sample");
                task.warn(format!("{samples} reached full scale and may clip; lower the volume"));
            }
            Ok(Some(Sounded { seconds, peak }))
        }))
    }
}
