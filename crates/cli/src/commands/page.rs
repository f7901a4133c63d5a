//! `mazurka page`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazurka_jobs::{Kind, Output, load_model, load_tune, read_or_fetch};
use mazurka_maze::Size;
use mazurka_shader::Settings;

use super::Answer;
use crate::{
    flags::{
        InputFlags, PassFlags, SourceFlags,
        values::{picture_size, variants},
    },
    overwriting::spare,
    report::{warn, warn_of_name, write_text},
};

/// Write a web page that plays a maze or a shader, or shows a model
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka page 12x8 --seed 1 --title 'Find the way' -o maze.html
  mazurka page scene.frag --tune song.toml -o scene.html
  mazurka new 6x6 -o wood.png
  mazurka page teapot.obj --texture wood.png -o teapot.html")]
pub struct Page {
    /// A maze file or size, a shader, or a model's file or URL; - is standard input
    #[arg(value_name = "MAZE|SHADER|MODEL")]
    subject: PathBuf,

    /// The file to write
    #[arg(short, long, value_name = "FILE", default_value = "page.html")]
    output: PathBuf,

    /// The page's heading [default: the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A picture for a maze's walls, a shader's iChannel0 or a model; it is put in the page
    #[arg(long, value_name = "FILE|URL")]
    texture: Option<PathBuf>,

    /// Its music: a TOML tune or a Shadertoy sound shader
    #[arg(long, value_name = "FILE")]
    tune: Option<PathBuf>,

    /// What the input is [default: told from its content; on standard input, a maze]
    #[arg(long, value_name = "NAME", value_parser = variants::<Kind>())]
    kind: Option<Kind>,

    /// The picture's width and height [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = picture_size, help_heading = "The shader")]
    size: Option<Size>,

    #[command(flatten, next_help_heading = "The shader")]
    inputs: InputFlags,

    #[command(flatten, next_help_heading = "The shader")]
    passes: PassFlags,

    #[command(flatten, next_help_heading = "The maze")]
    source: SourceFlags,
}

impl Page {
    pub fn run(self) -> Result<Answer> {
        let inputs = [&self.subject].into_iter().chain(&self.texture).chain(&self.tune);
        spare([self.output.as_path()], inputs)?;
        warn_of_name(&self.output, "html");
        let out = Output::create(&self.output)?;
        let kind = self.kind.or_else(|| Kind::of(&self.subject)).unwrap_or(Kind::Maze);
        if kind != Kind::Maze {
            self.source.refuse_for(kind, &self.subject)?;
        }
        let is_fed = self.size.is_some()
            || self.inputs.clock.is_some()
            || !self.inputs.uniform.is_empty()
            || self.passes != PassFlags::default();
        ensure!(
            kind == Kind::Shader || !is_fed,
            "flags such as --size and --channel0 are for a shader"
        );

        let named = self.subject.file_stem().filter(|stem| *stem != "-");
        let named = named.map_or(kind.to_string(), |stem| stem.to_string_lossy().into());
        let mut page = mazurka_studio::Page::new(self.title.clone().unwrap_or(named));
        page.texture = self.texture.as_deref().map(read_or_fetch).transpose()?;
        page.tune = self.tune.as_deref().map(load_tune).transpose()?;
        write_text(out, &self.html(kind, &page)?)?;
        Ok(Answer::Yes)
    }

    fn html(&self, kind: Kind, page: &mazurka_studio::Page) -> Result<String> {
        let html = match kind {
            Kind::Shader => {
                let (mut settings, size) =
                    (Settings::default(), self.size.unwrap_or(Size::new(1280, 720)));
                (settings.width, settings.height, settings.fps) = (size.width, size.height, 60.0);
                (settings.clock, settings.uniforms) =
                    (self.inputs.clock.clone(), self.inputs.uniform.clone());
                page.shader(&self.passes.project(&self.subject).load(&mut Vec::new())?, &settings)
            }
            Kind::Model => {
                let model = load_model(&self.subject)?;
                model.warnings.iter().for_each(warn);
                page.model(&model)
            }
            _ => page.maze(
                &self.source.meant_for(mazurka_jobs::Purpose::Page).one(&self.subject)?.sequence,
            ),
        };
        Ok(html?)
    }
}
