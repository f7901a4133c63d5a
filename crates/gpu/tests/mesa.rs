//! Draws small shaders on a real driver.

use mazurka_gpu::{Error, Filter, Gpu, ProgramId, ProgramSpec, TextureId, Wrap};

const ORANGE: [u8; 4] = [255, 51, 0, 255];

fn spec<'a>(sources: &'a [&'a str]) -> ProgramSpec<'a> {
    let calls_main_image = sources.iter().any(|source| source.contains("mainImage"));
    ProgramSpec { sources, calls_main_image, ..ProgramSpec::default() }
}

fn pixel(spec: &ProgramSpec, uniforms: &[(&str, &[f64])], jitter: [f32; 2]) -> [u8; 4] {
    let mut gpu = Gpu::open().unwrap();
    let program = gpu.compile(spec).unwrap_or_else(|error| panic!("{:?}: {error}", spec.sources));
    let target = gpu.target(1, 1, false).unwrap();
    gpu.draw(program, uniforms, &[], jitter, target).unwrap();
    read(&mut gpu, target)
}

fn read(gpu: &mut Gpu, target: TextureId) -> [u8; 4] {
    let mut rgba = [0; 4];
    gpu.read(target, &mut rgba).unwrap();
    rgba
}

fn colour(gpu: &mut Gpu, expression: &str) -> ProgramId {
    let source = format!(
        "uniform sampler2D a, b; uniform float k; void main() {{ gl_FragColor = {expression}; }}"
    );
    gpu.compile(&spec(&[&source])).unwrap()
}

#[test]
#[ignore = "needs Mesa"]
fn every_dialect_draws() {
    let dialects: [&[&str]; 10] = [
        &["void main() { gl_FragColor = vec4(1, 1 / 5., 0, 1) * 1; }"],
        &["#version 100\nprecision mediump float; void main() { gl_FragColor = vec4(1, .2, dFdx(1.), 1); }"],
        &["#version 300 es\nprecision lowp float; out vec4 c; void main() { c = vec4(1, .2, 0, 1); }"],
        &["\u{feff}#version 330\r\nout vec4 c;\r\nvoid main() { c = vec4(1, .2, 0, 1); }\r\n"],
        &["#extension GL_OES_standard_derivatives : require\nprecision mediump float;
           void main() { gl_FragColor = vec4(1, .2, fwidth(1.), 1); }"],
        &["const uint ONE = 1u; // no newline", "void mainImage(out vec4 c, vec2 p) { c = vec4(ONE, .2, 0, 1); }"],
        &["float round(float x) { return .2; } mat2 inverse(mat2 m) { return m; }
           void mainImage(out vec4 c, vec2 p) { c = vec4(1, round(7.), inverse(mat2(1))[0][1], 1); }"],
        &["#version 120\nvoid mainImage(out vec4 c, vec2 p) { c = vec4(HW_PERFORMANCE, .2, 0, 1); }"],
        &["#define mainImage(c, p) c += vec4(1, .2, 0, 1)"],
        &["float sample = .2, flat = 1.; void main() { gl_FragColor = vec4(flat, sample, 0, 1); }"],
    ];
    for sources in dialects {
        assert_eq!(pixel(&spec(sources), &[], [0.0; 2]), ORANGE, "{sources:?}");
    }
}

#[test]
#[ignore = "needs Mesa"]
fn mediump_has_32_bits() {
    let source = "#version 100\nprecision mediump float; uniform float big;
        void main() { gl_FragColor = vec4(1, fract(big), 0, 1); }";
    assert_eq!(pixel(&spec(&[source]), &[("big", &[5000.2])], [0.0; 2]), ORANGE);
}

#[test]
#[ignore = "needs Mesa"]
fn inputs_reach_global_initialisers_unclamped() {
    let sources = &[
        "varying float t; float u = t / 10; void main() { gl_FragColor = vec4(1, u, gl_Color.xy / 8); }",
    ];
    let spec = ProgramSpec { inputs: &[("t", 1), ("gl_Color", 4)], ..spec(sources) };
    assert_eq!(pixel(&spec, &[("t", &[2.0]), ("gl_Color", &[0.0, 8.0])], [0.0; 2]), ORANGE);
}

#[test]
#[ignore = "needs Mesa"]
fn uniforms_are_set_by_their_types() {
    let sources = &[
        "void mainImage(out vec4 c, vec2 p) { c = vec4(on.y, m[1][2], i[1].x + 3, u == 4000000001u); }",
    ];
    let declarations = "uniform bvec2 on; uniform mat2x3 m; uniform ivec2 i[2]; uniform uint u;";
    let uniforms: [(&str, &[f64]); 5] = [
        ("on", &[0.0, 0.5]),
        ("m", &[0.0, 0.0, 0.0, 0.0, 0.0, 0.2]),
        ("i", &[9.0, 9.0, -3.0]),
        ("u", &[4_000_000_001.0, 7.0]),
        ("absent", &[1.0]),
    ];
    assert_eq!(pixel(&ProgramSpec { declarations, ..spec(sources) }, &uniforms, [0.0; 2]), ORANGE);
}

#[test]
#[ignore = "needs Mesa"]
fn jitter_moves_both_forms_of_the_coordinate() {
    let sources = &["void mainImage(out vec4 c, vec2 p) { c = vec4(p, gl_FragCoord.xy); }"];
    assert_eq!(pixel(&spec(sources), &[], [0.1, -0.3]), [153, 51, 153, 51]);
}

#[test]
#[ignore = "needs Mesa"]
fn a_discarded_pixel_is_zero_whatever_was_there() {
    let mut gpu = Gpu::open().unwrap();
    let program = gpu.compile(&spec(&["void main() { discard; }"])).unwrap();
    let target = gpu.picture(1, 1, &ORANGE).unwrap();
    gpu.draw(program, &[], &[], [0.0; 2], target).unwrap();
    assert_eq!(read(&mut gpu, target), [0; 4]);
}

#[test]
#[ignore = "needs Mesa"]
fn one_picture_is_sampled_in_two_ways_at_once() {
    let mut gpu = Gpu::open().unwrap();
    let program =
        colour(&mut gpu, "vec4(texture2D(a, vec2(0, 1.25)).rg, texture2D(b, vec2(0, 1.25)).rg)");
    let picture = gpu.picture(1, 2, &[10, 20, 0, 0, 30, 40, 0, 0]).unwrap();
    let target = gpu.target(1, 1, false).unwrap();
    let samplers = [
        ("a", picture, Filter::Nearest, Wrap::Repeat),
        ("b", picture, Filter::Linear, Wrap::Clamp),
    ];
    gpu.draw(program, &[], &samplers, [0.0; 2], target).unwrap();
    assert_eq!(read(&mut gpu, target), [10, 20, 30, 40]);
}

#[test]
#[ignore = "needs Mesa"]
fn mipmaps_of_a_float_target_follow_each_draw() {
    let mut gpu = Gpu::open().unwrap();
    let fill = colour(&mut gpu, "vec4(gl_FragCoord.x * k)");
    let average = colour(&mut gpu, "textureLod(a, vec2(0), 1.) / 255.");
    let (buffer, target) = (gpu.target(2, 2, true).unwrap(), gpu.target(1, 1, false).unwrap());
    for k in [40, 200] {
        gpu.draw(fill, &[("k", &[f64::from(k)])], &[], [0.0; 2], buffer).unwrap();
        gpu.draw(average, &[], &[("a", buffer, Filter::Mipmap, Wrap::Clamp)], [0.0; 2], target)
            .unwrap();
        assert_eq!(read(&mut gpu, target), [k; 4]);
    }
}

#[test]
#[ignore = "needs Mesa"]
fn two_devices_share_a_thread() {
    let (mut first, mut second) = (Gpu::open().unwrap(), Gpu::open().unwrap());
    let orange = first.picture(1, 1, &ORANGE).unwrap();
    let grey = second.picture(1, 1, &[9; 4]).unwrap();
    assert_eq!(read(&mut second, grey), [9; 4]);
    drop(second);
    assert_eq!(read(&mut first, orange), ORANGE);
}

#[test]
#[ignore = "needs Mesa"]
fn the_log_counts_lines_as_the_source_does() {
    for version in ["", "#version 100", "#version 120", "#version 300 es", "#version 330"] {
        let source = format!("{version}\nvoid main() {{\nmissing; }}");
        let log = Gpu::open().unwrap().compile(&spec(&["\n\n", &source])).unwrap_err().to_string();
        assert!(log.contains(":3(") && log.contains("missing"), "{version}: {log}");
    }
}

#[test]
#[ignore = "needs Mesa"]
fn misuse_is_an_error() {
    let mut gpu = Gpu::open().unwrap();
    assert!(matches!(gpu.target(0, 1, false), Err(Error::Size { .. })));
    assert!(matches!(gpu.target(1, u32::MAX, false), Err(Error::Size { .. })));
    assert_eq!(gpu.picture(2, 1, &ORANGE), Err(Error::PixelCount { expected: 8, found: 4 }));
    assert!(matches!(
        gpu.compile(&ProgramSpec { inputs: &[("t", 5)], ..spec(&[]) }),
        Err(Error::InputSize { .. })
    ));
    let (floats, bytes) = (gpu.target(1, 1, true).unwrap(), gpu.target(2, 1, false).unwrap());
    assert_eq!(gpu.read(floats, &mut [0; 4]), Err(Error::FloatRead));
    assert_eq!(gpu.read(bytes, &mut [0; 4]), Err(Error::PixelCount { expected: 8, found: 4 }));
    let program = colour(&mut gpu, "texture2D(a, vec2(0))");
    let itself = [("a", floats, Filter::Linear, Wrap::Clamp)];
    assert_eq!(gpu.draw(program, &[], &itself, [0.0; 2], floats), Err(Error::Feedback("a".into())));
}

#[test]
#[ignore = "needs Mesa"]
fn an_id_is_refused_by_a_gpu_that_has_as_many_of_its_own() {
    let [(mut gpu, program, target), (_other, foreign_program, foreign_target)] =
        [(); 2].map(|()| {
            let mut gpu = Gpu::open().unwrap();
            let (program, target) = (colour(&mut gpu, "vec4(1)"), gpu.target(1, 1, false).unwrap());
            (gpu, program, target)
        });
    assert_eq!(gpu.draw(foreign_program, &[], &[], [0.0; 2], target), Err(Error::ForeignId));
    assert_eq!(gpu.draw(program, &[], &[], [0.0; 2], foreign_target), Err(Error::ForeignId));
    gpu.draw(program, &[], &[], [0.0; 2], target).unwrap();
    assert_eq!(read(&mut gpu, target), [255; 4]);
}
