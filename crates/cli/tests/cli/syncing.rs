//! The beat, envelopes and tracks, as a picture reads them.

use crate::{desk::Desk, intros};

const ROCKET: &str = r#"<?xml version="1.0"?>
<sync rows="64"><tracks>
  <track name="sky:tint.r"><key row="8" interpolation="1" value="0.2"/><key row="24" interpolation="0" value="1"/></track>
  <track name="sky:tint.g"><key row="8" interpolation="2" value="0"/><key row="24" interpolation="0" value="1"/></track>
  <track name="sky:tint.b"><key row="8" interpolation="3" value="0"/><key row="24" interpolation="0" value="1"/></track>
</tracks></sync>"#;

const KEYFRAMES: &str = r#"tempo = 60
[tracks]
"sky:tint.r" = [[1, 0.2], [3, 1]]
"sky:tint.g" = [[1, 0, "smooth"], [3, 1]]
"sky:tint.b" = [[1, 0, "Ramp"], [3, 1]]
"#;

fn colour(desk: &Desk, declarations: &str, value: &str, flags: &str) -> [u8; 3] {
    desk.write(
        "a.frag",
        format!("{declarations}\nvoid mainImage(out vec4 c, vec2 p) {{ c.rgb = {value}; }}"),
    );
    desk.ok(&format!("render a.frag --size 2x2 -o a.png {flags}"));
    image::open(desk.path("a.png")).unwrap().to_rgb8()[(0, 0)].0
}

#[test]
fn every_kind_of_file_gives_rocket_s_curves() {
    let desk = Desk::new();
    desk.write("a.rocket", ROCKET);
    desk.write(
        "b.rocket",
        format!("\u{feff}{}", ROCKET.replace('\n', "\r\n").replace("0.2", "0,2")),
    );
    desk.write(
        "c.rocket",
        ROCKET.replace("<tracks>", r#"<tracks beatsPerMin="120" rowsPerBeat="4">"#),
    );
    desk.write("a.toml", KEYFRAMES);
    std::fs::create_dir(desk.path("data")).unwrap();
    for (letter, first, curve) in [('r', 0.2f32, 1), ('g', 0.0, 2), ('b', 0.0, 3)] {
        let key = |row: i32, value: f32| {
            [&row.to_le_bytes()[..], &value.to_le_bytes(), &[curve]].concat()
        };
        let bytes = [2u32.to_le_bytes().into(), key(8, first), key(24, 1.0)].concat();
        desk.write(&format!("data/sync_sky-3Atint.{letter}.track"), bytes);
    }
    let files = [
        "a.rocket --bpm 60",
        "b.rocket --bpm 30 --rows-per-beat 16",
        "c.rocket",
        "a.toml",
        "data --bpm 60",
    ];
    for file in files {
        // A quarter of the way, the curves are at 1/4, 5/32 and 1/16.
        for (time, wanted) in [(0.0, [51, 0, 0]), (1.5, [102, 40, 16]), (9.0, [255; 3])] {
            let flags = format!("--sync {file} --time {time}");
            assert_eq!(
                colour(&desk, "uniform vec3 sky_tint;", "sky_tint", &flags),
                wanted,
                "{flags}"
            );
        }
    }
}

#[test]
fn a_step_holds_until_the_next_key_and_a_flag_wins() {
    let desk = Desk::new();
    desk.write("a.toml", "[tracks]\nscene = [[0, 1, 'step'], [4, 3]]\nspare = []");
    let at = |flags: &str| {
        let flags = format!("--sync a.toml --bpm 120 {flags}");
        colour(&desk, "uniform int other, scene;", "vec3(scene, iTime * 0., 0) / 255.", &flags)[0]
    };
    assert_eq!(
        ["--time 1.99", "--time 2", "--uniform iTime=2", "--uniform scene=7"].map(at),
        [1, 3, 3, 7]
    );
    assert!(
        desk.ok("render a.frag --sync a.toml --bpm 1")
            .err
            .contains("nothing reads the track spare")
    );
}

#[test]
fn a_tune_gives_the_beat_and_each_envelope() {
    let desk = intros::desk();
    let at = |flags: &str| {
        let declarations = "uniform float iBeat, hat;\nuniform float flute = .2;";
        colour(
            &desk,
            declarations,
            "vec3(iBeat / 10., hat, flute)",
            &format!("--tune song.toml {flags}"),
        )
    };
    let ([beat, struck, flute], [_, faded, _]) = (at("--time 1.001"), at("--time 1.4"));
    assert_eq!((beat, flute), (51, 51), "a uniform with a value of its own keeps it");
    assert!(struck > 230 && faded < 20, "{struck} and then {faded}");
    assert_eq!(at("--time 1 --bpm 240")[0], 102);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let desk = Desk::new();
    desk.write(
        "a.frag",
        "uniform float a_b, iBeat; void main() { gl_FragColor = vec4(a_b + iBeat); }",
    );
    for (text, cause) in [
        ("[tracks]\na_b = [[0, 1], [2]]", "keys:2:16"),
        ("[tracks]\na_b = [[3, 1], [2, 1]]", "earlier than"),
        ("[tracks]\na_b = [[0, 1, 'bouncy']]", "step, linear, smooth and ramp"),
        ("[tracks]\na_b = [[0, nan]]", "out of range"),
        ("[tracks]\na_b = [[0, 1]]", "--bpm"),
        ("tempo = 9\n[tracks]\na_b = []\n'a.b' = []", "would both feed"),
        (
            "<sync>\n<track name='a'><key row='x' value='1' interpolation='0'/></track></sync>",
            "keys:2:17",
        ),
        ("<sync><track name='a'>", "ends before"),
        ("<html></html>", "not a GNU Rocket project"),
    ] {
        desk.write("keys", text);
        desk.refuses("render a.frag --sync keys", cause);
    }
    desk.write("sync_a.track", [9, 0, 0, 0, 1]);
    desk.refuses("render a.frag --sync sync_a.track", "9 keys");
    desk.refuses("render a.frag --uniform a_b=0", "iBeat needs a tempo");
}
