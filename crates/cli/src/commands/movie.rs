//! `mazurka movie`

use std::path::PathBuf;

use anyhow::bail;
use mazurka_jobs::{Output, Purpose, Timing, VIDEO_FORMATS, load_tune, video_format};
use mazurka_video::{AviCodec, Format};
use mazurka_views::{Film, Framing};

use super::Answer;
use crate::{
    flags::{
        AnimationFlags, LookFlags,
        values::{among, number},
    },
    report::{counted, note, progress},
};

const CODECS: [(&str, AviCodec); 3] =
    [("rle", AviCodec::Rle8), ("raw", AviCodec::Raw8), ("rgb", AviCodec::Rgb24)];

/// Film a maze being solved, searched or built
#[derive(clap::Args)]
#[command(mut_arg("heat", |flag| flag.hide(true)), after_help = "\
Examples:
  mazurka movie
  mazurka movie 30x20 --show carve,search,path --duration 20 -o lesson.gif
  mazurka movie 15x15 --solver bfs,dfs,astar --show search,path -o race.mp4
  mazurka movie 10x10 --duration 3 --tune song.toml -o song.mp4
  mazurka movie 12x12 --algorithm prim,wilson --show carve --color wall=navy -o carve.apng")]
pub struct Movie {
    /// The file to write: .avi, .gif, .apng, .mp4 or .y4m; - sends Y4M to standard output
    #[arg(short, long, value_name = "FILE", default_value = "maze.avi")]
    output: PathBuf,

    /// The format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", value_parser = among(VIDEO_FORMATS.iter().copied()))]
    to: Option<Format>,

    /// How an AVI stores frames: run-length deltas, raw 8-bit or raw 24-bit [default: rle]
    #[arg(long, value_name = "NAME", value_parser = among(CODECS))]
    codec: Option<AviCodec>,

    /// How long the last picture stays
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = number(0.0, 3600.0))]
    hold: f64,

    /// Add sound to an AVI or MP4: a TOML tune or a Shadertoy sound shader
    #[arg(long, value_name = "FILE")]
    tune: Option<PathBuf>,

    #[command(flatten)]
    animation: AnimationFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl Movie {
    pub fn run(self) -> anyhow::Result<Answer> {
        let format = match (self.to.map_or_else(|| video_format(&self.output), Ok)?, self.codec) {
            (Format::Avi(_), Some(codec)) => Format::Avi(codec),
            (_, Some(_)) => bail!("--codec is for AVI only; drop it, or write a .avi file"),
            (format, None) => format,
        };
        let mut timing = Timing::default();
        (timing.fps, timing.duration, timing.hold) =
            (self.animation.fps, self.animation.duration, self.hold);
        let tune = self.tune.as_deref().map(load_tune).transpose()?;
        let sound = tune.map(|tune| tune.sound()).transpose()?;
        let out = Output::create(&self.output)?;
        let script = self
            .animation
            .script(Purpose::Film { format: Some(format), cell: self.look.look().cell })?;
        let Some(answer) = self.animation.answer(&script) else { return Ok(Answer::No) };
        let mut film = Film::new(script, &self.look.look(), Framing::Video)?;
        let name = out.name().to_owned();
        let frames = mazurka_jobs::movie_with_sound(
            &mut film,
            &timing,
            sound.as_ref(),
            format,
            out,
            &mut progress("frames"),
        )?;
        let ((width, height), seconds) = (film.size(), frames as f64 / timing.fps);
        let (frames, cell) = (counted(frames as usize, "frame"), film.cell_size());
        note(format_args!(
            "wrote {name}: {frames}, {seconds:.1} s, {width}x{height}, {cell}-pixel cells"
        ));
        mazurka_video::player_notes(format, width, height).iter().for_each(crate::report::remark);
        Ok(answer)
    }
}
