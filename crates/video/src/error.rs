//! Everything that can go wrong while writing a movie.

use crate::{Format, Rect};

/// Why a movie, a frame or some sound was refused or could not be written.
///
/// ```
/// use mazurka_video::{Error, Format, Spec};
///
/// let error = Spec::rgb(40_000, 10, 25.0).check(Format::Gif).unwrap_err();
/// assert!(matches!(error, Error::TooLarge { .. }));
/// assert!(error.to_string().contains("32767"));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The output failed. This is the error it returned, unchanged.
    #[error(transparent)]
    Io(#[from] std::io::Error),

    /// The width or the height is zero.
    #[error("a frame must be at least 1x1 pixels")]
    ZeroSize,

    /// The frame is too large for the format.
    #[error("a {width}x{height} frame is too large for {format}: the limit is {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// The format asked for.
        format: Format,
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
        /// The limit, in words.
        limit: &'static str,
    },

    /// This frame rate is out of range, or not a number.
    #[error("the frame rate must be from 0.01 to 1000 a second, not {0}")]
    FrameRate(f64),

    /// The palette has this many colours, which is none or too many.
    #[error("a palette must have from 1 to 256 colours, not {0}")]
    PaletteSize(usize),

    /// This format cannot take RGB frames.
    #[error("{0} needs paletted frames; 24-bit AVI takes RGB")]
    NeedsPalette(Format),

    /// This format cannot be written to a pipe.
    #[error("{0} needs an output that can seek, such as a file; GIF and Y4M can go to a pipe")]
    NeedsSeek(Format),

    /// The crate was built without the `mp4` feature.
    #[error("this build cannot write MP4: it was compiled without the `mp4` feature")]
    Mp4Disabled,

    /// This format cannot carry sound.
    #[error("{0} cannot be written with sound; AVI and MP4 can")]
    SoundUnsupported(Format),

    /// This sample rate is out of range.
    #[error("the sample rate must be from 1000 to 384000 Hz, not {0}")]
    SampleRate(u32),

    /// This number of channels is neither mono nor stereo.
    #[error("sound must have 1 or 2 channels, not {0}")]
    Channels(u16),

    /// Sound was given to a writer whose [`Spec`](crate::Spec) has none.
    #[error("sound was given, but the movie was set up without a sound track")]
    NoSoundTrack,

    /// This many samples do not divide among the channels.
    #[error("{0} samples do not divide evenly among the channels")]
    SampleCount(usize),

    /// The pixel buffer is not one whole frame.
    #[error("a frame must be {expected} bytes, not {actual}")]
    #[non_exhaustive]
    FrameLength {
        /// The bytes in a frame.
        expected: usize,
        /// The bytes given.
        actual: usize,
    },

    /// This changed rectangle is not inside the frame.
    #[error("the changed rectangle, {}x{} at ({}, {}), is not inside the frame", .0.width, .0.height, .0.x, .0.y)]
    RectOutside(Rect),

    /// A pixel names a colour that the palette lacks.
    #[error("a pixel has index {index}, but the palette has only {colours} colours")]
    #[non_exhaustive]
    PaletteIndex {
        /// The pixel's value.
        index: u8,
        /// The palette's length.
        colours: usize,
    },

    /// The movie was finished before its first frame.
    #[error("a movie needs at least one frame")]
    NoFrames,

    /// The movie outgrew its container. The text gives the limit.
    #[error("the movie is too long: the limit is {0}")]
    TooLong(&'static str),

    /// A codec library failed, with this message.
    #[error("the encoder failed: {0}")]
    Encoder(String),

    /// An earlier call failed partway through writing, so the output cannot be completed.
    #[error("the movie cannot be continued after an earlier failure")]
    Broken,

    /// AAC has no such sample rate.
    #[error("an MP4's sample rate must be one of {rates:?}, not {0}", rates = crate::spec::AAC_RATES)]
    Mp4SampleRate(u32),

    /// This quality is out of range.
    #[error("the quality must be from 1 to 10, not {0}")]
    Quality(u8),
}

impl Error {
    /// Codec libraries only ever write to memory here, so their errors are never the output's.
    pub(crate) fn encoder(error: impl std::fmt::Display) -> Error {
        Error::Encoder(error.to_string())
    }
}
