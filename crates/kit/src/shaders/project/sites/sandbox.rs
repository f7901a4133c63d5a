//! GLSL Sandbox. `time`, `resolution` and `mouse` are fed to any shader, so only the surface and the back buffer
//! are here.

use mazurka_shader::{Channel, Feed, Filter, Scene};

use super::{Loader, SIZE, Text, check, pass, scene_of, usage};
use crate::Error;

/// The site's view before it is panned or zoomed: one unit high, and centred on 0.
const SURFACE: [(&str, &str); 2] = [
    ("surfacePosition", "(gl_FragCoord.xy - .5 * mazurkaSize) / mazurkaSize.y"),
    ("surfaceSize", "mazurkaSize / mazurkaSize.y"),
];

pub(super) fn recognises(text: &Text) -> bool {
    text.declares("vec2", &SURFACE.map(|it| it.0))
        || text.declares("sampler2D", &["backbuffer", "backBuffer", "bb"])
}

pub(super) fn read(mut text: Text, loader: &mut Loader) -> Result<Scene, Error> {
    let mut before = SIZE.to_owned();
    for (name, value) in SURFACE {
        if text.declares("vec2", &[name]) && !loader.project.sets(name) {
            text.undeclare(name);
            before += &format!("vec2 {name} = {value};\n");
        }
    }
    let mut pass = pass(text.between("GLSL Sandbox", &before, ""), &[]);
    // The site binds no other texture, so a sampler of any name reads the back buffer.
    for uniform in usage::uniforms(&check(&pass.sources)?) {
        if uniform.ty.is_opaque() && !loader.project.feeds(&uniform.name) {
            pass.channels
                .push(Channel::new(&uniform.name, Feed::Buffer(0)).filter(Filter::Nearest));
        }
    }
    pass.floats = false;
    Ok(scene_of(pass))
}
