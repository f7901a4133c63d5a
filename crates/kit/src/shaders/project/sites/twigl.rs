//! twigl.app. Its *classic* and *geek* modes declare their uniforms, by long names or by letters. *Geeker* leaves
//! the declarations out, and *geekest* may leave `main` out too, and has helper functions. With *MRT* a shader has
//! two outputs, each with its back buffer.

use mazurka_audio::Analysis;
use mazurka_glsl::{Shader, Storage};
use mazurka_shader::{Channel, Feed, Pass, Scene};

use super::{
    Loader, OLD_MAIN, Text, check, colour, copy_of, fault, new_main, pass, scene_of, showing, usage,
};
use crate::Error;

const ALIASES: [(&str, &str); 5] =
    [("r", "iResolution"), ("t", "iTime"), ("m", "mouse"), ("f", "iFrame"), ("frame", "iFrame")];

const UNIFORMS: &str = "uniform vec2 r, m; uniform float t, f; uniform sampler2D b, b0, b1;\n";
const HELPERS: &str = concat!("#define FC gl_FragCoord\n", include_str!("twigl.glsl"));
const TWO_OUTPUTS: &str = "layout(location = 0) out vec4 o0; layout(location = 1) out vec4 o1;\n";
const LOUDNESS: [&str; 2] = ["s", "sound"];

pub(super) fn recognises(text: &Text) -> bool {
    if text.has(&["mainImage", "mainSound", "mainCubemap"]) {
        false
    } else if !text.has(&["main"]) {
        text.has(&["FC", "o", "o0", "gl_FragColor"]) && !text.has(&["void"])
    } else if text.externals.is_empty() {
        let is_plain = || check(&text.sources).is_ok();
        text.has(&["r", "FC"]) && !text.has(&["iResolution", "iTime", "version"]) && !is_plain()
    } else {
        // Classic mode differs from GLSL Sandbox only in these.
        let has_output = text.externals.iter().any(|it| it.qualifier == "out");
        let is_classic = text.declares("float", &["frame", "sound"])
            || text.declares("sampler2D", &["backbuffer0", "backbuffer1"])
            || has_output && text.declares("sampler2D", &["backbuffer"]);
        text.declares("vec2", &["r"]) || is_classic && text.declares("vec2", &["resolution"])
    }
}

/// What the shader's mode puts before it and after it, and the checked whole.
fn mode(text: &Text) -> Result<(String, &'static str, Shader), Error> {
    let attempt = |before: String, after| {
        mazurka_glsl::check(&text.between("twigl", &before, after)).map(|it| (before, after, it))
    };
    if text.externals.iter().any(|it| it.qualifier == "uniform") {
        return attempt(String::new(), "").map_err(fault);
    }
    let (open, close) = if text.has(&["main"]) { ("", "") } else { ("void main() {\n", "}\n") };
    let one = if text.has(&["gl_FragColor"]) || !text.externals.is_empty() {
        ""
    } else {
        "out vec4 o;\n"
    };
    // `o0` may be the shader's own variable, and `hsv` its own function, so each reading is tried.
    let outputs: &[&str] = if text.has(&["o0"]) { &[one, TWO_OUTPUTS] } else { &[one] };
    let mut furthest: Option<mazurka_glsl::Error> = None;
    for (helpers, outputs) in
        [HELPERS, ""].iter().flat_map(|it| outputs.iter().map(move |each| (it, each)))
    {
        match attempt(format!("{UNIFORMS}uniform float s;\n{outputs}{helpers}{open}"), close) {
            Ok(found) => return Ok(found),
            Err(error)
                if furthest.as_ref().is_some_and(|it| {
                    (it.line(), it.column()) >= (error.line(), error.column())
                }) => {}
            Err(error) => furthest = Some(error),
        }
    }
    Err(fault(furthest.expect("a reading was tried")))
}

pub(super) fn read(mut text: Text, loader: &mut Loader) -> Result<Scene, Error> {
    let (mut before, after, shader) = mode(&text)?;
    let (mut first, mut reads_second) = (pass(Vec::new(), &ALIASES), false);
    for uniform in usage::uniforms(&shader) {
        let name = uniform.name.as_str();
        let feed = match (name, uniform.ty.name(&[]).as_str()) {
            // Without sound, the site gives 0.
            (_, "float")
                if LOUDNESS.contains(&name)
                    && loader.project.tune.is_some()
                    && !loader.project.sets(name) =>
            {
                text.undeclare(name);
                let level = format!(
                    "uniform sampler2D mazurkaLevel; float {name} = texture(mazurkaLevel, vec2(.5)).x;\n"
                );
                before = level + &before.replace("uniform float s;", "");
                first
                    .channels
                    .push(Channel::new("mazurkaLevel", loader.listen(name, Analysis::Level)?));
                continue;
            }
            (_, "float") if LOUDNESS.contains(&name) => {
                first.defaults.push((name.into(), vec![0.0]));
                continue;
            }
            _ if loader.project.feeds(name) => continue,
            ("b1" | "backbuffer1", "sampler2D") => Feed::Buffer(1),
            (_, "sampler2D") => Feed::Buffer(0),
            _ => continue,
        };
        reads_second |= matches!(feed, Feed::Buffer(1));
        first.channels.push(Channel::new(name, feed));
    }
    first.sources = text.between("twigl", &before, after);
    let mut outputs = shader.variables.iter().filter(|it| it.storage == Storage::Output);
    let Some(colour) = colour(&shader).filter(|_| reads_second) else { return Ok(scene_of(first)) };
    let other = outputs.find(|it| it.name != colour).map_or("vec4(0)", |it| &it.name);
    let swapped = after.to_owned() + &new_main("", &format!("{colour} = {other};"));
    Ok(with_second_output(first, text.between("twigl", &(OLD_MAIN.to_owned() + &before), &swapped)))
}

/// A pass has one output, so the shader is run once for each. The second run must still see the first output of the
/// frame before, which a third buffer keeps.
fn with_second_output(first: Pass, sources: Vec<mazurka_glsl::Source>) -> Scene {
    let mut second = first.clone();
    second.sources = sources;
    for channel in second.channels.iter_mut().filter(|it| matches!(it.feed, Feed::Buffer(0))) {
        channel.feed = Feed::Buffer(2);
    }
    showing(vec![first, second, copy_of(0, "c")])
}
