//! Rewrites scenes and tunes for WebGL 2, as the JSON that `passes.js` and `music.js` read.

use std::sync::Arc;

use image::{ImageEncoder, codecs::png::PngEncoder};
use mazurka_minify::{Dialect, Options, Source, Stage, minify};
use mazurka_shader::{Feed, Filter, Pass, Picture, Scene, Settings, Wrap, bindings};
use mazurka_synth::{SAMPLE_RATE, Tune};
use serde_json::{Value, json};

use crate::{Error, page::address};

/// A page holds its music as floats, at 21 MB a minute.
pub(crate) const MOST_TUNE_SECONDS: f64 = 900.0;

/// Music is drawn in squares of this side, each quick enough not to stall the page.
const SHEET_SIDE: u32 = 256;

const PLAYER_INPUTS: &str = "uniform float mazurkaClock; uniform int mazurkaFrame; \
    uniform vec4 mazurkaMouse;";

/// What the player feeds afresh, unless the settings fix it.
const LIVE: [(&str, &str); 2] = [("iFrame", "mazurkaFrame"), ("iMouse", "mazurkaMouse")];

/// A scene as the shader player takes it.
pub fn scene(scene: &Scene, settings: &Settings) -> Result<Value, Error> {
    let (mut passes, mut pictures) = (Vec::new(), Vec::<Arc<Picture>>::new());
    let all = scene.buffers.iter().chain([&scene.image]);
    for (pass, mut bound) in all.zip(bindings(scene, settings, "mazurkaClock")?) {
        let is_fixed = |name: &str| settings.uniforms.iter().any(|given| given.0 == name);
        for (name, value) in bound.iter_mut().filter(|(name, _)| !is_fixed(name)) {
            // A shader may declare these itself, with another type.
            if let Some((_, live)) = LIVE.iter().find(|pair| pair.0 == name) {
                *value = format!("{}({live})", value.split_once('(').map_or("float", |it| it.0));
            }
        }
        let code = rewritten(&pass.sources, PLAYER_INPUTS, bound)?;
        passes.push(json!({ "code": code, "channels": channels(pass, &mut pictures) }));
    }
    let pictures: Vec<String> = pictures.iter().map(|it| png(it)).collect::<Result<_, _>>()?;
    let Settings { width, height, .. } = settings;
    Ok(json!({ "width": width, "height": height, "passes": passes, "pictures": pictures }))
}

/// A tune as the music player takes it.
pub fn tune(tune: &Tune) -> Result<Value, Error> {
    let seconds = tune.seconds_to_play();
    if seconds > MOST_TUNE_SECONDS {
        return Err(Error::TuneTooLong);
    }
    let player = format!(
        "uniform int mazurkaFirst;
        void mainImage(out vec4 colour, vec2 pixel) {{
            int at = mazurkaFirst + int(pixel.y) * {SHEET_SIDE} + int(pixel.x);
            vec2 level = clamp(mainSound(at, float(at) / {SAMPLE_RATE}.), -1., 1.);
            colour = vec4(ivec2(floor(level * 32767. + .5)).xxyy >> ivec4(0, 8, 0, 8) & 255) / 255.;
        }}"
    );
    let rate = vec![("iSampleRate".into(), format!("{SAMPLE_RATE}."))];
    let code = rewritten(std::slice::from_ref(tune.shader()), &player, rate)?;
    Ok(json!({ "code": code, "side": SHEET_SIDE, "seconds": seconds }))
}

fn rewritten(own: &[Source], ours: &str, bindings: Vec<(String, String)>) -> Result<String, Error> {
    let sources = [own, &[Source { name: "the page's player".into(), text: ours.into() }]].concat();
    let mut options = Options::default();
    (options.dialect, options.bindings) = (Dialect::Es300, bindings);
    let no_search = [Stage { cost: &|_| 0.0, trials: 0 }];
    Ok(minify(&sources, &options, &no_search, &|_| {})?.text)
}

/// Adds any picture that is new to `pictures`.
fn channels(pass: &Pass, pictures: &mut Vec<Arc<Picture>>) -> Vec<Value> {
    let mut channels = Vec::new();
    for channel in &pass.channels {
        let filter = match (channel.filter, &channel.feed) {
            (Filter::Nearest, _) => "nearest",
            (Filter::Mipmap, Feed::Picture(_)) => "mipmap",
            _ => "linear",
        };
        let wrap = if channel.wrap == Wrap::Clamp { "clamp" } else { "repeat" };
        let mut entry = json!({ "name": channel.name, "filter": filter, "wrap": wrap });
        if let Feed::Buffer(buffer) = channel.feed {
            entry["buffer"] = buffer.into();
        } else if let Feed::Picture(picture) = &channel.feed {
            let known = pictures.iter().position(|other| Arc::ptr_eq(other, picture));
            entry["picture"] = known.unwrap_or(pictures.len()).into();
            pictures.extend(known.is_none().then(|| picture.clone()));
        }
        channels.push(entry);
    }
    channels
}

/// Upside down, since a texture's first row is its bottom.
fn png(picture: &Picture) -> Result<String, Error> {
    let ([width, height], mut file) = (picture.size(), Vec::new());
    let kind = image::ExtendedColorType::Rgba8;
    let encoder = PngEncoder::new(&mut file);
    encoder
        .write_image(&picture.rgba_from_bottom(), width, height, kind)
        .map_err(std::io::Error::other)?;
    Ok(address("image/png", &file))
}
