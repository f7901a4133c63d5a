//! Plays a tune into a WAV file, or compiles it to a sound shader.

use std::path::PathBuf;

use mazurka_shader::{Backend, Pass, Sound};
use mazurka_synth::Midi;

use super::{
    midi,
    project::{Project, is_json, source_in},
    tune::{Levels, MAX_WAV_SECONDS, TuneFormat, tune_in, write_wav},
};
use crate::{
    Entry, Error, Given, counted,
    naming::format_of,
    request::{Prepare, Work, request},
    settings::{settings, variant_values},
    task::Task,
    threads::Threads,
};

/// How long Shadertoy plays a sound pass.
const PASS_SECONDS: f64 = 180.0;

variant_values!(TuneFormat);

settings! {
    /// Play a tune into a WAV file, or compile it to a sound shader
    pub struct Synth {
        /// A TOML tune, a MIDI file, a sound shader, or a Shadertoy export or folder with a sound pass; - is standard input
        tune: Option<PathBuf> => required();
        /// The file to write: .wav, .glsl for the shader, or .toml for a MIDI file's instruments; - prints the shader
        output: PathBuf = "tune.wav".into() => letter('o'), value("FILE");
        /// The format to write, whatever the extension
        to: Option<TuneFormat> => value("FORMAT");
        /// The sound's length [default: the tune's, or 180 for a shader]
        duration: Option<f64> => value("SECONDS"), within(0.001, MAX_WAV_SECONDS);
        /// The folder with the pictures that an export's sound pass reads
        media: Option<PathBuf> => value("FOLDER");
        /// Which shader of an export that has several: its number from 1, its id or its name
        which: Option<String> => value("NAME");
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
    /// Plays a TOML tune, a MIDI file or a sound shader.
    pub fn new(tune: impl Given<Option<PathBuf>>) -> Self {
        Self::default().tune(tune)
    }

    /// The sound shader, and how long it plays.
    fn load(&self, task: &Task) -> Result<(Pass, f64), Error> {
        let path = self.tune.as_deref().expect("it is required");
        let (media, pick) = (self.media.clone(), self.which.clone());
        let project = Project { media, pick, ..Project::new(path.into()) };
        if task.entry(path) == Entry::Folder {
            return Ok((project.sound(task, None)?, PASS_SECONDS));
        }
        let file = task.read(path)?;
        let source = (!Midi::is_midi(&file)).then(|| source_in(path, &file)).transpose()?;
        if let Some(export) = source.as_ref().filter(|source| is_json(source)) {
            return Ok((project.sound(task, Some(export))?, PASS_SECONDS));
        }
        if self.media.is_some() || self.which.is_some() {
            task.warn("‹media› and ‹which› are for Shadertoy's exports, and this is not one");
        }
        let tune = match source {
            Some(source) => tune_in(task, source, path)?,
            None => midi::tune(task, path, &file)?,
        };
        Ok((Pass::new(vec![tune.shader().clone()]), tune.seconds_to_play()))
    }
}

impl Prepare for Synth {
    type Value = Option<Sounded>;

    fn prepare(&self, task: &Task) -> Result<Work<Self::Value>, Error> {
        let format = self.to.map_or_else(|| format_of(&self.output, TuneFormat::Glsl), Ok)?;
        if format != TuneFormat::Wav && self.duration.is_some() {
            return Err(Error::conflict(
                "duration",
                "‹duration› is for WAV only; a shader has the whole tune",
            ));
        }
        if format == TuneFormat::Toml {
            let path = self.tune.as_deref().expect("it is required");
            let text = midi::arrangement(task, path, &self.output)?;
            let out = task.create(&self.output)?;
            return Ok(Box::new(move |task| {
                task.commit([out.filled(text.as_bytes())?]).map(|()| None)
            }));
        }
        let (pass, length) = self.load(task)?;
        let mut out = task.create(&self.output)?;
        if format == TuneFormat::Glsl {
            if !pass.channels.is_empty() {
                task.warn("the sound pass reads textures, which are not in the shader");
            }
            let text =
                pass.sources.iter().map(|source| &*source.text).collect::<Vec<_>>().join("\n");
            return Ok(Box::new(move |task| {
                task.commit([out.filled(text.as_bytes())?]).map(|()| None)
            }));
        }
        let seconds = self.duration.unwrap_or(length);
        let sound = Sound::from_pass(&pass, Backend::best_cpu(), self.threads.count())?;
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
