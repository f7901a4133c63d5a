#![doc = include_str!("../README.md")]

mod budget;
mod html;
mod native;
mod options;
mod plan;
mod shaders;

pub use budget::Budget;
use mazurka_pack::{
    Packed, Progress,
    windows::{Disk, Folders},
};
use mazurka_shader::Scene;
use mazurka_synth::Tune;
pub use options::{MAX_SECONDS, Options, Target};
use plan::{Plan, SIDES};

/// The share of the time that goes on minifying.
const MINIFYING: f64 = 0.4;

/// Why an intro could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    /// The options make no sense, in a way that has no variant of its own.
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Shader(#[from] mazurka_shader::Error),
    #[error(transparent)]
    Minify(#[from] mazurka_minify::Error),
    #[error(transparent)]
    Pack(#[from] mazurka_pack::Error),
    #[error("an intro's width and height are from {} to {}", SIDES.start(), SIDES.end())]
    Size,
    #[error("‹dll_path› and ‹imports› are only for Windows")]
    DllsNotWindows,
    #[error("a bare intro is only for Windows")]
    BareNotWindows,
    #[error("‹mode› is only for a page")]
    ModeNotPage,
    #[error("an intro lasts up to {MAX_SECONDS} seconds; give ‹duration›")]
    Duration,
    #[error("{width}x{height} is too small a picture to draw so much music in; raise ‹size›")]
    TooMuchMusic { width: u32, height: u32 },
    #[error("an intro has one pass and no textures, but this shader reads a buffer or a channel")]
    Textures,
}

/// A finished program or page.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Intro {
    /// The file, with its costs and notes.
    pub packed: Packed,
    /// Where its bytes went.
    pub budget: Budget,
}

/// Makes an intro of a scene with one pass and no textures. It uses the current rayon pool, and its
/// result does not depend on the number of threads. With no `tune` it is silent.
pub fn build(
    scene: &Scene,
    tune: Option<&Tune>,
    options: &Options,
    progress: Progress,
) -> Result<Intro, Error> {
    build_in(&Disk, scene, tune, options, progress)
}

/// The same as [`build`], with the DLLs of a Windows intro looked up in `folders`.
pub fn build_in(
    folders: &dyn Folders,
    scene: &Scene,
    tune: Option<&Tune>,
    options: &Options,
    progress: Progress,
) -> Result<Intro, Error> {
    let plan = Plan::new(tune, options)?;
    let shaders = shaders::minified(scene, tune, &plan, &|done| progress(done * MINIFYING))?;
    let packing = &|done| progress(MINIFYING + done * (1.0 - MINIFYING));
    let mut packed = match options.target {
        Target::Windows => native::windows(folders, &shaders, &plan, packing)?,
        Target::Linux => native::linux(&shaders, &plan, packing)?,
        Target::Html => html::pack(&shaders, &plan, packing)?,
    };
    let budget = budget::divide(&mut packed, &shaders);
    Ok(Intro { packed, budget })
}
