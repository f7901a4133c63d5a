//! `mazurka render`

use std::{
    ops::Range,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use mazurka_jobs::{Reel, VIDEO_FORMATS, load_tune};
use mazurka_maze::Size;
use mazurka_shader::{Backend, Renderer, Settings};
use mazurka_video::Format;
use strum::VariantArray;

use super::Answer;
use crate::{
    flags::{
        ShaderFlags, ThreadFlag,
        values::{among, number, picture_size},
    },
    report::{counted, note, progress},
};

const USUAL_DURATION: f64 = 10.0;

/// Render a fragment shader to a still, frames or a video
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka convert 6x6 -o walk.frag
  mazurka render walk.frag --time 3 --size 320x180 --supersample 2 -o still.png
  mazurka render walk.frag --duration 1 --size 160x90 --motion-blur 4 -o walk.mp4
  mazurka render walk.frag --tune song.toml --size 160x90 -o song.mp4
  mazurka render walk.frag --frames 100..103 --size 160x90 -o frame%04d.png")]
pub struct Render {
    /// A .png or .jpg still, frame%04d.png, or .mp4, .gif, .apng, .avi or .y4m; - sends Y4M to standard output [default: render.png, or render.mp4]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The video format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", value_parser = among(VIDEO_FORMATS.iter().copied()))]
    to: Option<Format>,

    /// The frame's width and height
    #[arg(long, value_name = "WxH", default_value = "640x360", value_parser = picture_size)]
    size: Size,

    /// The still's moment, or the video's start
    #[arg(long, value_name = "SECONDS", default_value = "0", allow_negative_numbers = true, value_parser = number(-1e9, 1e9))]
    time: f64,

    /// The video's length [default: 10, or to the end of the tune]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.001, 1e6))]
    duration: Option<f64>,

    /// Add sound to an AVI or MP4: a TOML tune or a Shadertoy sound shader
    #[arg(long, value_name = "FILE")]
    tune: Option<PathBuf>,

    /// Frames a second
    #[arg(long, value_name = "N", default_value = "30", value_parser = number(0.01, 1000.0))]
    fps: f64,

    /// Render only these frames, counted from 0; the last is not included
    #[arg(long, value_name = "FROM..TO", value_parser = frame_range)]
    frames: Option<Range<u64>>,

    /// Take N by N samples in each pixel
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=16))]
    supersample: u32,

    /// Blend N moments in each frame
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=256))]
    motion_blur: u32,

    /// The share of a frame's time that motion blur covers
    #[arg(long, value_name = "SHARE", default_value = "0.5", value_parser = number(0.0, 1.0))]
    shutter: f64,

    /// What to render on; auto takes a GPU only if it is real hardware
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = among(devices()))]
    device: Device,

    #[command(flatten)]
    threads: ThreadFlag,

    /// Render again whenever one of the shader's files is saved
    #[arg(long)]
    watch: bool,

    #[command(flatten)]
    shader: ShaderFlags,
}

#[derive(Clone, Copy)]
struct Device(Option<Backend>);

fn devices() -> Vec<(String, Device)> {
    let named =
        Backend::VARIANTS.iter().map(|&backend| (backend.to_string(), Device(Some(backend))));
    [("auto".into(), Device(None)), ("cpu".into(), Device(Some(Backend::best_cpu())))]
        .into_iter()
        .chain(named)
        .collect()
}

fn frame_range(text: &str) -> Result<Range<u64>> {
    let range = text
        .split_once("..")
        .and_then(|(from, to)| Some(from.trim().parse().ok()?..to.trim().parse().ok()?));
    range
        .filter(|range| !range.is_empty())
        .context("write FROM..TO, such as 0..300 for the first 300 frames")
}

impl Render {
    pub fn run(self) -> Result<Answer> {
        if !self.watch {
            return self.render().map(|()| Answer::Yes);
        }
        ensure!(
            self.shader.shader != Path::new("-")
                && self.path() != Path::new("-")
                && self.tune.as_deref() != Some(Path::new("-")),
            "--watch needs files, not standard input or output"
        );
        let stamp =
            |file: &PathBuf| file.metadata().ok().map(|about| (about.modified().ok(), about.len()));
        let mut files = Vec::new();
        loop {
            // Stamps are taken first, so that a save during the render is not missed.
            self.shader.project().load(&mut files).ok();
            files.extend(self.tune.clone());
            let stamps: Vec<_> = files.iter().map(stamp).collect();
            if let Err(error) = self.render() {
                note(format_args!("error: {error:#}"));
            }
            note("watching for changes; Ctrl-C stops");
            while files.iter().map(stamp).eq(stamps.iter().copied()) {
                std::thread::sleep(Duration::from_millis(100));
            }
            files.clear();
        }
    }

    fn moves(&self) -> bool {
        self.duration.is_some() || self.frames.is_some()
    }

    fn path(&self) -> &Path {
        let video = if cfg!(feature = "mp4") { "render.mp4" } else { "render.avi" };
        self.output.as_deref().unwrap_or(Path::new(
            if self.moves() || self.to.is_some() || self.tune.is_some() {
                video
            } else {
                "render.png"
            },
        ))
    }

    fn render(&self) -> Result<()> {
        mazurka_jobs::protect_inputs(None);
        let (began, mut reel) = (Instant::now(), Reel::open(self.path(), self.to, self.moves())?);
        let mut duration = self.duration;
        if let Some(path) = &self.tune {
            let tune = load_tune(path)?;
            reel = reel.with_sound(tune.sound()?)?;
            let rest = tune.seconds().map(|seconds| seconds - self.time);
            duration = duration.or(rest.filter(|&seconds| seconds > 0.0));
        }
        let all = ((duration.unwrap_or(USUAL_DURATION) * self.fps).round() as u64).max(1);
        let mut frames = self.frames.clone().unwrap_or(0..if reel.is_still() { 1 } else { all });
        if self.duration.is_some() {
            ensure!(frames.start < all, "--frames begins after the last of the {all} frames");
            frames.end = frames.end.min(all);
        }
        let mut settings = Settings::default();
        (settings.width, settings.height, settings.fps, settings.start) =
            (self.size.width, self.size.height, self.fps, self.time);
        (settings.clock, settings.uniforms) =
            (self.shader.inputs.clock.clone(), self.shader.inputs.uniform.clone());
        (settings.supersample, settings.moments, settings.shutter) =
            (self.supersample, self.motion_blur, self.shutter);
        (settings.backend, settings.threads) = (self.device.0, self.threads.count());
        let mut renderer = Renderer::new(&self.shader.project().load(&mut Vec::new())?, &settings)
            .map_err(mazurka_jobs::Error::from)?;
        note(format_args!("rendering on {}", renderer.device()));
        mazurka_jobs::render(&mut renderer, frames.clone(), reel, &mut progress("frames"))?;
        let (count, seconds) = (counted(frames.count(), "frame"), began.elapsed().as_secs_f64());
        note(format_args!(
            "wrote {}: {count} of {}, in {seconds:.2} s",
            self.path().display(),
            self.size
        ));
        if self.to.or(mazurka_jobs::video_format(self.path()).ok()) == Some(Format::Mp4) {
            let notes = mazurka_video::player_notes(Format::Mp4, self.size.width, self.size.height);
            notes.iter().for_each(crate::report::remark);
        }
        Ok(())
    }
}
