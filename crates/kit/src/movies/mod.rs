//! Films a maze.

pub(crate) mod formats;
pub(crate) mod record;

use std::path::PathBuf;

use formats::{tell_of_players, video_format};
use mazurka_video::{AviCodec, Format};
use mazurka_views::{Film, Framing};
use record::{Timing, Track, record};

use crate::{
    Error, Given, Subject,
    mazes::{
        animation::{Animation, Pace, Story},
        capacity::Purpose,
        drawing::Drawing,
    },
    request::{Prepare, Work, request},
    settings::settings,
    task::Task,
};

settings! {
    /// Film a maze being solved, searched or built
    pub struct Movie {
        /// The file to write: .avi, .gif, .apng, .mp4 or .y4m; - sends Y4M to standard output
        output: PathBuf = "maze.avi".into() => letter('o'), value("FILE");
        /// The format to write, whatever the extension
        to: Option<Format> => value("FORMAT");
        /// How an AVI stores frames: run-length deltas, raw 8-bit or raw 24-bit [default: rle]
        codec: Option<AviCodec> => value("NAME");
        /// How long the last picture stays
        hold: f64 = 2.0 => value("SECONDS"), within(0.0, 3600.0);
        /// Add sound to an AVI or MP4: a WAV, MP3, Ogg or FLAC file, a TOML tune or a sound shader
        tune: Option<PathBuf> => value("FILE");
    }
    groups {
        pace: Pace with pace_setters;
        animation: Animation with animation_setters;
        drawing: Drawing with drawing_setters => hiding(&["heat"]);
    }
}

request!(Movie = "movie" -> Filmed, saves);

/// A movie that was made.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[non_exhaustive]
pub struct Filmed {
    /// Its frames. There are none, and nothing is written, if only a path was to be shown and there is none.
    pub frames: u64,
    /// Its length.
    pub seconds: f64,
    /// A frame's width and height.
    pub size: (u32, u32),
    /// The pixels to a cell.
    pub cell: u32,
    /// Whether any search found a path.
    pub is_solved: bool,
    /// Why searches failed.
    pub failures: Vec<String>,
}

impl Movie {
    /// Films a maze, a file or a size.
    pub fn new(maze: impl Given<Option<Subject>>) -> Self {
        Self::default().maze(maze)
    }

    fn format(&self) -> Result<Format, Error> {
        match (self.to.map_or_else(|| video_format(&self.output), Ok)?, self.codec) {
            (Format::Avi(_), Some(codec)) => Ok(Format::Avi(codec)),
            (_, Some(_)) => Err(Error::conflict(
                "codec",
                "‹codec› is for AVI only; drop it, or write a .avi file",
            )),
            (format, None) => Ok(format),
        }
    }

    #[cfg(feature = "shaders")]
    fn track(&self, task: &Task, format: Format) -> Result<Option<Box<dyn Track>>, Error> {
        use crate::shaders::{music::Music, soundtrack::Soundtrack};
        let Some(path) = &self.tune else { return Ok(None) };
        let sound = Music::load(task, path)?.signal()?;
        formats::check_holds_sound(format)?;
        Ok(Some(Box::new(Soundtrack::new(sound, 0.0, self.pace.fps))))
    }

    #[cfg(not(feature = "shaders"))]
    fn track(&self, _: &Task, _: Format) -> Result<Option<Box<dyn Track>>, Error> {
        if self.tune.is_some() { Err(Error::Feature("shaders")) } else { Ok(None) }
    }
}

impl Prepare for Movie {
    type Value = Filmed;

    fn prepare(&self, task: &Task) -> Result<Work<Filmed>, Error> {
        let (format, look) = (self.format()?, self.drawing.look());
        let timing = Timing { fps: self.pace.fps, duration: self.pace.duration, hold: self.hold };
        let mut track = self.track(task, format)?;
        let mut out = task.create(&self.output)?;
        formats::check_takes(&mut out, format)?;
        let casting = self.animation.prepare(task, Purpose::Movie { format, cell: look.cell })?;
        Ok(Box::new(move |task| {
            let Story { script, is_solved, failures } = casting.story(task)?;
            let Some(script) = script else { return Ok(Filmed { failures, ..Filmed::default() }) };
            let mut film = Film::new(script, &look, Framing::Video)?;
            let track = track.as_mut().map(|track| &mut **track as &mut dyn Track);
            let frames =
                record(&mut film, &timing, track, format, &mut out, &mut task.counting("frames"))?;
            task.commit([out])?;
            tell_of_players(task, format, film.size());
            let (seconds, size, cell) = (frames as f64 / timing.fps, film.size(), film.cell_size());
            Ok(Filmed { frames, seconds, size, cell, is_solved, failures })
        }))
    }
}
