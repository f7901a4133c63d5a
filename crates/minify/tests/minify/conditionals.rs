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
    assert!(small.notes.is_empty() && small.text.contains("\n#ifdef BRIGHT\n"), "{small:?}");
    assert!(!small.text.contains("level") && !small.text.contains("#define"), "{small:?}");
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
        try_minify(&SHADER.replace("= 1.0", "= BRIGHT"), &options)
            .unwrap()
            .text
            .starts_with("#version 300 es\n#define OTHER 2\n")
    );
}

#[test]
fn only_macros_from_outside_count() {
    let is_kept = |lines: &str| {
        let text = format!("void main() {{ gl_FragColor = vec4(1);\n{lines}\ndiscard;\n#endif\n}}");
        shortest(&text, Dialect::Same).contains("#if")
    };
    assert!(is_kept("#if HW_PERFORMANCE == 0"));
    assert!(is_kept("#define Q OUTSIDE\n#if Q > 1"));
    assert!(!is_kept("#define AA 2\n#undef B\n#if AA > 1 && !defined B"));
}

#[test]
fn code_under_a_switch_is_renamed_and_what_both_sides_share_stands_once() {
    let text = "//#define DEBUG
        float unused() { return 2.0; }
        void mainImage(out vec4 colour, vec2 position) {
            float brightness = position.x / 24.0;
        #ifdef DEBUG
            float half_way = 1.0 / 2.0;
            brightness *= half_way;
        #endif
            colour = vec4(brightness);
        }";
    assert_eq!(
        shortest(text, Dialect::Same),
        "void mainImage(out vec4 a,vec2 e){float t=e.x/24.;\n#ifdef DEBUG\nt*=.5;\n#endif\na=vec4(t);}"
    );
}

#[test]
fn no_variable_takes_the_name_of_a_hosts_macro() {
    let text = "void mainImage(out vec4 colour, vec2 at) { colour = at.xyxy / 24.;
        \n#if defined a || e > 1\ncolour.x = 0.;\n#endif\n}";
    let small = scrambled(text, Dialect::Same, 200);
    let host = "#define a\n#define e 1\n";
    assert_eq!(
        picture(&format!("{host}{small}")),
        picture(&format!("{host}{}", text.replace("at", "place")))
    );
}

#[test]
fn a_setting_that_cannot_compile_gets_a_note() {
    let text =
        "#ifndef RED\n#error choose a colour\n#endif\nvoid main() { gl_FragColor = vec4(1); }";
    let small = try_minify(text, &Options::default()).unwrap();
    assert!(
        small.notes[0].starts_with("test.frag:2:") && small.notes[0].contains("choose a colour")
    );
}

#[test]
fn a_precision_above_the_default_is_kept() {
    let text = "precision mediump float; void main() { highp float far = gl_FragCoord.x; gl_FragColor = vec4(far); }";
    assert!(shortest(text, Dialect::Same).contains("highp float"));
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
