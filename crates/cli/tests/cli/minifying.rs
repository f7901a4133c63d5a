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
