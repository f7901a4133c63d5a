//! `mazurka minify`

use std::path::PathBuf;

use anyhow::Result;
use mazurka_jobs::Output;
use mazurka_minify::{Dialect, Options};
use mazurka_pack::Gauge;

use super::Answer;
use crate::{
    flags::{ThreadFlag, values::among},
    overwriting::spare,
    report::{percent, remark, sum_up},
};

/// Shrink a GLSL fragment shader, so that it packs as small as it can
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka convert 8x8 --seed 1 -o walk.frag
  mazurka minify walk.frag --effort 1 -o small.frag
  mazurka minify walk.frag --effort 1 --dialect es300 --bind 'iResolution=vec3(640,360,1)'")]
pub struct Minify {
    /// The shader, after any files that go before it, or - for standard input
    #[arg(required = true, value_name = "SHADER")]
    shaders: Vec<PathBuf>,

    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,

    /// The language to write: that of the input, or a whole shader for OpenGL or WebGL 2
    #[arg(long, value_name = "NAME", default_value = "same", value_parser = among([Dialect::Same, Dialect::Desktop, Dialect::Es300].map(|it| (it, it))))]
    dialect: Dialect,

    /// Rename uniforms, inputs and outputs too, and list their new names
    #[arg(long)]
    rename_externals: bool,

    /// Define a macro, as 1 if no value is given
    #[arg(short = 'D', long, value_name = "NAME[=VALUE]")]
    define: Vec<String>,

    /// Decide every #if as the renderer does, even those on macros from outside the shader
    #[arg(long)]
    resolve: bool,

    /// Put a GLSL expression in the place of a uniform or an input
    #[arg(long, value_name = "NAME=EXPRESSION", value_parser = binding)]
    bind: Vec<(String, String)>,

    /// How hard to search
    #[arg(long, value_name = "1..9", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=9))]
    effort: u8,

    #[command(flatten)]
    threads: ThreadFlag,
}

fn binding(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("it needs a name, = and an expression")?;
    Ok((name.into(), value.into()))
}

impl Minify {
    pub fn run(self) -> Result<Answer> {
        let mut options = Options::default();
        (options.dialect, options.rename_externals) = (self.dialect, self.rename_externals);
        (options.resolve, options.bindings) = (self.resolve, self.bind);
        options.defines = self
            .define
            .iter()
            .map(|text| binding(text).unwrap_or((text.clone(), "1".into())))
            .collect();

        spare([self.output.as_path()], &self.shaders)?;
        self.threads.apply()?;
        let out = Output::create(&self.output)?;
        let minified = mazurka_jobs::minify(&self.shaders, &options, self.effort, &percent())?;
        let bytes = minified.text.as_bytes();
        out.filled(bytes)?.commit()?;

        let mut summary =
            format!("{} bytes, which pack to about {:.0}", bytes.len(), Gauge::Large.size(bytes));
        for (old, new) in minified.names.iter().filter(|_| self.rename_externals) {
            summary += &format!("\n{old} is now {new}");
        }
        sum_up(summary, [Some(&*self.output)])?;
        minified.notes.iter().for_each(remark);
        Ok(Answer::Yes)
    }
}
