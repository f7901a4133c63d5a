#![doc = include_str!("../README.md")]

mod analyser;
mod codecs;
mod format;
mod mixer;
mod spectrum;

pub use analyser::{Analyser, Analysis};
pub use format::Format;

/// Samples a second, in each channel of a [`Recording`].
pub const SAMPLE_RATE: u32 = 44_100;

/// The longest recording. It is held in memory, at 10.6 MB a minute.
pub const MAX_SECONDS: u32 = 3600;

/// A sound file, decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording {
    /// What the file was.
    pub format: Format,
    /// Each is a left and a right.
    pub samples: Vec<[i16; 2]>,
    /// Why the sound ends before the file says that it should, if it does.
    pub damage: Option<String>,
}

impl Recording {
    /// Decodes a file. One that is damaged part of the way through gives the sound before the damage.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let format = Format::of(file)?;
        let (mixer, ending) = codecs::decode(format, file)?;
        let samples = mixer.finish();
        let damage = match ending {
            Ok(()) if samples.is_empty() => return Err(Error::Empty),
            Ok(()) => None,
            Err(Error::Damaged(cause)) if !samples.is_empty() => Some(cause),
            Err(error) => return Err(error),
        };
        Ok(Self { format, samples, damage })
    }

    /// Its length.
    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(SAMPLE_RATE)
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("it is not a WAV, MP3, Ogg Vorbis or FLAC file")]
    Unknown,
    #[error("{0} is not read; convert it to WAV, MP3, Ogg Vorbis or FLAC")]
    Unsupported(&'static str),
    #[error("the sound cannot be decoded: {0}")]
    Damaged(String),
    #[error("it holds no sound")]
    Empty,
    #[error("it is past the limit of {MAX_SECONDS} seconds for a recording")]
    TooLong,
    #[error("it has {0} samples a second; the limits are 1,000 to 384,000")]
    Rate(u32),
    #[error("it has {0} channels; the limits are 1 to 8")]
    Channels(usize),
}
