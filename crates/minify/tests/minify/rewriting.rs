//! What the rewrites and the search achieve.

use mazurka_minify::{Dialect, Options, Stage, minify};

use crate::{corpus, rig::*};

/// What is left of a `main` that sets the colour, with no search.
fn plain(globals: &str, body: &str) -> String {
    let text = format!("uniform vec4 U; {globals} void main() {{ {body} }}");
    let small = scrambled(&text.replace("OUT", "gl_FragColor"), Dialect::Same, 0);
    small.replace("uniform vec4 U;", "").replace("void main()", "").replace("gl_FragColor", "OUT")
}

#[test]
fn each_rewrite_is_made() {
    for (globals, body, expected) in [
        (
            "float dead(float x) { return x; }",
            "float a = 1., b = a; b++; OUT = U; return; OUT++;",
            "{OUT=U;}",
        ),
        ("vec4 square(vec4 x) { return x * x; }", "vec4 v = square(U); OUT = v;", "{OUT=U*U;}"),
        ("const float K = 2.0 * 3.0;", "OUT = U * K + 1.0 / 3.0;", "{OUT=U*6.+1./3.;}"),
        ("", "OUT = vec4(0.50, 1000.0, 0.00001, 2.0);", "{OUT=vec4(.5,1e3,1e-5,2);}"),
        ("", "OUT = ((U * U) + (U)) - (U - (-U));", "{OUT=U*U+U-(U+U);}"),
        (
            "",
            "OUT = vec4(U.x, U.y, vec2(U[2], 1.0)) * vec4(2.0, 2.0, 2.0, 2.0);",
            "{OUT=vec4(U.xyz,1)*2.;}",
        ),
        ("", "if (U.x > 0.) { OUT = U; } else { OUT = -U; }", "{OUT=U.x>0.?U:-U;}"),
        (
            "",
            "OUT = U; if (U.x > 0.) { OUT = OUT + 1.; OUT = U * OUT; }",
            "{OUT=U;if(U.x>0.)OUT++,OUT*=U;}",
        ),
        ("", "vec4 p = U * U; vec4 q = p + p; OUT = q * q;", "{vec4 a=U*U,e=a+a;OUT=e*e;}"),
    ] {
        assert_eq!(plain(globals, body), expected);
    }
}

#[test]
fn the_search_follows_the_cost_that_it_is_given() {
    let text = "uniform vec4 U; void main() { vec4 p = U * U.x; gl_FragColor = p * p * p + p.y; }";
    let cost = |text: &str| text.matches(|c| !"Qr".contains(c)).count() as f64;
    let stages = [Stage { cost: &cost, trials: 8000 }];
    let small = minify(&sources(text), &Options::default(), &stages, &|_| {}).unwrap().text;
    assert!(small.contains("Q*Q*Q") && small.contains("U.r") || small.contains("r*r*r"), "{small}");
}

#[test]
fn threads_line_ends_and_a_byte_order_mark_change_nothing() {
    let run = |text: &str, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let stages = [Stage { cost: &noisy, trials: 200 }; 2];
        pool.install(|| minify(&sources(text), &Options::default(), &stages, &|_| {})).unwrap()
    };
    let text = corpus::all()[0].replace('\r', "");
    assert_eq!(run(&text, 1), run(&format!("\u{feff}{}", text.replace('\n', "\r\n")), 3));
}

#[test]
fn externals_keep_their_names_and_qualifiers_unless_asked() {
    let text = "#version 300 es\nprecision mediump float; struct Lamp { vec4 glow; };
        uniform Lamp lamp; uniform highp float idle; flat in int index;
        layout(location = 0) out vec4 colour; void main() { colour = lamp.glow * float(index); }";
    let kept = scrambled(text, Dialect::Same, 0);
    assert_eq!(
        kept,
        "#version 300 es\nprecision mediump float;struct Lamp{vec4 glow;};uniform Lamp lamp;\
        uniform highp float idle;flat in int index;layout(location=0)out vec4 colour;\
        void main(){colour=lamp.glow*float(index);}"
    );
    let options = Options::default().rename_externals(true);
    let renamed = try_minify(text, &options).unwrap();
    let (_, new) = renamed.names.iter().find(|(old, _)| old == "index").unwrap();
    assert!(new.len() == 1 && renamed.text.contains(&format!("flat in int {new};")));
}

#[test]
fn a_short_search_of_a_long_text_passes_constants_on_and_joins_stores() {
    let function = |n| {
        format!(
            "float f{n}(float x, float gain, int unused) {{ x *= gain; x += {n}.; x = sin(x); return x * x; }}"
        )
    };
    let calls: String =
        (0..9).map(|n| format!("c.x += f{n}(p.x, .25, 1) * f{n}(p.y, .25, 2) / 4.;")).collect();
    let text = format!(
        "{} void mainImage(out vec4 c, vec2 p) {{ c = vec4(0); {calls} }}",
        (0..9).map(function).collect::<String>()
    );
    let stages = [mazurka_minify::Stage { cost: &|text| text.len() as f64, trials: 20 }];
    let small = mazurka_minify::minify(&sources(&text), &options(Dialect::Same), &stages, &|_| {})
        .unwrap()
        .text;
    assert!(
        small.matches("int ").count() < 9
            && small.matches(",.25").count() < 18
            && small.contains("=sin("),
        "{small}"
    );
    assert!(small.len() * 10 < scrambled(&text, Dialect::Same, 0).len() * 9, "{small}");
    assert_alike(&picture(&text), &picture(&small), &small);
}
