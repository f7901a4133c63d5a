//! Every kind of shader that we write, before GLSL's reference compiler, which is stricter than Mesa.

use std::path::Path;

use mazurka_intro::{Options, Target};
use mazurka_jobs::{Project, load_tune};
use serde_json::Value;

use crate::{desk::Desk, intros, models, shaders::examples, staging};

/// `inverse` needs a version of GLSL whose core has lost `gl_Color`, a native intro's clock.
const INVERSE: &str = "void mainImage(out vec4 colour, vec2 pixel) {
    mat2 shear = mat2(2, sin(iTime), 0, 3);
    colour = vec4(fract(inverse(shear) * pixel / 40.), 0, 1);
}";

const TUNES: [&str; 3] = [
    "song.toml",
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/tunes/ariadne.toml"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/tunes/corridors.toml"),
];

const SHADERTOY: &str = "#version 300 es\nprecision highp float; precision highp int;
uniform vec3 iResolution; uniform float iTime; uniform int iFrame;\n";

fn validate(desk: &Desk, text: &str) {
    let file = if text.contains("gl_Position") { "whole.vert" } else { "whole.frag" };
    desk.write(file, text);
    // With no `#version`, the flag makes it desktop GLSL.
    let verdict = desk.tool("glslangValidator", &format!("-d {file}"));
    assert_eq!(verdict.code, 0, "{}\n{text}", verdict.out);
}

/// The shaders that a script holds between backquotes.
fn quoted_shaders(script: &str) -> Vec<String> {
    let is_shader = |text: &&str| text.starts_with("#version");
    script.split('`').filter(is_shader).map(String::from).collect()
}

fn validate_intro(desk: &Desk, shader: &Path, tune: Option<&str>, target: Target) {
    let scene = Project::new(shader).load(&mut Vec::new()).unwrap();
    let tune = tune.map(|name| load_tune(&desk.path(name)).unwrap());
    let mut options = Options::default();
    (options.target, options.effort) = (target, 1);
    let packed = mazurka_intro::build(&scene, tune.as_ref(), &options, &|_| {}).unwrap().packed;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let parts = packed.sections.iter().filter(|section| section.name != "host");
    let shaders = match target {
        Target::Html => quoted_shaders(&text(&packed.image)),
        _ => parts.map(|section| text(&packed.image[section.range.clone()])).collect(),
    };
    let has_vertex_shader = target == Target::Html;
    assert_eq!(shaders.len(), 1 + usize::from(tune.is_some()) + usize::from(has_vertex_shader));
    // A page fills in the number of each pass.
    shaders.iter().for_each(|shader| validate(desk, &shader.replace("${a}", "1")));
}

#[test]
#[ignore = "needs glslangValidator"]
fn an_intro_s_shaders_are_valid_on_every_target() {
    let desk = intros::desk();
    desk.write("inverse.frag", INVERSE);
    desk.ok("convert 16x16 --seed 1 -o walk.frag");
    for (shader, tune) in ["inverse.frag", "scene.frag", "walk.frag"].into_iter().zip(TUNES) {
        for target in [Target::Windows, Target::Linux, Target::Html] {
            validate_intro(&desk, &desk.path(shader), Some(tune), target);
        }
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn an_intro_s_linked_passes_are_valid() {
    let desk = staging::desk();
    desk.write(
        "feedback/sync.toml",
        "tempo = 90\ntracks = { tint = [[0, 0], [2, 1, 'ramp'], [3, 2]], flute = [] }",
    );
    for shader in ["feedback", "lettered.frag"] {
        for target in [Target::Windows, Target::Html] {
            validate_intro(&desk, &desk.path(shader), Some(TUNES[0]), target);
        }
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn the_examples_are_valid_as_intros() {
    let desk = Desk::new();
    for example in examples(&desk) {
        // Linux has the same dialect as Windows.
        for target in [Target::Windows, Target::Html] {
            validate_intro(&desk, &example, None, target);
        }
    }
}

/// Gives how many shaders the page has.
fn validate_page(desk: &Desk, arguments: &str) -> usize {
    desk.ok(&format!("page {arguments}"));
    let page = String::from_utf8(desk.read("page.html")).unwrap();
    let data = page.split_once("type=\"application/json\">").unwrap().1;
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    let passes = data["scene"]["passes"].as_array().into_iter().flatten();
    let written = passes.chain([&data["tune"]]).filter_map(|pass| pass["code"].as_str());
    let mut shaders = quoted_shaders(&page);
    shaders.extend(written.map(String::from));
    shaders.iter().for_each(|shader| validate(desk, shader));
    shaders.len()
}

#[test]
#[ignore = "needs glslangValidator"]
fn a_page_s_shaders_are_valid() {
    let desk = intros::desk();
    desk.write("inverse.frag", INVERSE);
    desk.write("pyramid.obj", models::PYRAMID);
    for tune in TUNES {
        assert_eq!(validate_page(&desk, &format!("inverse.frag --tune {tune:?}")), 3);
    }
    for example in examples(&desk) {
        assert!(validate_page(&desk, &format!("{example:?}")) >= 2);
    }
    assert_eq!(validate_page(&desk, "5x5"), 2);
    assert_eq!(validate_page(&desk, "pyramid.obj"), 3);
}

#[test]
#[ignore = "needs glslangValidator"]
fn examples_walks_and_tunes_are_valid_on_shadertoy() {
    let desk = intros::desk();
    let validate_call = |file: &Path, call: &str| {
        let text = std::fs::read_to_string(file).unwrap();
        validate(&desk, &format!("{SHADERTOY}{text}\nout vec4 shown; void main() {{ {call}; }}"));
    };
    let draw = "mainImage(shown, gl_FragCoord.xy)";
    for example in examples(&desk).iter().filter(|path| path.is_file()) {
        validate_call(example, draw);
    }
    desk.write("tiles.txt", "#####\n#S..#\n##.G#\n#####\n");
    for maze in
        ["2x1 --seed 1", "40x30 --seed 1 --rooms 3", "20x20 --seed 1 --mask heart", "tiles.txt"]
    {
        desk.ok(&format!("convert {maze} -o walk.frag"));
        validate_call(&desk.path("walk.frag"), draw);
    }
    for tune in TUNES {
        desk.ok(&format!("synth {tune:?} -o tune.glsl"));
        validate_call(&desk.path("tune.glsl"), "shown = mainSound(0, iTime).xyxy");
    }
}
