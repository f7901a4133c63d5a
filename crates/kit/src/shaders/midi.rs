//! Loads a MIDI file as a tune, or for a TOML tune that names it, and writes its arrangement.

use std::path::Path;

use mazurka_synth::{Midi, Source, Tune};

use crate::{
    Error,
    naming::{is_stream, name_of},
    task::Task,
};

fn read(path: &Path, file: &[u8]) -> Result<Midi, Error> {
    Midi::read(file).map_err(|cause| Error::input(name_of(path, "input"), cause))
}

fn warned_of(task: &Task, path: &Path, tune: Tune) -> Tune {
    for warning in tune.warnings() {
        task.warn(format!("{}: {warning}", name_of(path, "input")));
    }
    tune
}

/// Plays the file on instruments that are chosen by its programs.
pub(super) fn tune(task: &Task, path: &Path, file: &[u8]) -> Result<Tune, Error> {
    let name = name_of(path, "input");
    let tune = Tune::from_midi(&name, &read(path, file)?).map_err(|it| Error::input(name, it))?;
    Ok(warned_of(task, path, tune))
}

/// Reads the TOML tune at `path`, if it names a MIDI file. That is looked for from the tune's folder.
pub(super) fn named_by(task: &Task, source: &Source, path: &Path) -> Result<Option<Tune>, Error> {
    let Some(name) = Tune::midi_path(source) else { return Ok(None) };
    let path = path.with_file_name("").join(name);
    let midi = read(&path, &task.read(&path)?)?;
    let tune = Tune::read_with(source, &midi).map_err(mazurka_shader::Error::from)?;
    Ok(Some(warned_of(task, &path, tune)))
}

/// The TOML tune that plays the file as [`tune`] does, once it is saved as `output`.
pub(super) fn arrangement(task: &Task, path: &Path, output: &Path) -> Result<String, Error> {
    let file = task.read(path)?;
    if !Midi::is_midi(&file) || is_stream(path) {
        let reason = "only a MIDI file with a name can be written as a TOML tune";
        return Err(Error::input(name_of(path, "input"), reason));
    }
    tune(task, path, &file)?;
    let whole = task.context.files.true_name(path);
    let near = path.strip_prefix(output.with_file_name("")).ok();
    let Some(name) = near.or(whole.as_deref()).unwrap_or(path).to_str() else {
        return Err(Error::input(name_of(path, "input"), "TOML cannot spell its name; rename it"));
    };
    Ok(read(path, &file)?.arrangement(name))
}
