//! Whole shaders, and bindings.

use mazurka_minify::{Dialect, minify};

use crate::rig::*;

#[test]
fn the_desktop_version_is_the_earliest_that_will_do() {
    for (value, start) in [
        ("sin(p.x)", "void"),
        ("float[](p.x, p.y)[int(p.x)]", "#version 120\n"),
        ("int(p.x) & 1", "#version 130\n"),
        ("inverse(mat2(p, p.yx))", "#version 150\n"),
        ("inverse(mat2(gl_Color))", "#version 150 compatibility\n"),
        ("floatBitsToInt(p.x)", "#version 330\n"),
        ("floatBitsToInt(gl_Color.x)", "#version 330 compatibility\n"),
    ] {
        let text = format!("void mainImage(out vec4 c, vec2 p) {{ c = vec4({value}); }}");
        let small = shortest(&text, Dialect::Desktop);
        assert!(small.starts_with(start), "{small}");
    }
}

#[test]
fn what_webgl_lacks_is_refused() {
    for (body, cause) in [
        ("c = vec4(mix(ivec2(p), ivec2(1), bvec2(p)), p);", "`mix` of integers"),
        ("count(p.x); c = p.xyxy;", "an `out` argument of another type"),
    ] {
        let text = format!(
            "void count(out int n) {{ n = 2; }} void mainImage(out vec4 c, vec2 p) {{ {body} }}"
        );
        let error = try_minify(&text, &options(Dialect::Es300)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn only_what_relies_on_zero_is_zeroed() {
    let zeros = |body: &str| {
        let text = format!("void mainImage(out vec4 c, vec2 p) {{ {body} }}");
        scrambled(&text, Dialect::Es300, 0).matches("vec4(0)").count()
    };
    assert_eq!(zeros("c += p.x;"), 1);
    assert_eq!(zeros("vec4 v; v.xy = p; c = v;"), 1);
    assert_eq!(zeros("vec4 v; for (float k = 0.; k < p.x; k++) v = p.xyxy; c = v;"), 1);
    assert_eq!(
        zeros("vec4 v; for (int k = 0; k < 3; k++) { if (p.x > 9.) break; v = p.xyxy; } c = v;"),
        1
    );
    assert_eq!(zeros("if (p.x > 9.) return; c = p.xyxy;"), 1);
    assert_eq!(zeros("vec4 v; v.xy = p; v.zw = p; c = v;"), 0);
    assert_eq!(zeros("for (int k = 0; k < 3; k++) { c = p.xyxy; if (p.x > 9.) break; }"), 0);
}

#[test]
fn an_out_parameter_starts_as_its_argument_and_a_missing_return_gives_zero() {
    let text = "void warm(out vec4 c) { c.r += .5; } float edge(float x) { if (x > 9.) return 1.; }
        void mainImage(out vec4 c, vec2 p) { c.gb = vec2(p.y / 14., edge(p.x)); warm(c); }";
    let small = shortest(text, Dialect::Es300);
    assert_eq!(picture(&small), picture(text));
    assert!(small.contains("inout") && small.contains(":0."), "{small}");
}

#[test]
fn bindings_replace_uniforms_and_fold() {
    let text = "uniform float idle; void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, iTime, 1); }";
    let mut options = options(Dialect::Es300);
    let bind = |pairs: &[(&str, &str)]| pairs.iter().map(|&(a, b)| (a.into(), b.into())).collect();
    options.bindings =
        bind(&[("iResolution", "vec3(1280,720,1)"), ("iTime", "T/8"), ("absent", "?")]);
    let both = [sources("uniform float T;"), sources(text)].concat();
    let small = minify(&both, &options, &[], &|_| {}).unwrap();
    assert!(small.text.contains("(gl_FragCoord.xy/vec2(1280,720),T/8.,1)"), "{}", small.text);
    assert_eq!(small.names, [("T".into(), "T".into())]);

    options.bindings = bind(&[("iTime", "vec2(1)")]);
    let error = try_minify(text, &options).unwrap_err().to_string();
    assert!(error.starts_with("the binding of iTime:1:"), "{error}");
    options.bindings = bind(&[("iTime", "gl_Color.x")]);
    assert!(try_minify(text, &options).unwrap_err().message().contains("gl_Color"));
}

#[test]
fn sound_stays_in_its_own_dialect() {
    let sound = "vec2 mainSound(int index, float time) { return vec2(sin(time)); }";
    let both = format!("{sound} void mainImage(out vec4 c, vec2 p) {{ c = p.xyxy; }}");
    assert!(shortest(&both, Dialect::Same).contains("vec2 mainSound(int "));
    assert!(try_minify(sound, &options(Dialect::Es300)).is_err());
}
