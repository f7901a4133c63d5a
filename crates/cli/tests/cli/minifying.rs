//! `mazurka minify`

use crate::desk::Desk;

#[test]
fn the_walk_shrinks_and_draws_the_same() {
    let desk = Desk::new();
    desk.ok("convert 6x6 --seed 1 -o walk.frag");
    let draw = |name: &str| {
        desk.ok(&format!("render {name} --time 6 --size 48x27 --device cpu -o still.png"));
        image::open(desk.path("still.png")).unwrap().to_rgb8()
    };
    let before = draw("walk.frag");
    for dialect in ["same", "desktop", "es300"] {
        desk.ok(&format!("minify walk.frag --effort 1 --dialect {dialect} -o small.frag"));
        assert!(desk.read("small.frag").len() * 5 < desk.read("walk.frag").len() * 3);
        let after = draw("small.frag");
        assert!(before.iter().zip(after.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{dialect}");
    }
}

#[test]
fn standard_output_holds_only_the_shader() {
    let desk = Desk::new();
    desk.write(
        "a.frag",
        "uniform vec4 tint;\n#if WARM\nvoid main() { gl_FragColor = tint; }\n#endif",
    );
    let ran = desk.ok("minify a.frag -D WARM --rename-externals --effort 1");
    let name = ran.err.trim_end().rsplit_once("tint is now ").unwrap().1;
    assert_eq!(ran.out, format!("uniform vec4 {name};void main(){{gl_FragColor={name};}}"));
}

#[test]
fn a_faulty_shader_leaves_no_file() {
    let desk = Desk::new();
    desk.write("bad.frag", "void main() {\n  oops;\n}");
    desk.refuses("minify bad.frag -o small.frag", "bad.frag:2:3");
    assert_eq!(desk.files(), ["bad.frag"]);
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn chromium_draws_shaders_at_its_limits_as_well_once_minified() {
    let desk = Desk::new();
    let steps = |count: usize| -> String {
        (0..count).map(|n| format!("sum += step({n}., p.x * 999.);")).collect()
    };
    let links: String = (0..150).map(|n| format!("float v{} = abs(v{n});", n + 1)).collect();
    // Each makes `right` 0 in the left pixel and 1 in the right one.
    let bodies = [
        "float far = 3.402823466e38 * step(0., p.x); right = isinf(far) ? .5 : floor(p.x);".into(),
        format!("float sum = 0.; if (p.x > 1.) {{ {} }} right = sum / 400.;", steps(400)),
        format!(
            "float sum = 0.; {} if (p.x > 1.) {{ {} }} right = sum / 200.;",
            "if (p.x > 9.) sum++; else ".repeat(50),
            steps(200)
        ),
        format!("float v0 = floor(p.x); {links} right = v150{};", " * sign(p.x)".repeat(150)),
    ];
    let mut names = String::new();
    for (number, body) in bodies.iter().enumerate() {
        let whole = format!(
            "#version 300 es\nprecision highp float; out vec4 colour; void main() {{
            vec2 p = gl_FragCoord.xy; float right; {body} colour = vec4(0, right, 1. - right, 1); }}"
        );
        desk.write(&format!("{number}.frag"), whole);
        names += &format!("{number}.frag ");
        for dialect in ["same", "es300"] {
            let name = format!("{number}-{dialect}.frag");
            desk.ok(&format!("minify {number}.frag --effort 1 --dialect {dialect} -o {name}"));
            names += &format!("{name} ");
        }
    }
    let drawn = desk.node("minified.js", &names);
    assert_eq!(drawn, "0 0 255 255 0 255 0 255\n".repeat(3 * bodies.len()));
}
