//! The preprocessor's conditionals are kept right, or resolved on request.

use mazurka_minify::{Dialect, Options};

use crate::rig::*;

const SHADER: &str = "#version 300 es
precision highp float;
#define SHADE (0.50) // not a function
#define LESS(x) x - -0.125
out vec4 colour;
#ifdef BRIGHT
const float level = 1.0;
#else
const float level = SHADE;
#endif
void main() { colour = vec4(LESS(level) * gl_FragCoord.x / 24.0); }";

#[test]
fn an_outside_macro_still_works_afterwards() {
    let small = try_minify(SHADER, &Options::default()).unwrap();
    assert!(
        small.text.contains("\n#define SHADE (.5)\n#define LESS(x)x- -.125\n"),
        "{}",
        small.text
    );
    assert!(small.notes[0].starts_with("test.frag:6:") && small.notes[0].contains("‹resolve›"));
    for prefix in ["", "#define BRIGHT\n"] {
        assert_eq!(
            picture(&format!("{prefix}{}", small.text)),
            picture(&format!("{prefix}{SHADER}"))
        );
    }
}

#[test]
fn a_flag_resolves_it() {
    let resolved = Options::default().resolve(true);
    let defined = Options::default().defines(vec![("BRIGHT".into(), "1".into())]);
    for (options, prefix) in [(resolved, ""), (defined, "#define BRIGHT\n")] {
        let small = try_minify(SHADER, &options).unwrap();
        assert!(small.notes.is_empty() && !small.text.contains("#if"));
        assert_eq!(picture(&small.text), picture(&format!("{prefix}{SHADER}")));
    }
}

#[test]
fn defines_go_after_the_version_when_conditionals_stay() {
    let options = Options::default().defines(vec![("OTHER".into(), "2".into())]);
    assert!(
        try_minify(SHADER, &options)
            .unwrap()
            .text
            .starts_with("#version 300 es\n#define OTHER 2\n")
    );
}

#[test]
fn only_macros_from_outside_count() {
    let is_kept = |lines: &str| {
        let text = format!("{lines}\nvoid main() {{ gl_FragColor = vec4(1); }}");
        !try_minify(&text, &Options::default()).unwrap().notes.is_empty()
    };
    assert!(is_kept("#if HW_PERFORMANCE == 0\nfloat x;\n#endif"));
    assert!(is_kept("#define Q OUTSIDE\n#if Q > 1\nfloat x;\n#endif"));
    assert!(is_kept("#ifndef AA\n#define AA 2\n#endif"));
    assert!(is_kept("precision mediump float; highp float x;"));
    assert!(!is_kept("#define AA 2\n#undef B\n#if AA > 1 && !defined B\nfloat x;\n#endif"));
}

#[test]
fn a_guarded_precision_is_kept_and_the_rest_is_minified() {
    let head = "#ifdef GL_ES\nprecision mediump float;\n#endif\n";
    let text = format!("{head}void main() {{ float one = 1.0; gl_FragColor = vec4(one); }}");
    assert_eq!(
        shortest(&text, Dialect::Same),
        format!("{head}void main(){{gl_FragColor=vec4(1);}}")
    );
}
