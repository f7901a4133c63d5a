//! Passes the shaders that the other tests make through glslangValidator.

use std::{fs, io::Write, process::Command};

use mazurka_minify::{Dialect, Options, minify};

use crate::rig::{DIALECTS, sources};

/// While this names a file, results are judged, and each adds a byte to the file.
const TALLY: &str = "MAZURKA_GLSLANG_TALLY";

const SHADERTOY: &str = "#version 300 es\nprecision highp float; uniform vec3 iResolution;
    uniform vec4 iMouse; uniform float iTime; uniform int iFrame; uniform sampler2D iChannel0;\n";
const SHADERTOY_MAIN: &str =
    "\nout vec4 result; void main() { mainImage(result, gl_FragCoord.xy); }";

/// With no `#version`, glslang reads GLSL ES 1.00, or 1.10 for the desktop.
pub fn validate(text: &str, dialect: Dialect) -> Result<(), String> {
    let is_hosted = text.contains("mainImage");
    let [before, after] = if is_hosted { [SHADERTOY, SHADERTOY_MAIN] } else { [""; 2] };
    let file = tempfile::Builder::new().suffix(".frag").tempfile().unwrap();
    fs::write(&file, [before, text, after].concat()).unwrap();
    let flags = (dialect == Dialect::Desktop).then_some("-d");
    let ran = Command::new("glslangValidator").args(flags).arg(file.path()).output().unwrap();
    if ran.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&ran.stdout).into()) }
}

/// Links the stages of one program, whose names give their extensions, and returns glslang's report on it.
pub fn link(shaders: &[(&str, &str)], flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut glslang = Command::new("glslangValidator");
    for (name, text) in shaders {
        fs::write(folder.path().join(name), text).unwrap();
        glslang.arg(name);
    }
    let ran = glslang.current_dir(&folder).args(["-l", "-q"]).args(flags).output().unwrap();
    let report = String::from_utf8_lossy(&ran.stdout).into_owned();
    assert!(ran.status.success(), "{report}\n{shaders:#?}");
    report
}

/// If glslang is judging, checks `small`, and what `text` gives in the dialects that were not asked for.
pub fn judge(text: &str, options: &Options, small: &str) {
    let Some(tally) = std::env::var_os(TALLY) else { return };
    let check = |small: &str, dialect| {
        // A shader that keeps its dialect must be valid only where it was before.
        let mut hosts = [Dialect::Es300, Dialect::Desktop].into_iter();
        let host = match dialect {
            Dialect::Same => hosts.find(|&host| validate(text, host).is_ok()),
            whole => Some(whole),
        };
        let Some(host) = host else { return };
        validate(small, host).unwrap_or_else(|why| panic!("{dialect}: {why}\n{small}"));
        fs::File::options().append(true).open(&tally).unwrap().write_all(b".").unwrap();
    };
    check(small, options.dialect);
    for dialect in DIALECTS.into_iter().filter(|&dialect| dialect != options.dialect) {
        let mut options = options.clone();
        options.dialect = dialect;
        let no_search = [mazurka_minify::Stage { cost: &|_| 0.0, trials: 0 }];
        if let Ok(minified) = minify(&sources(text), &options, &no_search, &|_| {}) {
            check(&minified.text, dialect);
        }
    }
}

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_takes_what_the_other_tests_make_in_every_dialect() {
    let tally = tempfile::NamedTempFile::new().unwrap();
    let mut tests = Command::new(std::env::current_exe().unwrap());
    // The corpus has its own test, in every dialect.
    let ran = tests.args(["--skip", "corpus::"]).env(TALLY, tally.path()).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
    let judged = fs::read(&tally).unwrap().len();
    assert!(judged > 200, "{judged}");
}

/// A use of each thing that some version of GLSL lacks, given `p`, `k` and `m`.
const FEATURES: [&str; 38] = [
    "sinh(p.x)",
    "trunc(p.x)",
    "roundEven(p.x)",
    "modf(p.x, p.y)",
    "isnan(p.x)",
    "abs(k.x)",
    "clamp(k.x, 0, 3)",
    "k.x % 3",
    "~k.x",
    "uint(k.x)",
    "mix(p.x, p.y, k.x > 0)",
    "mix(k.x, k.y, k.x > 0)",
    "fma(p.x, p.y, p.x)",
    "floatBitsToInt(p.x)",
    "uintBitsToFloat(uint(k.x))",
    "packUnorm2x16(p)",
    "packSnorm2x16(p)",
    "unpackHalf2x16(uint(k.x)), p",
    "matrixCompMult(m, m)",
    "outerProduct(p, p)",
    "transpose(m)",
    "determinant(m)",
    "inverse(m)",
    "mat3(m)[k.x], 1",
    "mat2x3(p.x)[k.x], 1",
    "float[](p.x, p.y)[k.x]",
    "texture(iChannel0, p, 1.)",
    "textureProj(iChannel0, p.xyx)",
    "textureLod(iChannel0, p, 1.)",
    "textureOffset(iChannel0, p, ivec2(1))",
    "textureGrad(iChannel0, p, p, p)",
    "texelFetch(iChannel0, k, 0)",
    "textureSize(iChannel0, 0), p",
    "fwidth(p.x)",
    "gl_FrontFacing",
    "gl_FragDepth = p.x",
    "iFrame",
    "iChannelResolution[k.x], 1",
];

#[test]
#[ignore = "needs glslangValidator"]
fn each_feature_gets_a_version_that_has_it_with_or_without_the_old_inputs() {
    for feature in FEATURES {
        for (factor, dialect) in [
            ("1.", Dialect::Es300),
            ("1.", Dialect::Desktop),
            ("gl_Color", Dialect::Desktop),
            ("gl_TexCoord[0]", Dialect::Desktop),
        ] {
            let text = format!(
                "void mainImage(out vec4 c, vec2 p) {{
                ivec2 k = ivec2(p); mat2 m = mat2(p, p.yx); c = vec4({feature}) * {factor}; }}"
            );
            match crate::rig::try_minify(&text, &crate::rig::options(dialect)) {
                Ok(small) => validate(&small.text, dialect)
                    .unwrap_or_else(|why| panic!("{why}\n{}", small.text)),
                Err(error) => assert!(error.message().contains("`mix` of integers"), "{error}"),
            }
        }
    }
}
