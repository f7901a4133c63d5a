#![doc = include_str!("../README.md")]

mod budget;
mod drafts;
mod html;
mod native;
mod options;
mod plan;
mod shaders;
mod song;
mod staging;

pub use budget::Budget;
use mazurka_pack::{
    Packed, Progress,
    windows::{Disk, Folders},
};
use mazurka_shader::Scene;
use mazurka_synth::Tune;
pub use options::{MAX_SAMPLES, MAX_SECONDS, Options, Target};
use plan::{Plan, SIDES};
pub use song::Song;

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
    #[error(
        "an intro's textures are all sampler2D, but this shader reads another kind, such as a cube map"
    )]
    Textures,
    #[error(
        "{sampler} reads {what}, which an intro cannot hold; with ‹texture› {sampler}=… give it a buffer, noise, \
         black or text:WORDS"
    )]
    Stored { sampler: String, what: String },
    #[error(
        "{0} and {1} read one texture in two ways, which a pass of an intro cannot; filter and wrap them alike"
    )]
    TwoFilters(String, String),
    #[error("{name}: {reason}")]
    Song { name: String, reason: String },
    #[error(
        "a Sointu or 4klang object is machine code for Windows; on other targets ‹tune› takes a TOML tune, a MIDI file or a sound shader"
    )]
    SongNotWindows,
    #[error("a still is silent; leave out ‹tune›")]
    StillWithMusic,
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

/// Makes an intro of a scene whose textures are buffers, text, noise or black. It uses the current rayon
/// pool, and its result does not depend on the number of threads. With no `tune` or song it is silent.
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
    let drafts = drafts::Drafts::new(scene, tune, &plan)?;
    let shaders = shaders::minified(&drafts, &plan, &|done| progress(done * MINIFYING))?;
    let packing = &|done| progress(MINIFYING + done * (1.0 - MINIFYING));
    let mut packed = match options.target {
        Target::Windows => native::windows(folders, &shaders, &plan, packing)?,
        Target::Linux => native::linux(&shaders, &plan, packing)?,
        Target::Html => html::pack(&shaders, &plan, packing)?,
    };
    packed.notes.extend(shaders.staging.iter().flat_map(|staging| staging.notes.clone()));
    let budget = budget::divide(&mut packed, &shaders, options.song.as_ref());
    Ok(Intro { packed, budget })
}
