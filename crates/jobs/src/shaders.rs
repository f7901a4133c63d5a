//! Shaders' projects, and tunes.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use mazurka_kit::steps;
use mazurka_shader::{Scene, Sound};
use mazurka_synth::Tune;

use crate::{Error, Output, task};

/// The largest file of GLSL that is read.
pub const MAX_SHADER_BYTES: usize = steps::MAX_SHADER_BYTES;

/// The longest WAV file. Its sizes have 32 bits.
pub const MAX_WAV_SECONDS: f64 = steps::MAX_WAV_SECONDS;

/// A texture and how it is read: a picture file, `noise`, `black` or `buffer-a` to `buffer-d`, then
/// after commas any of `nearest`, `linear`, `mipmap`, `clamp` and `repeat`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wire(steps::Wire);

impl From<&str> for Wire {
    fn from(text: &str) -> Self {
        Self(OsStr::new(text).into())
    }
}

/// Where a scene's parts are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Project {
    /// A shader, a folder of passes, or a Shadertoy JSON export.
    pub path: PathBuf,
    /// Code that goes before every pass, in place of the project's own.
    pub common: Option<PathBuf>,
    /// Buffers A to D, in place of the project's own.
    pub buffers: [Option<PathBuf>; 4],
    /// Samplers by name. They override the image's own pictures, and serve buffers that name nothing for them.
    pub wires: Vec<(String, Wire)>,
}

impl Project {
    /// The project at `path`, as it describes itself.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), common: None, buffers: Default::default(), wires: Vec::new() }
    }

    /// Reads everything. Each file that is tried is added to `files`, even if this then fails.
    pub fn load(&self, files: &mut Vec<PathBuf>) -> Result<Scene, Error> {
        let (Self { path, common, buffers, wires }, task) = (self.clone(), task());
        let wires = wires.into_iter().map(|(name, wire)| (name, wire.0)).collect();
        let scene =
            steps::Project { common, buffers, wires, ..steps::Project::new(path) }.load(&task);
        files.extend(task.files_read());
        Ok(scene?)
    }
}

/// Reads a TOML tune or a Shadertoy sound shader. `-` is standard input.
pub fn load_tune(path: &Path) -> Result<Tune, Error> {
    Ok(steps::load_tune(&task(), path)?)
}

/// Something that a tune can be written as. It parses from, and displays as, its extension.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum TuneFormat {
    /// Its sound.
    Wav,
    /// Its sound shader.
    #[strum(to_string = "glsl", serialize = "frag")]
    Glsl,
}

impl TuneFormat {
    /// The format that a path's extension names. Standard output gets the shader.
    pub fn for_path(path: &Path) -> Result<Self, Error> {
        Ok(steps::format_of(path, Self::Glsl)?)
    }
}

/// How loud a sound was.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Levels {
    /// The largest sample, from 0 to 1.
    pub peak: f64,
    /// The samples at full scale, in both channels.
    pub clipped: u64,
}

/// Writes the first `seconds` of `sound` as 16-bit stereo, and commits the output. `progress` gets
/// the seconds done and the total.
pub fn write_wav(
    sound: &Sound,
    seconds: f64,
    mut out: Output,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Levels, Error> {
    let steps::Levels { peak, clipped } = steps::write_wav(sound, seconds, &mut out.0, progress)?;
    out.commit().map(|()| Levels { peak, clipped })
}
