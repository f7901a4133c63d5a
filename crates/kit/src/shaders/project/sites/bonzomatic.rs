//! Bonzomatic, the program of live coding contests.

use mazurka_audio::Analysis;
use mazurka_shader::{Channel, Feed, Filter, Scene, Wrap};

use super::{
    Loader, OLD_MAIN, SIZE, StandIn, Text, check, colour, new_main, pass, scene_of, usage,
};
use crate::Error;

const ALIASES: [(&str, &str); 3] =
    [("fGlobalTime", "iTime"), ("v2Resolution", "iResolution"), ("fFrameTime", "iTimeDelta")];

/// How Bonzomatic reads a picture, whose 0,0 is its top left.
const PICTURES: &str = "linear,repeat,srgb,noflip";

const PLACE: &str = "out_texcoord";

pub(super) fn recognises(text: &Text) -> bool {
    text.declares("float", &["fGlobalTime"])
        || text.declares("vec2", &["v2Resolution"])
        || text.declares("sampler1D", &["texFFT", "texFFTSmoothed", "texFFTIntegrated"])
}

pub(super) fn read(mut text: Text, loader: &mut Loader) -> Result<Scene, Error> {
    let mut before = String::new();
    if text.declares("vec2", &[PLACE]) && !loader.project.sets(PLACE) {
        text.undeclare(PLACE);
        before = format!("{SIZE}vec2 {PLACE} = gl_FragCoord.xy / mazurkaSize;\n");
    }
    let mut pass = pass(text.between("Bonzomatic", &before, ""), &ALIASES);
    let shader = check(&pass.sources)?;
    for uniform in usage::uniforms(&shader) {
        let name = uniform.name.as_str();
        let channel = |feed| Channel::new(name, feed);
        let channel = match name {
            _ if name.to_lowercase().contains("midi") && !loader.project.sets(name) => {
                loader.task.warn(format!(
                    "{name} is a MIDI knob, which is left at 0; set it with ‹uniform› {name}=0.5"
                ));
                pass.defaults.push((name.into(), vec![0.0]));
                continue;
            }
            _ if uniform.ty.texture_shape().is_none() => continue,
            "texFFT" => channel(loader.listen(name, Analysis::Magnitudes)?),
            "texFFTSmoothed" => channel(loader.listen(name, Analysis::Smoothed)?),
            "texFFTIntegrated" => channel(loader.listen(name, Analysis::Integrated)?),
            "texPreviousFrame" => {
                // The screen that it copies has no alpha.
                if let Some(colour) = colour(&shader) {
                    let opaque = new_main("", &format!("{colour}.a = 1.;"));
                    pass.sources =
                        text.between("Bonzomatic", &(before.clone() + OLD_MAIN), &opaque);
                }
                channel(Feed::Buffer(0))
            }
            _ => {
                pass.channels.push(loader.picture(name, PICTURES, None, stand_in(name))?);
                continue;
            }
        };
        pass.channels.push(channel.filter(Filter::Linear).wrap(Wrap::Repeat));
    }
    pass.floats = false;
    Ok(scene_of(pass))
}

/// What stands in for a picture. Bonzomatic comes with six, and a contest adds its own.
fn stand_in(name: &str) -> StandIn {
    match name {
        "texNoise" => StandIn::Clouds,
        "texChecker" => StandIn::Checker,
        "texTex1" => StandIn::Cobbles(0xa0_60_48),
        "texTex2" => StandIn::Stone(0x78_72_70),
        "texTex3" => StandIn::Wood,
        "texTex4" => StandIn::Normals,
        _ => StandIn::Street,
    }
}
