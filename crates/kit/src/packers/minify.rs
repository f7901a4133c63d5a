//! Minifies a shader for our own packers.

use std::path::PathBuf;

use mazurka_minify::{Dialect, Options, Source, Stage};
use mazurka_pack::{Gauge, Progress};

use crate::{
    Error, Given,
    request::{Prepare, Work, request},
    settings::settings,
    shaders::project::include,
    task::Task,
    threads::Threads,
};

/// The bytes that the gauge reads at effort 1. Each step up doubles them.
const LEAST_WORK: usize = 100_000;

/// Past this many trials for each byte, little more is found.
const MOST_TRIALS_A_BYTE: usize = 200;

settings! {
    /// Shrink a GLSL fragment shader, so that it packs as small as it can
    pub struct Minify {
        /// The shader, after any files that go before it, or - for standard input
        shaders: Vec<PathBuf> => required(), value("SHADER");
        /// The file to write, or - for standard output [default: -]
        output: Option<PathBuf> => letter('o'), value("FILE");
        /// The language to write: that of the input, or a whole shader for OpenGL or WebGL 2
        dialect: Dialect => value("NAME");
        /// Rename uniforms, inputs and outputs too, and list their new names
        rename_externals: bool;
        /// Define a macro, as 1 if no value is given
        define: Vec<String> => letter('D'), value("NAME[=VALUE]");
        /// Decide every #if as the renderer does, even those on macros from outside the shader
        resolve: bool;
        /// Put a GLSL expression in the place of a uniform or an input
        bind: Vec<(String, String)> => value("NAME=EXPRESSION");
        /// How hard to search
        effort: u8 = 5 => value("1..9"), within(1.0, 9.0);
    }
    groups {
        threads: Threads with thread_setters;
    }
}

request!(Minify = "minify" -> Minified, saves);

/// A shader that was minified.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Minified {
    /// Its text.
    pub text: String,
    /// About how many bytes it packs to.
    pub packed_bytes: f64,
    /// The old and new name of each uniform, input and output, if they were renamed.
    pub renamed: Vec<(String, String)>,
}

impl Minify {
    /// Minifies these files as one shader. With no output, the text is only given back.
    pub fn new(shaders: impl Given<Vec<PathBuf>>) -> Self {
        Self::default().shaders(shaders)
    }
}

impl Prepare for Minify {
    type Value = Minified;

    fn prepare(&self, task: &Task) -> Result<Work<Minified>, Error> {
        let defines = self.define.iter().map(|text| text.split_once('=').unwrap_or((text, "1")));
        let options = Options::default()
            .dialect(self.dialect)
            .rename_externals(self.rename_externals)
            .resolve(self.resolve)
            .bindings(self.bind.clone())
            .defines(defines.map(|(name, value)| (name.into(), value.into())).collect());
        let out = self.output.as_deref().map(|path| task.create(path)).transpose()?;
        let files = self.shaders.iter().map(|path| include::read(task, path));
        let sources = files.collect::<Result<Vec<_>, _>>()?.concat();
        let (threads, effort) = (self.threads.clone(), self.effort);
        Ok(Box::new(move |task| {
            let made = threads.run(|| shrink(&sources, &options, effort, &task.percent()))?;
            task.commit(out.map(|out| out.filled(made.text.as_bytes())).transpose()?)?;
            made.notes.iter().for_each(|note| task.note(note));
            let packed_bytes = Gauge::Large.size(made.text.as_bytes());
            let renamed = made.names.into_iter().filter(|_| options.rename_externals).collect();
            Ok(Minified { text: made.text, packed_bytes, renamed })
        }))
    }
}

/// Minifies `sources` as one shader. `effort` is from 1 to 9.
pub fn shrink(
    sources: &[Source],
    options: &Options,
    effort: u8,
    progress: Progress,
) -> Result<mazurka_minify::Minified, Error> {
    let cost = |text: &str| Gauge::Large.size(text.as_bytes());
    let unsearched =
        mazurka_minify::minify(sources, options, &[Stage { cost: &cost, trials: 0 }], &|_| {})?;
    let length = unsearched.text.len().max(1);
    let work = LEAST_WORK << (effort.clamp(1, 9) - 1);
    // A small text costs the gauge more for each byte, and a large one needs more trials.
    let trials =
        (work / length.clamp(500, 2000)).min(work * 8 / length).min(length * MOST_TRIALS_A_BYTE);
    Ok(mazurka_minify::minify(sources, options, &[Stage { cost: &cost, trials }], progress)?)
}
