//! The formats that can be written.

use std::fmt;

/// A container and its codec. It displays as its usual name.
///
/// ```
/// use mazurka_video::{AviCodec, Format};
///
/// assert_eq!(Format::Avi(AviCodec::Rle8).to_string(), "RLE8 AVI");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lossless, with PCM sound. It becomes OpenDML past 1 GiB.
    Avi(AviCodec),
    /// A looping GIF. Lossless for paletted frames at up to 50 a second.
    Gif,
    /// A looping, lossless animated PNG.
    Apng,
    /// H.264 and AAC in MP4, which needs the `mp4` feature. Each side is padded to an even number of at
    /// least 16 pixels by repeating the last row or column.
    Mp4,
    /// Uncompressed 4:4:4 YUV4MPEG2, for piping to an encoder.
    Y4m,
}

/// How an AVI file stores its frames.
///
/// ```
/// use mazurka_video::{AviCodec, Format, Spec};
///
/// let spec = Spec::rgb(320, 200, 25.0);
/// assert!(spec.check(Format::Avi(AviCodec::Rgb24)).is_ok());
/// assert!(spec.check(Format::Avi(AviCodec::Rle8)).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AviCodec {
    /// Run-length coded changes, with a key frame every 150 frames. Paletted frames only.
    #[default]
    Rle8,
    /// Every frame whole, a byte a pixel. Paletted frames only.
    Raw8,
    /// Every frame whole, three bytes a pixel. Paletted or RGB frames.
    Rgb24,
}

impl Format {
    /// Whether the writer must go back to fill in a header, and so cannot write to a pipe.
    ///
    /// ```
    /// use mazurka_video::Format;
    ///
    /// assert!(Format::Mp4.needs_seek());
    /// assert!(!Format::Gif.needs_seek());
    /// ```
    pub fn needs_seek(self) -> bool {
        !matches!(self, Format::Gif | Format::Y4m)
    }

    /// Whether it can have a sound track.
    ///
    /// ```
    /// use mazurka_video::Format;
    ///
    /// assert!(Format::Mp4.holds_sound());
    /// assert!(!Format::Gif.holds_sound());
    /// ```
    pub fn holds_sound(self) -> bool {
        matches!(self, Format::Avi(_) | Format::Mp4)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Format::Avi(AviCodec::Rle8) => "RLE8 AVI",
            Format::Avi(AviCodec::Raw8) => "raw 8-bit AVI",
            Format::Avi(AviCodec::Rgb24) => "24-bit AVI",
            Format::Gif => "GIF",
            Format::Apng => "APNG",
            Format::Mp4 => "MP4",
            Format::Y4m => "Y4M",
        })
    }
}
