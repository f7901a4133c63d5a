//! Shader pages in Chromium, against `render`.

use image::RgbImage;
use serde_json::{Value, json};

use crate::{
    desk::Desk,
    listening::{SPECTRUM, write_tones},
    sites::{BONZOMATIC, ISF_PASSES, ISF_VERTEX, TWO_OUTPUTS, picture},
};

type Cases = Vec<(&'static str, &'static str)>;

pub fn assert_alike(name: &str, ours: &RgbImage, theirs: &RgbImage) {
    assert_eq!(ours.dimensions(), theirs.dimensions());
    assert!(ours.iter().any(|&part| part > 16), "{name} is black");
    let off = ours.iter().zip(theirs.iter()).filter(|(a, b)| a.abs_diff(**b) > 4).count();
    assert!(off * 100 <= ours.len(), "{name}: {off} of {} values differ", ours.len());
}

/// Writes a shader of each site, and gives their files and flags.
pub fn write_sites(desk: &Desk) -> Cases {
    write_tones(desk, 44_100, 1.0);
    let bonzomatic = "uniform sampler1D texFFTSmoothed, texFFTIntegrated; void main() { vec2 p = out_texcoord;
        out_color = .5 * texture(texPreviousFrame, p + 1. / v2Resolution) + texture(texNoise, p * .1)
            + vec4(texture(texFFT, p.x * .1).r, texture(texFFTSmoothed, p.x * .1).r, texture(texFFTIntegrated, p.x * .1).r * .1, 0); }";
    desk.write("bonzomatic.frag", format!("{BONZOMATIC}{bonzomatic}"));
    desk.write("noise.frag", "vec2 p = FC.xy * .1; o.rgb = .5 + .5 * vec3(snoise2D(p), snoise3D(vec3(p, t)), snoise4D(vec4(p, t, s)));");
    desk.write("outputs.frag", TWO_OUTPUTS.replace("+ .08", "+ .01 * p.x"));
    desk.write(
        "sandbox.frag",
        "varying vec2 surfacePosition; uniform sampler2D backbuffer; uniform vec2 resolution; uniform float time;
        void main() { gl_FragColor = max(texture2D(backbuffer, gl_FragCoord.xy / resolution) - 4. / 255., .1 / length(surfacePosition - time)); }",
    );
    desk.write("passes.fs", ISF_PASSES);
    desk.write("vertex.fs", ISF_VERTEX[0]);
    desk.write("vertex.vs", ISF_VERTEX[1]);
    desk.write(
        "audio.fs",
        r#"/*{"INPUTS": [{"NAME": "fft", "TYPE": "audioFFT", "MAX": 60}, {"NAME": "wave", "TYPE": "audio"}]}*/
        void main() { gl_FragColor = isf_FragNormCoord.y < .5 ? IMG_THIS_PIXEL(fft) : IMG_PIXEL(wave, gl_FragCoord.xy); }"#,
    );
    desk.write("clock.frag", "uniform int m; void main() { gl_FragColor = vec4(m) / 30000.; }");
    let tune = "--tune tones.wav";
    vec![
        ("bonzomatic.frag", tune),
        ("noise.frag", tune),
        ("outputs.frag", ""),
        ("sandbox.frag", ""),
        ("passes.fs", ""),
        ("vertex.fs", ""),
        ("audio.fs", ""),
        ("clock.frag", "--clock m --clock-rate 44100"),
    ]
}

/// Each page must show what `render` does, after seeking forward from play, further forward, and back.
fn assert_pages_are_rendered(desk: &Desk, cases: &Cases) {
    for (name, flags) in cases {
        desk.ok(&format!("page {name} {flags} --size 64x36 -o {name}.html"));
    }
    desk.node("seeking.js", &cases.iter().map(|case| case.0).collect::<Vec<_>>().join(" "));
    for ((name, flags), time) in
        cases.iter().flat_map(|case| [0.2, 0.5, 0.1].map(|time| (case, time)))
    {
        desk.ok(&format!(
            "render {name} {flags} --size 64x36 --fps 60 --time {time} --device cpu -o a.png"
        ));
        let shown = format!("{name}-{time}.png");
        assert_alike(&shown, &picture(desk, "a.png"), &picture(desk, &shown));
    }
}

fn pass(kind: &str, name: &str, inputs: &[Value], code: &str) -> Value {
    let numbered = inputs.iter().cloned().zip(0..).map(|(mut input, channel)| {
        input["channel"] = channel.into();
        input
    });
    json!({ "type": kind, "name": name, "inputs": Vec::from_iter(numbered), "code": code })
}

/// A pass with these inputs, whose colour `c` is set by `body` from the place `p`, which runs from 0 to 1.
fn drawing(name: &str, inputs: &[Value], body: &str) -> Value {
    let code = format!("void mainImage(out vec4 c, vec2 p) {{ p /= iResolution.xy; {body} }}");
    pass(if name == "Image" { "image" } else { "buffer" }, name, inputs, &code)
}

fn input(kind: &str, id: u32, sampler: Value) -> Value {
    json!({ "ctype": kind, "id": id, "src": format!("/media/{kind}.png"), "sampler": sampler })
}

fn write_export(desk: &Desk, name: &str, passes: &[Value]) {
    desk.write(name, json!({ "Shader": { "renderpass": passes } }).to_string());
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn a_page_draws_each_site() {
    let desk = Desk::new();
    assert_pages_are_rendered(&desk, &write_sites(&desk));
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn a_page_has_all_of_shadertoys_inputs_and_seeks_as_a_film_runs() {
    let desk = Desk::new();
    let linear = || json!({ "filter": "linear", "wrap": "repeat" });
    let [a, b] = [257, 258].map(|id| input("buffer", id, linear()));
    let ray = "vec3(sin(6. * p.x), 3. * p.y - 1.5, cos(6. * p.x))";
    let srgb = json!({ "filter": "linear", "wrap": "clamp", "srgb": "true", "vflip": "false" });
    let pictures = [
        input("cubemap", 1, linear()),
        input("volume", 2, linear()),
        input("texture", 3, srgb),
        input("video", 4, linear()),
    ];
    let body = format!(
        "c = p.y < .5 ? texture(iChannel0, {ray} * vec3(1, 2, 1) + vec3(0, 1.5, 0)) : p.x < .3 ? texture(iChannel1, vec3(p, iTime) * .2)
            : p.x < .6 ? texture(iChannel2, p) : texture(iChannel3, p * 2.);"
    );
    write_export(&desk, "pictures.json", &[drawing("Image", &pictures, &body)]);
    // Each buffer discards half of its pixels, where a texture that they shared would show the other's colour.
    let mipmaps = input("buffer", 257, json!({ "filter": "mipmap", "wrap": "clamp" }));
    write_export(
        &desk,
        "buffers.json",
        &[
            drawing(
                "Buffer A",
                &[a],
                "if (p.x > .5 && iFrame > 1) discard; c = texture(iChannel0, p) + vec4(.03 * p.y, 0, 0, 0);",
            ),
            drawing(
                "Buffer B",
                &[],
                "if (p.y > .5 && iFrame % 4 > 0) discard; c = vec4(0, iFrame, 0, 0) / 40.;",
            ),
            drawing(
                "Image",
                &[mipmaps, b],
                "c = textureLod(iChannel0, p, 2.) + texture(iChannel1, p) + texture(iChannel3, p).a * vec4(0, 0, iTime, 0);",
            ),
        ],
    );
    let sky =
        "void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 ray) { c = vec4(.5 + .5 * ray, 1); }";
    write_export(
        &desk,
        "cube.json",
        &[
            pass("cubemap", "Cube A", &[], sky),
            drawing(
                "Image",
                &[input("cubemap", 41, linear())],
                &format!("c = texture(iChannel0, {ray});"),
            ),
        ],
    );
    desk.write("frames.frag", "void mainImage(out vec4 c, vec2 p) { c = vec4(iFrame) / 32.; }");
    desk.write("spectrum.frag", SPECTRUM);
    let names = ["pictures.json", "buffers.json", "cube.json", "frames.frag", "spectrum.frag"];
    assert_pages_are_rendered(&desk, &names.map(|name| (name, "")).into());
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn a_click_and_a_key_are_new_for_one_frame() {
    let desk = Desk::new();
    let inputs = [input("buffer", 257, json!({})), input("keyboard", 33, json!({}))];
    let counter = "#define KEY(row) texelFetch(iChannel1, ivec2(38, row), 0).x
        void mainImage(out vec4 c, vec2 p) { float count = texelFetch(iChannel0, ivec2(p), 0).x;
            c = p.x < 1. ? vec4(count + float(iMouse.w > 0.), iMouse.z > 0., abs(iMouse.x - 32.) < 2., 0)
                : vec4(count + KEY(1), KEY(0), KEY(2), 0); }";
    let image =
        drawing("Image", &inputs[..1], "c = texelFetch(iChannel0, ivec2(gl_FragCoord), 0) / 255.;");
    write_export(&desk, "toy.json", &[pass("buffer", "Buffer A", &inputs, counter), image]);
    desk.ok("page toy.json --size 64x36 -o scene.html");
    let steps =
        ["1 1 1 0 0 0", "1 0 1 0 0 0", "2 0 1 0 0 0", "2 0 1 1 1 1", "2 0 1 1 0 1", "2 0 1 2 0 0"];
    assert_eq!(desk.node("pointing.js", "").lines().collect::<Vec<_>>(), steps);
}

#[test]
#[ignore = "needs Chromium, Mesa, playwright-core and ffmpeg"]
fn a_page_plays_a_recording_or_the_sound_pass() {
    let desk = Desk::new();
    let common = pass(
        "common",
        "Common",
        &[],
        "#define at 440.\nfloat level(float time) { return .5 * sin(6.2831853 * at * time); }",
    );
    let sound = "vec2 mainSound(float time) { return vec2(level(time), texelFetch(iChannel0, ivec2(3), 0).x); }";
    let sound = pass("sound", "Sound", &[input("texture", 1, json!({}))], sound);
    write_export(&desk, "toy.json", &[common, sound, drawing("Image", &[], "c = p.xyxy;")]);
    desk.ok("synth toy.json --duration 3 -o song.wav");
    desk.judge("ffmpeg", "-v error -i song.wav song.flac");
    for flags in ["", "--tune song.flac"] {
        desk.ok(&format!("page toy.json {flags} --size 64x36 -o scene.html"));
        desk.node("shader.js", "tune");
        let (played, wanted) = (desk.read("sound.raw"), desk.read("song.wav"));
        let levels = |bytes: &[u8]| {
            Vec::from_iter(
                bytes.as_chunks().0[..20_000].iter().map(|&pair| i16::from_le_bytes(pair)),
            )
        };
        let worst = levels(&played)
            .iter()
            .zip(levels(&wanted[44..]))
            .map(|(a, b)| a.abs_diff(b))
            .max()
            .unwrap();
        assert!(worst < 64, "{flags}: a sample is off by {worst}");
    }
}
