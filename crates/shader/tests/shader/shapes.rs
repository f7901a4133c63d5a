//! Cube maps, volumes, and the other things that a sampler can read.

use std::sync::Arc;

use mazurka_shader::*;

use crate::rig::*;

conformance!(
    a_cube_is_read_by_direction_with_no_seams,
    a_volume_is_blended_along_three_axes,
    lines_rectangles_and_gathers_read_a_flat_picture,
    a_cube_pass_draws_each_direction,
    a_discarded_pixel_keeps_what_its_texture_held,
    a_buffer_has_its_own_size_and_mipmaps,
    a_buffer_of_bytes_is_clamped_and_rounded,
    unbound_channels_and_the_keyboard_are_black,
    a_live_texture_is_fed_in_each_frame,
    srgb_is_decoded_before_it_is_blended,
);

fn reds(reds: impl IntoIterator<Item = u8>) -> Vec<u8> {
    reds.into_iter().flat_map(|red| [red, 0, 0, 255]).collect()
}

/// Checks the red of each call, from 0 to 255, where `s` is a sampler of this type.
fn reads(backend: Backend, ty: &str, channel: &Channel, cases: &[(&str, u32)]) {
    let arms = cases.iter().enumerate().map(|(i, case)| format!("i == {i} ? float({}) : ", case.0));
    let mut pass = probe(&format!(
        "uniform {ty} s; uint f(int i) {{ int n = i >> 9; float z = float(n); return uint(({} 0.) * 255. + .5); }}",
        arms.collect::<String>()
    ));
    pass.channels.push(channel.clone());
    for (found, (call, expected)) in words_of(pass, backend, cases.len()).into_iter().zip(cases) {
        assert!(found.abs_diff(*expected) <= 1, "{backend}: {call} is {found}, not {expected}");
    }
}

fn channel(picture: Result<Picture, Error>, filter: Filter) -> Channel {
    Channel::new("s", Feed::Picture(picture.unwrap().into())).filter(filter)
}

fn image(body: &str, channels: Vec<Channel>) -> Pass {
    let mut pass = pass(&format!("void mainImage(out vec4 c, vec2 p) {{ {body} }}"));
    pass.channels = channels;
    pass
}

fn buffer(number: usize) -> Channel {
    Channel::new("iChannel0", Feed::Buffer(number))
}

fn a_cube_is_read_by_direction_with_no_seams(backend: Backend) {
    // Each face is 40 more than the last, and its four texels add 0, 8, 16 and 24.
    let faces = || Picture::cube(2, &reds((0..24).map(|index| index / 4 * 40 + index % 4 * 8)));
    let nearest = [
        ("texture(s, vec3(1, .5, .5) + z)", 0),
        ("texture(s, vec3(-1, .5, .5) + z)", 48),
        ("texture(s, vec3(.5, 1, .5) + z)", 104),
        ("texture(s, vec3(.5, -1, .5) + z)", 128),
        ("texture(s, vec3(.5, -.5, 1) + z)", 184),
        ("texture(s, vec3(.5, -.5, -1) + z)", 216),
        ("float(textureSize(s, n).y) / 255.", 2),
    ];
    reads(backend, "samplerCube", &channel(faces(), Filter::Nearest), &nearest);
    let blended = [
        ("textureLod(s, vec3(0, 0, 3) + z, 0.)", 172),
        ("textureLod(s, vec3(1, .5, .9999) + z, 0.)", 168 / 2),
        ("textureLod(s, vec3(.9999, .9999, 1) + z, 0.)", (168 + 104) / 3),
        ("textureLod(s, vec3(0, -1, 0) + z, 1.)", 132),
    ];
    reads(backend, "samplerCube", &channel(faces(), Filter::Mipmap), &blended);
    let flipped = channel(faces().map(|cube| cube.flipped()), Filter::Nearest);
    reads(backend, "samplerCube", &flipped, &[("texture(s, vec3(.5, 1, .5) + z)", 128)]);
}

fn a_volume_is_blended_along_three_axes(backend: Backend) {
    let volume = || Picture::volume([2; 3], &reds([0, 16, 32, 48, 160, 176, 192, 208]));
    let cases = [
        ("textureLod(s, vec3(.75, .25, .75) + z, 0.)", 176),
        ("textureLod(s, vec3(.25, .5, .375) + z, 0.)", 56),
        ("textureLod(s, vec3(.25, .25, 3) + z, 0.)", 80),
        ("textureLod(s, vec3(.25) + z, 1.)", 104),
        ("texelFetch(s, ivec3(0, 1, 1) + n, 0)", 192),
        ("float(textureSize(s, n).z) / 255.", 2),
    ];
    reads(backend, "sampler3D", &channel(volume(), Filter::Mipmap), &cases);
    let clamped = channel(volume(), Filter::Linear).wrap(Wrap::Clamp);
    reads(backend, "sampler3D", &clamped, &[("texture(s, vec3(-1, 2, 3) + z)", 192)]);
}

fn lines_rectangles_and_gathers_read_a_flat_picture(backend: Backend) {
    let flat = channel(Picture::new(3, 2, &reds([100, 140, 180, 0, 40, 80])), Filter::Linear);
    let line =
        [("texture(s, 2. / 3. + z)", 60), ("texture(s, z)", 40), ("texelFetch(s, 2 + n, 0)", 80)];
    reads(backend, "sampler1D", &flat, &line);
    reads(backend, "sampler2DRect", &flat, &[("texture(s, vec2(2, 1.5) + z)", 160)]);
    let corners = ["x", "y", "z", "w"].map(|it| format!("textureGather(s, vec2(.4, .5) + z).{it}"));
    let cases: Vec<_> = corners.iter().map(String::as_str).zip([100, 140, 40, 0]).collect();
    reads(backend, "sampler2D", &flat, &cases);
}

fn a_cube_pass_draws_each_direction(backend: Backend) {
    let text = "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 to) { c = vec4(to + from, iResolution.x); }";
    let mut cube = Pass::cube(pass(text).sources);
    cube.size = Some([32; 2]);
    let mut reader = pass(
        "uniform samplerCube iChannel0; void mainImage(out vec4 c, vec2 p) {
            vec3 to = normalize(sin(p.x * vec3(1, 2.3, 3.7)));
            vec4 found = texture(iChannel0, to);
            c = vec4(distance(found.xyz, to) < .02, abs(found.w - 32.) < .01, 0, 1);
        }",
    );
    reader.channels.push(buffer(0));
    let mut scene = Scene::from(reader);
    scene.buffers.push(cube);
    assert_eq!(frame(scene, &settings(backend, 200, 1), 0), [255, 255, 0].repeat(200), "{backend}");
}

fn a_discarded_pixel_keeps_what_its_texture_held(backend: Backend) {
    let mut scene =
        Scene::from(image("c = texelFetch(iChannel0, ivec2(p), 0) / 255.;", vec![buffer(1)]));
    scene.buffers = vec![
        image("c = vec4(99);", vec![]),
        image(
            "if (iFrame > 1 && p.x > 1.) discard; c = vec4(iFrame + 1, texture(iChannel0, p).x, 0, 0);",
            vec![buffer(0)],
        ),
    ];
    // The two textures take turns, so even frames show frame 0, and odd ones frame 1.
    let shown = [4, 5].map(|index| frame(scene.clone(), &settings(backend, 2, 1), index));
    assert_eq!(shown, [[5, 99, 0, 1, 99, 0], [6, 99, 0, 2, 99, 0]], "{backend}");
}

fn a_buffer_has_its_own_size_and_mipmaps(backend: Backend) {
    let body =
        "c = vec4(textureLod(iChannel0, vec2(.5), 9.).x, texelFetch(iChannel0, ivec2(1, 0), 1).x,
        iChannelResolution[0].x + texture(iChannel0, vec2(0)).y, 0) / 255.;";
    let mut scene = Scene::from(image(body, vec![buffer(0).filter(Filter::Mipmap)]));
    scene.buffers.push(image("c = vec4(10. * p.x, iResolution.y, 0, 0);", vec![]));
    scene.buffers[0].size = Some([8, 4]);
    assert_eq!(frame(scene, &settings(backend, 1, 1), 0), [40, 30, 12], "{backend}");
}

fn a_buffer_of_bytes_is_clamped_and_rounded(backend: Backend) {
    let mut scene =
        Scene::from(image("c = texture(iChannel0, p) * vec4(.2, -1, 100, 0);", vec![buffer(0)]));
    scene.buffers.push(image("c = vec4(3, -1, 1.3 / 255., 0);", vec![]));
    scene.buffers[0].floats = false;
    assert_eq!(frame(scene, &settings(backend, 1, 1), 0), [51, 0, 100], "{backend}");
}

fn unbound_channels_and_the_keyboard_are_black(backend: Backend) {
    let body = "c = vec4(texture(iChannel2, p).x + texelFetch(iChannel0, ivec2(32, 2), 0).x + .2,
        iChannelResolution[0].y / 255., iChannelResolution[2].x, 0);";
    let scene = image(body, vec![Channel::new("iChannel0", Feed::Keyboard)]).into();
    let settings = settings(backend, 1, 1);
    assert_eq!(Renderer::new(&scene, &settings).unwrap().unbound(), ["iChannel2"]);
    assert_eq!(frame(scene, &settings, 0), [51, 3, 0], "{backend}");
}

#[derive(Debug)]
struct Clock;

impl Live for Clock {
    fn name(&self) -> &str {
        "clock"
    }

    fn picture(&self, seconds: f64) -> Result<Arc<Picture>, Error> {
        Picture::floats(1, 1, &[[seconds as f32; 4]]).map(Arc::new)
    }
}

fn a_live_texture_is_fed_in_each_frame(backend: Backend) {
    let body = "c = vec4(texture(iChannel0, p).x + texture(iChannel1, p).x, iChannelTime[1], iChannelTime[0], 0);";
    let mut scene = Scene::from(image("c = texture(iChannel0, p) / 255.;", vec![buffer(0)]));
    scene
        .buffers
        .push(image(body, vec![buffer(0), Channel::new("iChannel1", Feed::Live(Arc::new(Clock)))]));
    assert_eq!(frame(scene, &settings(backend, 1, 1).fps(1.0), 4), [10, 4, 0], "{backend}");
}

fn srgb_is_decoded_before_it_is_blended(backend: Backend) {
    let picture = Picture::new(2, 1, &reds([128, 255])).map(|picture| picture.linearised());
    let cases = [("texture(s, vec2(.25) + z)", 55), ("texture(s, vec2(.5) + z)", 155)];
    reads(backend, "sampler2D", &channel(picture, Filter::Linear), &cases);
}

#[test]
fn a_sampler_of_the_wrong_shape_is_named() {
    let cube = Picture::cube_of(1, |_| [0; 4]).unwrap();
    let pass = image(
        "c = texture(iChannel0, p);",
        vec![Channel::new("iChannel0", Feed::Picture(cube.into()))],
    );
    let error = try_frame(pass, &settings(Backend::Portable, 1, 1), 0).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the shader reads iChannel0 as a flat picture, but it is fed a cube map"
    );
}

#[test]
fn defaults_and_aliases_feed_uniforms_unless_the_settings_do() {
    let mut pass = pass(
        "uniform float gain, tint, now; void main() { gl_FragColor = vec4(gain, tint, now, 0) / 255.; }",
    );
    pass.defaults = vec![("gain".into(), vec![1.0]), ("tint".into(), vec![2.0])];
    pass.aliases = vec![("now".into(), "iTime".into())];
    let settings =
        settings(Backend::Portable, 1, 1).fps(1.0).uniforms(vec![("tint".into(), vec![9.0])]);
    assert_eq!(frame(pass, &settings, 7), [1, 9, 7]);
}

#[test]
fn buffers_that_read_no_earlier_frame_can_be_sought() {
    let mut scene = Scene::from(image("c = texture(iChannel0, p);", vec![buffer(0)]));
    scene.buffers.push(image("c = vec4(iFrame % 200) / 255.;", vec![]));
    let mut renderer = Renderer::new(&scene, &settings(Backend::Portable, 1, 1)).unwrap();
    let mut rgb = Vec::new();
    for (index, red) in [(2_000_007, 7), (3, 3)] {
        renderer.frame(index, &mut rgb).unwrap();
        assert_eq!(rgb[0], red);
    }
}

#[test]
#[ignore = "needs Mesa"]
fn the_level_of_detail_is_the_one_that_mesa_chooses() {
    let bytes = Picture::noise().rgba_from_bottom();
    for (ty, picture, point) in [
        (
            "sampler2D",
            Picture::new(128, 32, &bytes[..1 << 14]),
            "p / (p.y + 9.) * mat2(3, 1, -1, 2)",
        ),
        ("samplerCube", Picture::cube(64, &bytes[..6 << 14]), "vec3(p - 32., 14.3)"),
        (
            "sampler3D",
            Picture::volume([32; 3], &bytes[..1 << 17]),
            "vec3(p, p.x * p.y / 20.) / 40.",
        ),
    ] {
        let mut pass = pass(&format!(
            "uniform {ty} s; void mainImage(out vec4 c, vec2 p) {{ c = texture(s, {point}); }}"
        ));
        pass.channels.push(channel(picture, Filter::Mipmap));
        let [ours, mesa] = [Backend::Portable, Backend::Gpu]
            .map(|it| frame(pass.clone(), &settings(it, 64, 64), 0));
        let off = ours.iter().zip(&mesa).filter(|(ours, mesa)| ours.abs_diff(**mesa) > 3).count();
        assert!(off * 50 < ours.len(), "{ty}: {off} of {}", ours.len());
    }
}
