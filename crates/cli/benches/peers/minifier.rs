//! `minify` beside Shader Minifier, on the real shaders of that program's tests.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use mazurka_pack::Gauge;

use crate::measure::{MAZURKA, bytes, heading, run as command};

/// The peer is given whichever of these packs each input smallest.
const PEER_FLAGS: [&str; 3] = ["", "--aggressive-inlining", "--move-declarations"];

/// The folders whose shaders belong to one intro.
const INTROS: [&str; 2] = ["mouton", "vestige"];

const SHADERTOY: &str = "#version 300 es\nprecision highp float; uniform vec4 iMouse;
    uniform vec3 iResolution, iChannelResolution[4]; uniform float iTime; uniform int iFrame;
    uniform sampler2D iChannel0, iChannel1;\n";

/// A stage, and the lines that a host puts before the shader.
type Host = (&'static str, &'static [&'static str]);

const HOSTS: [Host; 6] = [
    ("frag", &[]),
    ("frag", &[SHADERTOY, "uniform sampler2D iChannel2, iChannel3;\n"]),
    ("frag", &[SHADERTOY, "uniform samplerCube iChannel2, iChannel3;\n"]),
    ("frag", &["#version 330 compatibility\n"]),
    ("comp", &[]),
    ("vert", &[]),
];

fn is_valid(folder: &Path, text: &[u8], (stage, before): Host) -> bool {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    fs::write(folder.join("judged"), [before.concat().as_bytes(), text].concat()).unwrap();
    let mut glslang = Command::new("glslangValidator");
    glslang
        .current_dir(folder)
        .args(["-d", "-S", stage, "judged"])
        .output()
        .unwrap()
        .status
        .success()
}

/// The bytes of a text under the 4k packer's model, and under LZMA.
fn packed(folder: &Path, text: &[u8]) -> [f64; 2] {
    fs::write(folder.join("text"), text).unwrap();
    command(folder, "xz", "-f --format=raw --lzma1=preset=9e,lc=0,pb=0 --suffix=.raw text");
    [Gauge::Large.size(text), bytes(folder, "text.raw") as f64]
}

struct Outcome {
    is_valid: bool,
    ours: [f64; 2],
    theirs: [f64; 2],
}

/// Minifies some shaders together. There is no outcome if glslang refuses an original.
fn compare(peer: &str, paths: &[PathBuf]) -> Option<Outcome> {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, mut shaders) = (scratch.path(), Vec::new());
    for path in paths {
        let (name, text) = (path.file_name()?.to_str()?, fs::read(path).unwrap());
        fs::write(folder.join(name), &text).unwrap();
        shaders.push((name, HOSTS.into_iter().find(|&host| is_valid(folder, &text, host))?));
    }
    let names = shaders.iter().map(|shader| shader.0).collect::<Vec<_>>().join(" ");
    fs::create_dir(folder.join("ours")).unwrap();
    command(folder, MAZURKA, &format!("minify {names} --together --rename-externals -o ours"));
    let texts: Vec<_> =
        shaders.iter().map(|it| fs::read(folder.join("ours").join(it.0)).unwrap()).collect();
    let theirs = PEER_FLAGS.map(|flags| {
        command(folder, peer, &format!("--format text {flags} -o theirs {names}"));
        packed(folder, &fs::read(folder.join("theirs")).unwrap())
    });
    let outcome = Outcome {
        is_valid: texts.iter().zip(&shaders).all(|(text, shader)| is_valid(folder, text, shader.1)),
        ours: packed(folder, &texts.join(&b'\n')),
        theirs: [0, 1].map(|at| theirs.iter().map(|sizes| sizes[at]).fold(f64::MAX, f64::min)),
    };
    eprintln!(
        "{names}: {:.0?} against {:.0?}, valid: {}",
        outcome.ours, outcome.theirs, outcome.is_valid
    );
    Some(outcome)
}

fn shaders_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| {
        path.extension().is_some_and(|end| ["frag", "vert", "glsl"].iter().any(|it| end == *it))
    });
    paths.sort();
    paths
}

fn row(title: &str, outcomes: &[Outcome]) {
    let valid = outcomes.iter().filter(|it| it.is_valid).count();
    print!("| {title} | {valid} of {} |", outcomes.len());
    for at in 0..2 {
        let (ours, theirs) = outcomes
            .iter()
            .fold((0.0, 0.0), |sum, it| (sum.0 + it.ours[at], sum.1 + it.theirs[at]));
        let changes = outcomes.iter().map(|it| 100.0 * (it.ours[at] / it.theirs[at] - 1.0));
        let (smaller, worst) =
            (changes.clone().filter(|&it| it < 0.0).count(), changes.fold(f64::MIN, f64::max));
        print!(
            " {ours:.0} against {theirs:.0} ({:+.1}%) | {smaller} | {worst:+.1}% |",
            100.0 * (ours / theirs - 1.0)
        );
    }
    println!();
}

pub fn run() {
    let named = |name| std::env::var(name).unwrap_or_else(|_| panic!("{name} must be set"));
    let (peer, real) = (named("MAZURKA_MINIFIER"), PathBuf::from(named("MAZURKA_MINIFIER_TESTS")));
    let intros = INTROS.map(|name| shaders_in(&real.join(name)));
    let all = [shaders_in(&real), intros.concat()].concat();
    let alone: Vec<_> = all.chunks(1).filter_map(|path| compare(&peer, path)).collect();
    heading(
        &format!(
            "The {} of Shader Minifier's {} real GLSL shaders that are valid, in packed bytes",
            alone.len(),
            all.len()
        ),
        "Input | Still valid | 4k model: ours against the peer's | Smaller | Worst | LZMA | Smaller | Worst",
    );
    row("Each alone", &alone);
    for (name, paths) in INTROS.iter().zip(&intros) {
        row(&format!("The {} of {name}, together", paths.len()), &[compare(&peer, paths).unwrap()]);
    }
}
