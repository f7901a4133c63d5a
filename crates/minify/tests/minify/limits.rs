//! Deep, long and faulty input.

use mazurka_minify::{Options, Stage, minify};

use crate::rig::*;

fn survives(globals: &str, body: &str) {
    let text = format!("{globals} void mainImage(out vec4 c, vec2 p) {{ c = p.xyxy; {body} }}");
    let stages = [Stage { cost: &noisy, trials: 16 }];
    for dialect in [DIALECTS[0], DIALECTS[2]] {
        minify(&sources(&text), &options(dialect), &stages, &|_| {}).unwrap();
    }
}

#[test]
fn deep_nesting_fits_the_stack() {
    survives("", &format!("c = {}c{};", "sin(".repeat(1150), ")".repeat(1150)));
    survives("", &format!("c = c{};", "+p.x".repeat(1150)));
    survives("", &format!("{}c++;", "if (c.x > p.y) c.y--; else ".repeat(1150)));
    survives("", &format!("{}c++;", "for (; c.x < 1.;) ".repeat(1150)));
}

#[test]
fn long_chains_are_not_inlined_into_deep_ones() {
    let link = |n| format!("float v{} = sin(v{n});", n + 1);
    survives(
        "",
        &format!("float v0 = p.x; {} c += v5000;", (0..5000).map(link).collect::<String>()),
    );
    let exits: String = (0..3000).map(|n| format!("if (x < {n}.) return x * {n}.;")).collect();
    survives(&format!("float f(float x) {{ {exits} return 0.; }}"), "c += f(p.x);");
}

#[test]
fn commas_join_no_more_statements_than_webgl_takes() {
    let steps = "c += c.yzwx;".repeat(600);
    let text =
        format!("void mainImage(out vec4 c, vec2 p) {{ c = p.xyxy; if (p.x > 1.) {{ {steps} }} }}");
    for trials in [0, 100] {
        let small = scrambled(&text, DIALECTS[0], trials);
        assert!(small.split(';').all(|statement| statement.matches(',').count() < 240), "{small}");
    }
}

#[test]
fn the_largest_float_is_written_no_larger_than_it_is() {
    let body = "void main() { gl_FragColor = gl_FragCoord / 3.402823466e38; }";
    // The conditional leaves only tokens to shorten.
    for text in [body.into(), format!("#ifdef OUTSIDE\nfloat a = OUTSIDE;\n#endif\n{body}")] {
        assert!(shortest(&text, DIALECTS[0]).contains("/34028234e31;"), "{text}");
    }
}

#[test]
fn thousands_of_live_globals_get_names() {
    let globals: String = (0..4000).map(|n| format!("float g{n} = {n}.;")).collect();
    survives(&globals, &(0..4000).map(|n| format!("c += g{n}++;")).collect::<String>());
}

#[test]
fn a_fault_is_reported_with_its_place() {
    let error = try_minify("void main() {\n  gl_FragColor = oops;\n}", &Options::default());
    assert!(error.unwrap_err().to_string().starts_with("test.frag:2:18:"));
}
