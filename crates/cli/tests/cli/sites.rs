//! Shaders of Bonzomatic, twigl, GLSL Sandbox and ISF.

use image::{Rgb, RgbImage};

use crate::desk::Desk;

pub fn picture(desk: &Desk, name: &str) -> RgbImage {
    image::open(desk.path(name)).unwrap().to_rgb8()
}

/// The top right pixel of frame 2, at 10 frames a second and 4x2, whose centre is at 3.5,1.5.
fn corner(desk: &Desk, code: &str, flags: &str) -> [u8; 3] {
    desk.write("a.fs", code);
    desk.ok(&format!("render a.fs --size 4x2 --fps 10 --time 0.2 {flags} -o a.png"));
    picture(desk, "a.png").get_pixel(3, 0).0
}

pub const BONZOMATIC: &str = "#version 420 core
uniform float fGlobalTime, fFrameTime, fMidiKnob; uniform vec2 v2Resolution;
uniform sampler1D texFFT; uniform sampler2D texNoise, texTex1, texPreviousFrame;
layout(r32ui) uniform coherent uimage2D[3] computeTex;
in vec2 out_texcoord;
layout(location = 0) out vec4 out_color;
vec4 unused() { return texture(texTex1, vec2(fMidiKnob)); }
";

pub const TWO_OUTPUTS: &str =
    "vec2 p = FC.xy / r; o0 = vec4(texture(b0, p).x + .08, texture(b1, p).xy, 1);
    o1 = vec4(texture(b0, p).x, texture(b1, p).y + .2, 0, 1);";

/// A buffer of one float that counts frames, a half-size one that is drawn twice, and the image.
pub const ISF_PASSES: &str = r#"/*{ "ISFVSN": "2", "INPUTS": [{ "NAME": "share", "TYPE": "float", "DEFAULT": 0.5 }],
  "PASSES": [{ "TARGET": "count", "PERSISTENT": true, "FLOAT": true, "WIDTH": 1, "HEIGHT": "1" },
    { "TARGET": "small", "WIDTH": "floor($WIDTH * $share)" }, { "TARGET": "small", "WIDTH": "$WIDTH * $share" }, {}] }*/
void main() {
    if (PASSINDEX == 0) gl_FragColor = IMG_THIS_PIXEL(count) + 1.;
    else if (PASSINDEX < 3) gl_FragColor = IMG_THIS_PIXEL(small) + vec4(.2, 9, RENDERSIZE.x / 255., 0);
    else gl_FragColor = vec4(IMG_THIS_PIXEL(small).x * IMG_THIS_PIXEL(small).y, IMG_PIXEL(count, vec2(.5)).x / 255., IMG_THIS_PIXEL(small).z, 1);
}"#;

pub const ISF_VERTEX: [&str; 2] = [
    "/*{ \"INPUTS\": [] }*/ const float own = .4;\n#if __VERSION__ <= 120\nvarying vec2 square, pair[2];\n#else\nin vec2 square, pair[2];\n#endif
    void main() { gl_FragColor = vec4(square.x, pair[1].y, own, 1); }",
    "const float own = .2; varying vec2 square; out vec2 pair[2];
    void main() { isf_vertShaderInit(); square = isf_FragNormCoord * isf_FragNormCoord; pair[0] = pair[1] = vec2(own); }",
];

#[test]
fn bonzomatic_has_its_names_its_last_frame_and_its_pictures() {
    let desk = Desk::new();
    let drawn = |body: &str, flags: &str| {
        corner(&desk, &format!("{BONZOMATIC}void main() {{ out_color = {body}; }}"), flags)
    };
    assert_eq!(
        drawn("vec4(fGlobalTime + 2. * fFrameTime, out_texcoord.x, v2Resolution.x / 5., 1)", ""),
        [102, 223, 204]
    );
    assert!(!desk.ok("render a.fs --size 1x1").err.contains("warning"));
    // It keeps 8 bits and no alpha, as the screen does.
    assert_eq!(
        drawn(
            "texture(texPreviousFrame, out_texcoord).rgaa * vec4(1, .25, .6, 0) + vec4(.2, 2, 0, 0) - vec4(0, 1.85 * float(fGlobalTime > .15), 0, 0)",
            ""
        ),
        [153, 102, 153]
    );
    drawn("texture(texNoise, out_texcoord) + fMidiKnob", "");
    let warnings = desk.ok("render a.fs --size 1x1").err;
    assert!(
        warnings.contains("texNoise reads a stand-in") && warnings.contains("fMidiKnob"),
        "{warnings}"
    );
    // A picture is read as sRGB, from its top.
    RgbImage::from_fn(1, 2, |_, y| Rgb([[188, 0, 0], [0, 255, 0]][y as usize]))
        .save(desk.path("texNoise.png"))
        .unwrap();
    for flags in ["--texture texNoise=texNoise.png", "--media ."] {
        assert_eq!(drawn("texture(texNoise, vec2(.25))", flags), [128, 0, 0]);
    }
}

#[test]
fn each_of_twigls_modes_is_known() {
    let desk = Desk::new();
    let colour = "vec4(gl_FragCoord.x / r.x, t + m.x, f / 5., 1)";
    let uniforms = "precision highp float; uniform vec2 r; uniform vec2 m; uniform float t, f, s; uniform sampler2D b;";
    for code in [
        "uniform vec2 resolution; uniform float time, frame; out vec4 outColor;
        void main() { outColor = vec4(gl_FragCoord.x / resolution.x, time, frame / 5., 1); }"
            .into(),
        format!("{uniforms} void main() {{ gl_FragColor = {colour} + s; }}"),
        format!("{uniforms} out vec4 o; void main() {{ o = {colour}; }}"),
        format!("void main() {{ gl_FragColor = {colour}; }}"),
        format!("float hsv, PI; void main() {{ o = {colour}; }}"),
        format!("void main() {{ o0 = {colour}; o1 = o0; }}"),
        format!("gl_FragColor = {colour};"),
        format!("\u{feff}vec4 o0 = {colour}; float b, s = b;\r\no += o0; // The end"),
        format!("o0 = {colour}; o1 = vec4(0);"),
    ] {
        assert_eq!(corner(&desk, &code, ""), [223, 51, 102], "{code}");
    }
    assert_eq!(
        corner(&desk, "o = texture(b, FC.xy / r) + vec4(.2, 9, 0, 0); o.z = o.y / 45.;", ""),
        [153, 255, 153]
    );
    assert_eq!(corner(&desk, TWO_OUTPUTS, ""), [61, 20, 102]);
    assert_eq!(
        corner(&desk, "o.rgb = hsv(1. / 3., .8, 1.) * rotate3D(PI2 / 3., vec3(1));", ""),
        [255, 51, 51]
    );
    assert_eq!(corner(&desk, "o.xy = rotate2D(PI / 2.) * vec2(.2, -.4);", ""), [102, 51, 0]);
    desk.write("a.fs", "o.x = FC.x;\n  o.y = snoise5D(1.);");
    desk.refuses("render a.fs", "a.fs:2:9:");
    desk.refuses("render a.fs --from shadertoy", "a.fs:1:1:");
}

#[test]
fn sandbox_has_its_surface_and_its_back_buffer() {
    let desk = Desk::new();
    let top = "uniform vec2 resolution, surfaceSize, mouse; varying vec2 surfacePosition; uniform sampler2D last;";
    let surface = format!(
        "{top} void main() {{ gl_FragColor = vec4(surfacePosition, surfaceSize.x / 5., 1); }}"
    );
    assert_eq!(corner(&desk, &surface, ""), [191, 64, 102]);
    assert_eq!(corner(&desk, &surface, "--uniform surfacePosition=0.2"), [51, 51, 102]);
    let feedback =
        "uniform sampler2D last; void main() { gl_FragColor = texture2D(last, vec2(.5)) + .2; }";
    assert_eq!(corner(&desk, feedback, "--from sandbox"), [153; 3]);
    assert_eq!(corner(&desk, &feedback.replace("last", "backbuffer"), ""), [153; 3]);
    desk.refuses("page a.fs --from text", "for a maze");
    desk.refuses("page 4x4 --from isf --kind maze", "is for a shader");
}

#[test]
fn isf_has_its_inputs_and_pictures() {
    let desk = Desk::new();
    let inputs = r#"/*{ "INPUTS": [{ "NAME": "k", "TYPE": "float", "MIN": 0.1, "MAX": 0.3 },
        { "NAME": "on", "TYPE": "bool", "DEFAULT": 1 }, { "NAME": "mode", "TYPE": "long", "VALUES": [2, 3] },
        { "NAME": "time", "TYPE": "point2D", "DEFAULT": [0, 0.6] }, { "NAME": "tint", "TYPE": "color", "DEFAULT": [1, 1, 1, 1] }] }*/
        void main() { gl_FragColor = tint * vec4(on ? k : 0., TIME * float(mode), time.y, 1); }"#;
    assert_eq!(corner(&desk, inputs, ""), [51, 102, 153]);
    assert_eq!(corner(&desk, inputs, "--uniform on=false --uniform tint=1,1,1,0.333"), [0, 34, 51]);
    assert_eq!(corner(&desk, inputs, "--clock k --clock-rate 4")[0], 204);

    RgbImage::from_fn(2, 1, |x, _| Rgb([102 * x as u8; 3])).save(desk.path("two.png")).unwrap();
    let pictures = r#"/*{ "INPUTS": [{ "NAME": "inputImage", "TYPE": "image" }], "IMPORTED": { "own": { "PATH": "two.png" } } }*/
        void main() { gl_FragColor = vec4(IMG_PIXEL(inputImage, gl_FragCoord.xy).r, IMG_PIXEL(own, vec2(1, 0)).r, IMG_SIZE(own).x / 5., 1); }"#;
    assert_eq!(corner(&desk, pictures, "--texture inputImage=two.png"), [102, 51, 102]);
    assert!(desk.ok("render a.fs --size 1x1").err.contains("inputImage reads a stand-in"));
}

#[test]
fn isf_has_its_passes_and_its_vertex_shader() {
    let desk = Desk::new();
    assert_eq!(corner(&desk, ISF_PASSES, ""), [102, 3, 4]);
    assert_eq!(corner(&desk, ISF_PASSES, "--uniform share=3"), [102, 3, 24]);
    // The square is blended between the corners, and so is not a square.
    desk.write("a.vs", ISF_VERTEX[1]);
    assert_eq!(corner(&desk, ISF_VERTEX[0], ""), [223, 51, 102]);
    desk.write("a.vs", ISF_VERTEX[1].replace("Init();", "Init(); gl_Position.xy *= .5;"));
    assert_eq!(corner(&desk, ISF_VERTEX[0], ""), [0; 3]);
    desk.write("a.vs", "\nvoid main() { wrong(); }");
    desk.refuses("render a.fs", "a.vs:2:15:");
}

#[test]
fn a_fault_in_isf_has_its_place() {
    let desk = Desk::new();
    for (text, cause) in [
        ("/*{\n\"INPUTS\": [\n{\"NAME\": \"a\" \"TYPE\"}]}*/", "a.fs:3:14: in the JSON"),
        (
            "/*{\"INPUTS\": [\n{\"NAME\": \"a; b\", \"TYPE\": \"float\"}]}*/",
            "a.fs:2:10: \"a; b\" cannot be a name",
        ),
        ("/*{\"INPUTS\": [{\"NAME\": \"a\", \"TYPE\": \"sound\"}]}*/", "unknown variant `sound`"),
        (
            "/*{\"PASSES\": [{\"TARGET\": \"a\", \"WIDTH\": \"$b\"}], \"ISFVSN\": 2}*/",
            "uses $b, which is no input",
        ),
        ("/*{\"ISFVSN\": 2}*/\n\n float a = b;", "a.fs:3:12:"),
    ] {
        desk.write("a.fs", format!("{text}\nvoid main() {{}}"));
        desk.refuses("render a.fs", cause);
    }
    desk.write("a.fs", "void main() {}");
    desk.refuses("render a.fs --from isf", "begins with a comment that holds JSON");
}

#[test]
fn any_cut_of_a_sites_shader_is_drawn_or_refused() {
    let (desk, mut rng) = (Desk::new(), fastrand::Rng::with_seed(19));
    let bonzomatic = format!("{BONZOMATIC}void main() {{ out_color = out_texcoord.xyxy; }}");
    for whole in [&bonzomatic, TWO_OUTPUTS, ISF_PASSES, ISF_VERTEX[0]].repeat(12) {
        let start = rng.usize(..whole.len());
        desk.write(
            "a.fs",
            [&whole[..start], &whole[whole.len().min(start + rng.usize(..12))..]].concat(),
        );
        let ran = desk.run("render a.fs --size 2x2 --device cpu");
        assert!(ran.code == 0 || ran.code == 2 && !ran.err.contains("panicked"), "{}", ran.err);
    }
}

#[test]
fn a_clock_counts_at_its_rate() {
    let desk = Desk::new();
    let samples =
        "uniform int m; void main() { gl_FragColor = vec4(float(m) / 44100., iTime, 0, 1); }";
    assert_eq!(corner(&desk, samples, "--clock m --clock-rate 132300"), [153, 51, 0]);
    desk.refuses("render a.fs --clock-rate 1000", "name its uniform with --clock");
    desk.ok("page a.fs --clock m --clock-rate 1234 -o a.html");
    assert!(String::from_utf8(desk.read("a.html")).unwrap().contains("1234."));
}

#[test]
#[ignore = "needs Mesa"]
fn opengl_draws_each_site_as_the_processor_does() {
    let desk = Desk::new();
    for (name, flags) in crate::players::write_sites(&desk) {
        let [cpu, gpu] = ["cpu", "gpu"].map(|device| {
            desk.ok(&format!(
                "render {name} {flags} --size 64x36 --time 0.2 --device {device} -o a.png"
            ));
            picture(&desk, "a.png")
        });
        crate::players::assert_alike(name, &cpu, &gpu);
    }
}
