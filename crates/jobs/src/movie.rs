//! Plays a film into a video file.

use std::path::Path;

use mazurka_shader::Sound;
use mazurka_video::{AviCodec, Format, Rect, Spec, Writer};
use mazurka_views::{Film, Script};

use crate::{
    Error, Output,
    naming::unknown_format,
    soundtrack::{Soundtrack, with_track},
};

/// The most frames in a movie.
pub const MAX_FRAMES: u64 = 10_000_000;

/// Video formats by name, which is also their extension. `png` means `apng`.
pub const VIDEO_FORMATS: &[(&str, Format)] = &[
    ("avi", Format::Avi(AviCodec::Rle8)),
    ("gif", Format::Gif),
    ("apng", Format::Apng),
    ("png", Format::Apng),
    ("mp4", Format::Mp4),
    ("y4m", Format::Y4m),
];

/// The video format that a path's extension names, in any letter case. Standard output gets Y4M.
pub fn video_format(path: &Path) -> Result<Format, Error> {
    if path == Path::new("-") {
        return Ok(Format::Y4m);
    }
    let extension = path.extension().unwrap_or_default();
    let named = VIDEO_FORMATS.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
    named
        .map(|entry| entry.1)
        .ok_or_else(|| unknown_format(path, VIDEO_FORMATS.iter().map(|entry| entry.0)))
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

impl Timing {
    /// The frames that move, and all the frames.
    fn frames(&self, script: &Script) -> Result<(u64, u64), Error> {
        let frames_in = |seconds: f64| (seconds * self.fps).round() as u64;
        let (moving, all) = match self.duration.map(|seconds| frames_in(seconds).max(1)) {
            Some(all) => (all - frames_in(self.hold).min(all / 4), all),
            None => (script.steps(), script.steps().saturating_add(frames_in(self.hold))),
        };
        if all > MAX_FRAMES {
            let problem = format!(
                "{all} frames are past the limit of {MAX_FRAMES}; set a shorter --duration"
            );
            return Err(Error::Request(problem));
        }
        Ok((moving, all))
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
    let (moving, all) = timing.frames(film.script())?;
    let (width, height) = film.size();
    let spec = with_track(Spec::paletted(width, height, timing.fps, &film.palette()), sound);
    let mut soundtrack = sound.map(|sound| Soundtrack::new(sound, 0.0, timing.fps));
    let failure = out.video_error();
    out.check_takes(format)?;
    let mut writer = Writer::new(&mut out, format, &spec).map_err(&failure)?;
    for frame in 1..=all {
        let step = match timing.duration {
            _ if frame >= moving => film.script().steps(),
            Some(_) => film.script().step_at((frame - 1) as f64 / (moving - 1) as f64).max(1),
            None => frame,
        };
        let changed = film.show(step)?;
        let (x, y) = (changed.x.start, changed.y.start);
        let changed = Rect { x, y, width: changed.x.end - x, height: changed.y.end - y };
        writer.frame(film.pixels(), changed).map_err(&failure)?;
        if let Some(soundtrack) = &mut soundtrack {
            soundtrack.accompany(&mut writer, &failure)?;
        }
        progress(frame, all);
    }
    writer.finish().map_err(&failure)?;
    out.commit()?;
    Ok(all)
}
