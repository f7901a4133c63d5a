//! The sites and programs other than Shadertoy. Each has a file here, which knows its shaders by their content,
//! and gives them its declarations, its inputs and its passes.

mod bonzomatic;
mod isf;
mod sandbox;
mod text;
mod twigl;
mod usage;

use mazurka_glsl::{Entry, Shader};
use mazurka_shader::{Channel, Feed, Pass, Scene, Source};
use text::Text;

use super::{Loader, StandIn, fault, wire::BUFFERS};
use crate::{Error, settings::variant_values};

/// Where a shader was written. Each gives a shader other names and inputs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Site {
    /// Shadertoy, or plain GLSL.
    Shadertoy,
    /// The program of live coding contests.
    Bonzomatic,
    /// twigl.app, in any of its modes.
    Twigl,
    /// GLSL Sandbox.
    Sandbox,
    /// The Interactive Shader Format of video mixers.
    Isf,
}

variant_values!(Site);

/// The scene of a file with its includes, unless it is Shadertoy's or plain GLSL.
pub(super) fn read(sources: &[Source], loader: &mut Loader) -> Result<Option<Scene>, Error> {
    let text = Text::new(sources.to_vec()).map_err(fault)?;
    let site = loader.project.from.unwrap_or_else(|| recognise(&text));
    if loader.project.from.is_none() && site != Site::Shadertoy {
        loader
            .task
            .assume(format!("reading {} as {site}; ‹from› can say otherwise", sources[0].name));
    }
    match site {
        Site::Shadertoy => return Ok(None),
        Site::Bonzomatic => bonzomatic::read(text, loader),
        Site::Twigl => twigl::read(text, loader),
        Site::Sandbox => sandbox::read(text, loader),
        Site::Isf => isf::read(text, loader),
    }
    .map(Some)
}

fn recognise(text: &Text) -> Site {
    match text {
        _ if isf::recognises(text) => Site::Isf,
        _ if bonzomatic::recognises(text) => Site::Bonzomatic,
        _ if twigl::recognises(text) => Site::Twigl,
        _ if sandbox::recognises(text) => Site::Sandbox,
        _ => Site::Shadertoy,
    }
}

/// The size of the pass, under a name that no shader has.
const SIZE: &str = "uniform vec2 mazurkaSize;\n";

/// Goes before a shader whose `main` is to be called by [`new_main`].
const OLD_MAIN: &str = "#define main mazurkaMain\n";

/// A `main` that runs the shader's own between two pieces of code.
fn new_main(before: &str, after: &str) -> String {
    format!("#undef main\nvoid main() {{\n{before}\nmazurkaMain();\n{after}\n}}\n")
}

fn check(sources: &[Source]) -> Result<Shader, Error> {
    mazurka_glsl::check(sources).map_err(fault)
}

/// The variable that takes a shader's colour, if its entry is `main` and that is a `vec4`.
fn colour(shader: &Shader) -> Option<&str> {
    let Entry::Main(_, output) = shader.entry else { return None };
    Some(&shader.variables[output])
        .filter(|it| it.ty.name(&[]) == "vec4")
        .map(|it| it.name.as_str())
}

/// A pass in which each of the site's uniforms is fed as one of Shadertoy's.
fn pass(sources: Vec<Source>, aliases: &[(&str, &str)]) -> Pass {
    let mut pass = Pass::new(sources);
    let aliases = aliases.iter().chain(&[("mazurkaSize", "iResolution")]);
    pass.aliases = aliases.map(|&(name, like)| (name.into(), like.into())).collect();
    pass
}

/// A pass that copies a buffer, at its own size. `colour` is an expression of the texel `c`.
fn copy_of(buffer: usize, colour: &str) -> Pass {
    let text = format!(
        "uniform sampler2D mazurkaCopied;
        void mainImage(out vec4 c, vec2 p) {{ c = texture(mazurkaCopied, p / iResolution.xy); c = {colour}; }}"
    );
    let mut pass = Pass::new(vec![Source { name: "the copy of a buffer".into(), text }]);
    pass.channels.push(Channel::new("mazurkaCopied", Feed::Buffer(buffer)));
    pass
}

/// A scene that shows the first of these buffers.
fn showing(mut buffers: Vec<Pass>) -> Scene {
    buffers.iter_mut().zip(BUFFERS).for_each(|(pass, name)| pass.name = name.into());
    let mut scene = Scene::from(copy_of(0, "c"));
    scene.buffers = buffers;
    scene
}

/// The scene of one pass, which is a buffer if it reads what it drew in the frame before.
fn scene_of(pass: Pass) -> Scene {
    let reads_itself = pass.channels.iter().any(|channel| matches!(channel.feed, Feed::Buffer(_)));
    if reads_itself { showing(vec![pass]) } else { pass.into() }
}
