//! Loads what a video or a page plays: a tune, or a recording.

use std::{path::Path, sync::Arc};

use mazurka_audio::{Format, Recording};
use mazurka_synth::{Midi, Tune};

use super::{midi, project::source_in, soundtrack::SharedSignal, tune::tune_in};
use crate::{Error, naming::name_of, task::Task};

/// What `tune` names, wherever it is played and not compiled.
#[derive(Clone, Debug)]
pub enum Music {
    Tune(Tune),
    /// The sound, and the file that it came from.
    Recording(Arc<Recording>, Arc<[u8]>),
}

impl Music {
    /// Reads a TOML tune, a MIDI file, a sound shader or a sound file, which is told by its content.
    pub fn load(task: &Task, path: &Path) -> Result<Self, Error> {
        let file = task.read(path)?;
        if is_object(&file) {
            let reason = "a Sointu or 4klang object plays only in an intro for Windows; here, give the song as a WAV file and its tempo as ‹bpm›";
            return Err(Error::input(name_of(path, "input"), reason));
        }
        if Midi::is_midi(&file) {
            return midi::tune(task, path, &file).map(Self::Tune);
        }
        if Format::of(&file) == Err(mazurka_audio::Error::Unknown) {
            if file.contains(&0) {
                let reason =
                    "it is neither a tune's text nor a MIDI, WAV, MP3, Ogg Vorbis or FLAC file";
                return Err(Error::input(name_of(path, "input"), reason));
            }
            return tune_in(task, source_in(path, &file)?, path).map(Self::Tune);
        }
        Ok(Self::Recording(recording(task, path, &file)?.into(), file.into()))
    }

    /// Its length. A sound shader has none.
    pub fn seconds(&self) -> Option<f64> {
        match self {
            Self::Tune(tune) => tune.seconds(),
            Self::Recording(recording, _) => Some(recording.seconds()),
        }
    }

    pub fn signal(&self) -> Result<SharedSignal, Error> {
        Ok(match self {
            Self::Tune(tune) => Arc::new(tune.sound()?),
            Self::Recording(recording, _) => recording.clone(),
        })
    }
}

/// Whether it is a COFF object for x86 or x86-64, or an ELF one.
pub(crate) fn is_object(file: &[u8]) -> bool {
    [&b"\x4c\x01"[..], b"\x64\x86", b"\x7fELF"].iter().any(|start| file.starts_with(start))
}

fn recording(task: &Task, path: &Path, file: &[u8]) -> Result<Recording, Error> {
    let name = name_of(path, "input");
    let recording = Recording::read(file).map_err(|cause| Error::input(&name, cause))?;
    if let Some(damage) = &recording.damage {
        task.warn(format!(
            "{name}: only the first {:.1} s are used: {damage}",
            recording.seconds()
        ));
    }
    Ok(recording)
}
