#![doc = include_str!("../README.md")]

mod facts;
#[doc(hidden)]
pub mod link;
mod names;
mod options;
mod print;
mod program;
mod read;
mod search;
mod simplify;
mod squeeze;
mod tree;

pub use mazurka_glsl::{Error, Source};
use mazurka_glsl::{check, limits::STACK_BYTES};
pub use options::{Dialect, Minified, Options, Stage};
use read::Surface;

/// Minifies `sources` as one shader, in order.
///
/// The search runs each of `stages` in turn, or with none, a short one by length. It uses as many
/// threads as the current rayon pool has, and its result does not depend on their number.
/// `progress` is told the share that is done, from 0 to 1.
pub fn minify(
    sources: &[Source],
    options: &Options,
    stages: &[Stage],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Minified, Error> {
    let threads = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads());
    let work = || run(sources, options, stages, progress);
    let minified = match threads.stack_size(STACK_BYTES).build() {
        Ok(pool) => pool.install(work)?,
        // The current pool serves as well, apart from the depth of its stacks.
        Err(_) => work()?,
    };
    progress(1.0);
    Ok(minified)
}

fn run(
    sources: &[Source],
    options: &Options,
    stages: &[Stage],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Minified, Error> {
    let sources = read::with_defines(sources, &options.defines)?;
    let shader = check(&sources)?;
    let surface = Surface::read(&sources)?;
    if let Some(obstacle) =
        read::shared_memory(&shader).or_else(|| surface.obstacle(&shader, options))
    {
        return squeeze::instead(&shader, options, obstacle);
    }
    let mut program = read::program(&shader, &surface, options)?;
    simplify::run(&mut program);
    let (program, text) = search::run(program, stages, progress);

    // A tree at the checker's limits can be taken past them, so the result is read back.
    match check(&[Source { name: "the minified shader".into(), text: text.clone() }]) {
        Ok(_) => Ok(Minified { text, names: names::of_externals(&program), notes: Vec::new() }),
        Err(error) => {
            let message = format!("this shader cannot be rewritten: {}", error.message());
            squeeze::instead(&shader, options, (read::entry_span(&shader), message))
        }
    }
}
