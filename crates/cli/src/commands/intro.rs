//! `mazurka intro`

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazurka_intro::{MAX_SECONDS, Options, Target};
use mazurka_jobs::{Kind, Project, SelfExtractor, Stroll, load_tune};
use mazurka_maze::Size;
use mazurka_pack::html::Mode;
use mazurka_shader::Scene;

use super::Answer;
use crate::{
    flags::{
        DllFlags, InputFlags, SearchFlags, SourceFlags,
        values::{among, number, picture_size, variants},
    },
    report::{note, warn_of_name},
};

/// Make a tiny program or page from a shader or a maze, and a tune
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka intro scene.frag --tune song.toml --target windows --limit 4096 --effort 1 -o intro.exe
  mazurka intro scene.frag --window --size 640x360 --duration 20 --effort 1 -o intro.html
  mazurka intro 8x8 --seed 1 --target linux --effort 1 -o walk")]
pub struct Intro {
    /// A fragment shader, or - for one on standard input; or a maze to walk through, as a file or a size such as 16x16
    #[arg(value_name = "SHADER|MAZE")]
    subject: PathBuf,

    /// The file to write [default: intro.exe, intro or intro.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What it runs on [default: html for .html, linux for a name with no extension, or else windows]
    #[arg(long, value_name = "NAME", value_parser = variants::<Target>())]
    target: Option<Target>,

    /// Its music: a TOML tune or a Shadertoy sound shader
    #[arg(long, value_name = "FILE")]
    tune: Option<PathBuf>,

    /// The picture's width and height
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = picture_size)]
    size: Size,

    /// Run in a window, and not on the whole screen
    #[arg(long)]
    window: bool,

    /// When it ends [default: with the tune or the walk, or else only on Escape]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.001, MAX_SECONDS))]
    duration: Option<f64>,

    /// For Windows, save about 20 bytes: the clock moves in 16 ms steps, and display scaling enlarges the window
    #[arg(long)]
    bare: bool,

    /// How a page is packed: auto opens from disk, fast also from any server, and best only from a server
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = among([Mode::Auto, Mode::Tiny, Mode::Fast, Mode::Best].map(|it| (it, it))))]
    mode: Mode,

    #[command(flatten)]
    inputs: InputFlags,

    #[command(flatten)]
    dlls: DllFlags,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten, next_help_heading = "The maze")]
    source: SourceFlags,
}

impl Intro {
    pub fn run(self) -> Result<Answer> {
        let (target, path) = self.destination();
        if target != Target::Linux {
            warn_of_name(&path, target.extension());
        }
        self.search.spare(&path, [&self.subject].into_iter().chain(&self.tune))?;
        let tune = self.tune.as_deref().map(load_tune).transpose()?;

        let mut options = Options::default();
        options.seconds = self.duration.or(tune.as_ref().map(|tune| tune.seconds_to_play()));
        let Some(scene) = self.scene(&mut options.seconds)? else {
            note("there is no path from the start to a goal, so there is nothing to walk");
            return Ok(Answer::No);
        };
        (options.target, options.size) = (target, [self.size.width, self.size.height]);
        (options.clock, options.uniforms) = (self.inputs.clock, self.inputs.uniform);
        (options.dll_path, options.imports) = self.dlls.checked()?;
        (options.is_full_screen, options.mode) = (!self.window, self.mode);
        options.is_bare = self.bare;
        options.effort = self.search.effort.unwrap_or(options.effort);

        self.search.deliver(&path, target != Target::Html, |progress| {
            SelfExtractor::intro(&scene, tune.as_ref(), &options, progress)
        })
    }

    fn destination(&self) -> (Target, PathBuf) {
        let named = self.output.as_deref().filter(|path| *path != Path::new("-"));
        let target = self.target.or(named.map(Target::of)).unwrap_or_default();
        (
            target,
            self.output.clone().unwrap_or(Path::new("intro").with_extension(target.extension())),
        )
    }

    /// None for a maze that has no path. A walk settles the `seconds`, if they are open.
    fn scene(&self, seconds: &mut Option<f64>) -> Result<Option<Scene>> {
        if matches!(Kind::of(&self.subject), Some(Kind::Shader) | None) {
            self.source.refuse_for(Kind::Shader, &self.subject)?;
            return Ok(Some(Project::new(&self.subject).load(&mut Vec::new())?));
        }
        let sequence =
            self.source.meant_for(mazurka_jobs::Purpose::Walk).one(&self.subject)?.sequence;
        let Some(puzzle) = sequence.single() else {
            anyhow::bail!("an intro walks through one maze; choose it with --pick N");
        };
        let Some(stroll) = Stroll::through(puzzle, *seconds)? else { return Ok(None) };
        note(format_args!(
            "the walk takes {:.1} s, at {:.2} times its usual pace",
            stroll.seconds, stroll.pace
        ));
        *seconds = Some(stroll.seconds);
        Ok(Some(stroll.scene))
    }
}
