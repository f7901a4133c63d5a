//! Films and shaders as video.

use std::{ops::Range, path::Path};

use mazurka_kit::steps::{self, Soundtrack, Track};
use mazurka_shader::{Renderer, Sound};
use mazurka_video::Format;
use mazurka_views::Film;

use crate::{Error, Output, task};

/// The most frames in a movie.
pub const MAX_FRAMES: u64 = steps::MAX_FRAMES;

/// Video formats by name, which is also their extension. `png` means `apng`.
pub const VIDEO_FORMATS: &[(&str, Format)] = steps::VIDEO_FORMATS;

/// The video format that a path's extension names, in any letter case. Standard output gets Y4M.
pub fn video_format(path: &Path) -> Result<Format, Error> {
    Ok(steps::video_format(path)?)
}

/// How a film's steps are spread over time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// Frames a second.
    pub fps: f64,
    /// The length in seconds, with the hold. If unset, each frame shows one more step.
    pub duration: Option<f64>,
    /// Seconds for which the last picture stays. It takes at most a quarter of a set duration.
    pub hold: f64,
}

impl Default for Timing {
    fn default() -> Self {
        Self { fps: 10.0, duration: None, hold: 2.0 }
    }
}

/// Writes `film` as video and commits the output. `progress` gets the frames done and the total
/// after each one. Returns the number of frames.
pub fn movie(
    film: &mut Film,
    timing: &Timing,
    format: Format,
    out: Output,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<u64, Error> {
    movie_with_sound(film, timing, None, format, out, progress)
}

/// As [`movie`], with any `sound` starting at the first frame and stopping after the last.
pub fn movie_with_sound(
    film: &mut Film,
    timing: &Timing,
    sound: Option<&Sound>,
    format: Format,
    mut out: Output,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<u64, Error> {
    let Timing { fps, duration, hold } = *timing;
    let mut track = sound.map(|sound| Soundtrack::new(sound, 0.0, fps));
    let track = track.as_mut().map(|track| track as &mut dyn Track);
    let frames = steps::record(
        film,
        &steps::Timing { fps, duration, hold },
        track,
        format,
        &mut out.0,
        progress,
    )?;
    out.commit().map(|()| frames)
}

/// Where frames go.
pub struct Reel(steps::Reel);

impl Reel {
    /// Opens an output. A name with `%d` or `%04d` takes a picture for each frame. `.png` is a still
    /// unless it `moves`, and the rest are as for a movie, unless `to` names the format.
    pub fn open(path: &Path, to: Option<Format>, moves: bool) -> Result<Self, Error> {
        Ok(Self(steps::Reel::open(&task(), path, to, moves)?))
    }

    /// Adds a sound track, which keeps the shader's time. Only AVI and MP4 can have one.
    pub fn with_sound(self, sound: Sound) -> Result<Self, Error> {
        Ok(Self(self.0.with_sound(sound)?))
    }

    /// Whether it holds just one frame.
    pub fn is_still(&self) -> bool {
        self.0.is_still()
    }
}

/// Renders `frames` while another thread encodes them. `progress` gets the frames done and the total.
pub fn render(
    renderer: &mut Renderer,
    frames: Range<u64>,
    reel: Reel,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<(), Error> {
    Ok(reel.0.render(&task(), renderer, frames, progress)?)
}
