use mazurka_shader::*;

use crate::rig::*;

conformance!(
    lookups_filter_and_wrap,
    a_small_picture_uses_a_coarse_level,
    buffers_feed_back_and_forward
);

/// 4x2, with red of 0, 40, 80 and 120 along the bottom, and 100 more along the top.
fn ramp(filter: Filter, wrap: Wrap) -> Channel {
    let texels = [100, 140, 180, 220, 0, 40, 80, 120].map(|red| [red, 0, 0, 255]);
    let picture = Picture::new(4, 2, texels.as_flattened()).unwrap();
    Channel::new("picture", Feed::Picture(picture.into())).filter(filter).wrap(wrap)
}

fn lookups_filter_and_wrap(backend: Backend) {
    use {Filter::*, Wrap::*};
    for (filter, wrap, call, expected) in [
        (Nearest, Clamp, "texture(picture, vec2(.6, .1) + z).r", 80),
        (Nearest, Clamp, "texture(picture, vec2(7, 7) + z).r", 220),
        (Nearest, Repeat, "texture(picture, vec2(-.1, 1.1) + z).r", 120),
        (Linear, Clamp, "texture(picture, vec2(.25, .5) + z).r", 70),
        (Linear, Clamp, "texture(picture, vec2(0, 0) + z).r", 0),
        (Linear, Repeat, "texture(picture, vec2(0, .25) + z).r", 60),
        (Linear, Repeat, "through(picture, vec2(.375, .75) + z).r", 140),
        (Linear, Repeat, "textureProj(picture, vec3(.75, .5, 2) + z).r", 40),
        (Linear, Repeat, "textureOffset(picture, vec2(.125, .25) + z, ivec2(-1, 1)).r", 220),
        (Linear, Clamp, "texelFetch(picture, ivec2(2, 1) + i, 0).r", 180),
        (Linear, Clamp, "texelFetchOffset(picture, ivec2(i), 0, ivec2(1, 0)).r", 40),
        (Linear, Clamp, "texture(picture, vec2(z)).a", 255),
        (Mipmap, Clamp, "texelFetch(picture, ivec2(1, i), 1).r", 150),
        (Mipmap, Clamp, "textureLod(picture, vec2(z), 9.).r", 110),
        (Mipmap, Clamp, "textureLod(picture, vec2(z), 1.5).r", 90),
        (Mipmap, Clamp, "textureGrad(picture, vec2(z), vec2(.5, 0), vec2(0)).r", 70),
        (Mipmap, Clamp, "dot(vec2(textureSize(picture, i)), vec2(10, 1)) / 255.", 42),
    ] {
        let mut pass = probe(&format!(
            "uniform sampler2D picture; vec4 through(sampler2D s, vec2 p) {{ return texture(s, p); }}
            uint f(int i) {{ float z = float(i >> 9); return uint({call} * 255. + .5); }}"
        ));
        pass.channels.push(ramp(filter, wrap));
        assert_eq!(words_of(pass, backend, 1), [expected], "{backend}: {call}");
    }
}

fn a_small_picture_uses_a_coarse_level(backend: Backend) {
    let mut pass = pass(
        "uniform sampler2D picture; void main() { gl_FragColor = texture2D(picture, gl_FragCoord.xy * vec2(.5, 1)); }",
    );
    pass.channels.push(ramp(Filter::Mipmap, Wrap::Repeat));
    assert_eq!(frame(pass, &settings(backend, 2, 1), 0), [70, 0, 0, 150, 0, 0], "{backend}");
}

fn buffers_feed_back_and_forward(backend: Backend) {
    let reading = |body: &str| {
        let mut pass = pass(&format!(
            "void mainImage(out vec4 c, vec2 p) {{ vec4 a = texture(iChannel0, p / iResolution.xy), b = texelFetch(iChannel1, ivec2(p), 0); {body} }}"
        ));
        pass.channels = vec![
            Channel::new("iChannel0", Feed::Buffer(0)),
            Channel::new("iChannel1", Feed::Buffer(1)),
        ];
        pass
    };
    // A counts by its column and sees B's last frame; B sees A's present one.
    let mut scene = Scene::from(reading("c = vec4(a.x, a.y, -b.w, 1) / 255.;"));
    scene.buffers = vec![
        reading("c = vec4(a.x + floor(p.x) + 1., -b.w, 0, 0);"),
        reading("c = vec4(0, 0, 0, -2. * a.x - float(iFrame));"),
    ];
    assert_eq!(
        frame(scene, &settings(backend, 3, 3), 4),
        [5, 11, 14, 10, 19, 24, 15, 27, 34].repeat(3),
        "{backend}"
    );
}
