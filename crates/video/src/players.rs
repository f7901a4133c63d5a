//! Which common players cannot open a file, although it is valid.

use std::fmt;

use crate::{AviCodec, Format};

/// The limits that Microsoft documents for its H.264 decoder, in pixels.
const WINDOWS_LEAST_SIDE: u32 = 48;
const WINDOWS_MOST: [u32; 2] = [4096, 2304];

/// Why some common player will not open a movie. It displays as a note for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlayerNote {
    /// An MP4 with a side under 48 pixels.
    TooSmallForWindows,
    /// An MP4 wider than 4096 pixels, or higher than 2304.
    TooLargeForWindows,
    /// An AVI with run-length coded frames.
    RunLengthAvi,
}

/// What to tell someone who is about to share a movie of this format and size in pixels.
///
/// ```
/// use mazurka_video::{Format, PlayerNote, player_notes};
///
/// assert_eq!(player_notes(Format::Mp4, 32, 32), [PlayerNote::TooSmallForWindows]);
/// assert_eq!(player_notes(Format::Mp4, 1920, 1080), []);
/// ```
pub fn player_notes(format: Format, width: u32, height: u32) -> Vec<PlayerNote> {
    let is_mp4 = format == Format::Mp4;
    // An MP4's odd sides are padded by a pixel.
    let is_small = width.min(height) < WINDOWS_LEAST_SIDE - 1;
    let is_large = width > WINDOWS_MOST[0] || height > WINDOWS_MOST[1];
    let notes = [
        (is_mp4 && is_small, PlayerNote::TooSmallForWindows),
        (is_mp4 && is_large, PlayerNote::TooLargeForWindows),
        (format == Format::Avi(AviCodec::Rle8), PlayerNote::RunLengthAvi),
    ];
    notes.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note).collect()
}

impl fmt::Display for PlayerNote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [width, height] = WINDOWS_MOST;
        match self {
            Self::TooSmallForWindows => write!(
                f,
                "the decoder in Windows cannot play an MP4 with a side under {WINDOWS_LEAST_SIDE} pixels"
            ),
            Self::TooLargeForWindows => write!(
                f,
                "the decoder in Windows cannot play an MP4 over {width} pixels wide or {height} high"
            ),
            Self::RunLengthAvi => f.write_str(
                "the players that come with Windows and macOS probably do not open an RLE8 AVI; \
                 an MP4 or a GIF is safer to share",
            ),
        }
    }
}
