//! What glslangValidator and Mesa make of the results.

use std::process::Command;

use mazurka_minify::Dialect;
use mazurka_shader::Backend;

use crate::{corpus, rig::*};

const SHADERTOY: [&str; 2] = [
    "#version 300 es\nprecision highp float; uniform vec3 iResolution; uniform vec4 iMouse;
    uniform float iTime; uniform int iFrame; uniform sampler2D iChannel0;\n",
    "\nout vec4 result; void main() { mainImage(result, gl_FragCoord.xy); }",
];

/// With no `#version`, glslang reads GLSL ES 1.00, or 1.10 for the desktop.
fn validate(text: &str, dialect: Dialect) -> Result<(), String> {
    let [before, after] = if text.contains("mainImage") { SHADERTOY } else { [""; 2] };
    let file = tempfile::Builder::new().suffix(".frag").tempfile().unwrap();
    std::fs::write(&file, [before, text, after].concat()).unwrap();
    let flags = (dialect == Dialect::Desktop).then_some("-d");
    let ran = Command::new("glslangValidator").args(flags).arg(file.path()).output().unwrap();
    if ran.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&ran.stdout).into()) }
}

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_takes_whole_shaders_and_whatever_it_took_before() {
    let mut taken_before = 0;
    for text in corpus::all() {
        let was_valid = validate(&text, Dialect::Same).is_ok();
        taken_before += usize::from(was_valid);
        for dialect in DIALECTS.into_iter().filter(|&it| was_valid || it != Dialect::Same) {
            for small in [scrambled(&text, dialect, 0), scrambled(&text, dialect, 400)] {
                validate(&small, dialect).unwrap_or_else(|why| panic!("{why}\n{small}"));
            }
        }
    }
    assert!(taken_before > 10);
}

#[test]
#[ignore = "needs Mesa"]
fn mesa_draws_whole_shaders_as_it_drew_the_originals() {
    // Mesa does not zero variables, so it cannot draw an original that relies on that.
    for text in corpus::all() {
        let relies_on_zero = text.contains("read before they are written");
        let before = if relies_on_zero { picture(&text) } else { picture_on(Backend::Gpu, &text) };
        for dialect in [Dialect::Desktop, Dialect::Es300] {
            let small = scrambled(&text, dialect, 200);
            assert_alike(&before, &picture_on(Backend::Gpu, &small), &small);
        }
    }
}

#[test]
#[ignore = "needs the samples and glslangValidator"]
fn milk_is_shorter_than_shader_minifier_makes_it() {
    let samples =
        std::path::PathBuf::from(std::env::var_os("MAZURKA_SAMPLES").expect("MAZURKA_SAMPLES"));
    let read = |name| std::fs::read_to_string(samples.join(name)).unwrap();
    let milk = read("shaders/milk.frag");
    assert!(shortest(&milk, Dialect::Same).len() < read("packing/milk.min.glsl").len());
    for dialect in DIALECTS {
        let small = shortest(&milk, dialect);
        assert_alike(&picture(&milk), &picture(&small), &small);
        assert!(dialect == Dialect::Same || validate(&small, dialect).is_ok(), "{small}");
    }
}
