//! `#include` of local files.

use crate::{desk::Desk, sites::picture};

const MAIN: &str = "void main() { gl_FragColor = vec4(RED, green(), 0, 1); }";

fn desk() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("lib")).unwrap();
    desk.write(
        "lib/red.glsl",
        "\u{feff}#pragma once\r\n#include \"green.glsl\"\r\nconst float RED = .2;",
    );
    desk.write("lib/green.glsl", "#ifndef GREEN\n#define GREEN\n#include \"../lib/red.glsl\"\nfloat green() { return .4; }\n#endif\n");
    desk
}

#[test]
fn files_are_found_beside_their_includer_and_guards_hold() {
    let desk = desk();
    let top = "#version 330\n/*\n#include \"lib/never.glsl\"\n*/\n#if 0\n#include \"gone.glsl\"\n#include \"lib/red.glsl\"\n#endif
        #include \"lib/red.glsl\" // Twice.\n # include <lib\\red.glsl>\n#include \"lib/green.glsl\"\n";
    desk.write("lib/never.glsl", "never");
    desk.write("a.frag", format!("{top}{MAIN}"));
    desk.ok("minify a.frag --effort 1 --resolve -o small.frag");
    for shader in ["a.frag", "small.frag"] {
        desk.ok(&format!("render {shader} --size 1x1 -o a.png"));
        assert_eq!(picture(&desk, "a.png").get_pixel(0, 0).0, [51, 102, 0]);
    }
    desk.refuses("render a.frag --to avi -o lib/red.glsl", "would be overwritten");
    desk.write(
        "song.glsl",
        "#include \"lib/red.glsl\"\nvec2 mainSound(int at, float time) { return vec2(RED); }",
    );
    desk.ok("synth song.glsl --duration 0.1");
    assert_eq!(desk.read("tune.wav")[44..46], 6553_i16.to_le_bytes());
}

#[test]
fn an_error_names_its_own_file_and_line() {
    let desk = desk();
    let refuses = |text: &str, cause: &str| {
        desk.write("a.frag", format!("{text}\n{MAIN}"));
        desk.refuses("render a.frag", cause);
    };
    desk.write("lib/bad.glsl", "\n#include \"red.glsl\"\n\nfloat x = wrong;");
    refuses("#include \"lib/bad.glsl\"", "bad.glsl:4:11:");
    refuses("\n#include \"lib/red.glsl\"\r\n\r\n  wrong x;", "a.frag:4:3:");
    refuses("\n#include \"gone.glsl\"", "a.frag:2:2: `#include` finds no such file");
    desk.write("loop.glsl", "\n\n#include \"a.frag\"");
    refuses("#include \"loop.glsl\"", "loop.glsl:3:10: a.frag includes itself");
    for number in 0..40 {
        desk.write(&format!("deep{number}"), format!("#include \"deep{}\"\n", number + 1));
        desk.write(
            &format!("wide{number}"),
            format!("#include \"wide{}\"\n", number + 2).repeat(2),
        );
    }
    refuses("#include \"deep0\"", "more than 32 deep");
    refuses("#include \"wide0\"", "more than 4096 files");
}
