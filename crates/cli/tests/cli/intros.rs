//! `intro`: its budget and refusals, and each target running beside `render` and `synth`.

use std::{process::Command, time::Instant};

use crate::{
    desk::{Desk, eventually},
    display::Display,
    wine::{self, Wine},
};

/// Its top rows spell the time in tenths of a second, so that `render` can draw the same moment.
pub const SCENE: &str = "uniform vec3 tint = vec3(1, .6, .3);
void mainImage(out vec4 colour, vec2 pixel) {
    float tenths = floor(iTime * 10.);
    vec2 place = pixel / iResolution.xy;
    colour.rgb = tint * (.5 + .5 * sin(place.xyx * vec3(9, 14, 23) + tenths * .1));
    if (place.y > .9) colour.rgb = vec3(mod(tenths, 256.), 77, 200) / 255.;
}
";

const SONG: &str = r#"tempo = 120
instruments.flute = { wave = "saw", pan = 0.5, release = 0.25 }
instruments.hat = { wave = "noise", pan = -0.7, decay = 0.1 }
patterns = { rise = "C4 E4 G4 C5", tick = "x x x x" }
order = { flute = "rise rise+2 rise+4", hat = "tick*3" }
"#;

pub const SIZE: &str = "320x180";

pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("scene.frag", SCENE);
    desk.write("song.toml", SONG);
    desk
}

fn make(desk: &Desk, flags: &str) -> String {
    desk.ok(&format!("intro scene.frag --size {SIZE} --effort 1 {flags}")).out
}

pub fn part(budget: &str, name: &str) -> usize {
    let line = budget.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn the_budget_adds_up_and_the_name_picks_the_target() {
    let desk = desk();
    for (file, start) in [("a.EXE", &b"MZ"[..]), ("a", b"\x7fELF"), ("a.html", b"<")] {
        let budget = make(&desk, &format!("--tune song.toml -o {file}"));
        let parts = ["header", "host", "shader", "music"].map(|name| part(&budget, name));
        assert!(parts.iter().all(|&bytes| bytes > 50), "{budget}");
        assert_eq!(parts.iter().sum::<usize>(), desk.read(file).len());
        assert!(desk.read(file).starts_with(start));
    }
}

#[test]
#[cfg(unix)]
fn a_tune_may_come_through_a_pipe() {
    let desk = desk();
    make(&desk, "--tune song.toml --mode fast -o wanted.html");
    for name in ["/dev/stdin", "-"] {
        let flags = format!("--size {SIZE} --effort 1 --tune {name} --mode fast -o piped.html");
        let line = format!("cat song.toml | {} intro scene.frag {flags}", crate::desk::MAZURKA);
        let ran = desk.tool("sh", &format!("-c {line:?}"));
        assert_eq!(ran.code, 0, "{}", ran.err);
        assert_eq!(desk.read("piped.html"), desk.read("wanted.html"));
    }
}

#[test]
fn a_limit_fails_with_the_excess_and_keeps_the_old_file() {
    let desk = desk();
    let size = part(&make(&desk, "-o a.html"), "output");
    let before = desk.read("a.html");
    make(&desk, &format!("--limit {size} --threads 1 -o a.html"));
    assert_eq!(desk.read("a.html"), before);
    desk.write("a.html", "old");
    let ran = desk.run(&format!("intro scene.frag --size {SIZE} --effort 1 --limit 300 -o a.html"));
    assert_eq!((ran.code, desk.read("a.html")), (1, b"old".into()));
    assert!(
        ran.err.contains(&format!("{} bytes over the limit of 300", size - 300)),
        "{}",
        ran.err
    );
}

#[test]
fn what_cannot_be_an_intro_is_refused_with_its_cause() {
    let desk = desk();
    desk.write("bad.frag", "void main() {\n  oops;\n}");
    desk.write("t.frag", "uniform float t; void main() { gl_FragColor = vec4(t); }");
    desk.write("shut.txt", "#####\n#S#G#\n#####\n");
    let files = desk.files();
    desk.refuses("intro bad.frag", "bad.frag:2:3");
    desk.refuses("intro t.frag", "--clock");
    desk.refuses("intro scene.frag --seed 1", "are for a maze");
    desk.refuses("intro scene.frag -o scene.frag", "would be overwritten");
    desk.refuses("intro scene.frag --target linux --dll-path .", "only for Windows");
    desk.refuses("intro scene.frag --target html --bare", "only for Windows");
    desk.refuses("intro scene.frag --size 16x16 --tune song.toml", "raise --size");
    desk.refuses("intro 5x5 --grid hex", "square");
    assert_eq!(desk.run("intro shut.txt").code, 1);
    assert_eq!(desk.files(), files);
}

/// The moment that frame.png shows, if it is a frame of the scene.
fn moment(desk: &Desk) -> Option<f64> {
    let [tenths, marks @ ..] = image::open(desk.path("frame.png")).unwrap().to_rgb8()[(9, 2)].0;
    (marks == [77, 200]).then_some((f64::from(tenths) + 0.5) / 10.0)
}

pub fn assert_frame_is_rendered(desk: &Desk, shader: &str, time: f64, least_share: f64) {
    desk.ok(&format!("render {shader} --size {SIZE} --time {time} --device cpu -o still.png"));
    let [shown, rendered] =
        ["frame.png", "still.png"].map(|file| image::open(desk.path(file)).unwrap().to_rgb8());
    assert_eq!(shown.dimensions(), rendered.dimensions());
    let close = shown.iter().zip(rendered.iter()).filter(|(a, b)| a.abs_diff(**b) <= 1).count();
    assert!(close as f64 >= least_share * shown.len() as f64, "{close} of {}", shown.len());
}

/// A device may add silence before the sound, and drop its last moments.
pub fn assert_sound_is_synthesised(desk: &Desk) {
    desk.ok("synth song.toml -o song.wav");
    let from_first_note = |bytes: &[u8]| -> Vec<i32> {
        let pairs = bytes.as_chunks().0.iter().map(|&pair| i32::from(i16::from_le_bytes(pair)));
        pairs.skip_while(|sample| sample.abs() < 1000).collect()
    };
    let played = from_first_note(&desk.read("sound.raw"));
    let wanted = from_first_note(&desk.read("song.wav")[44..]);
    assert!(played.len() * 2 > wanted.len(), "{} of {} samples", played.len(), wanted.len());
    let worst = played.iter().zip(&wanted).map(|(a, b)| (a - b).abs()).max().unwrap();
    assert!(worst < 64, "a sample is off by {worst}");
}

/// Runs a native intro with music to its end, and a silent one to Escape.
fn runs_on_a_display(desk: &Desk, flags: &str, command: impl Fn() -> Command) {
    let display = Display::new(SIZE);
    let next_frame = |after: f64| {
        eventually("a frame", || {
            display.capture(desk, "frame.png");
            moment(desk).is_some_and(|moment| moment > after)
        });
        (moment(desk).unwrap(), Instant::now())
    };
    make(desk, &format!("{flags} --tune song.toml"));
    let mut intro = display.start(&mut command());
    let (time, seen) = next_frame(0.0);
    assert_eq!(intro.exit_code(), Some(0));
    assert!(time + seen.elapsed().as_secs_f64() > 4.0, "it ended early");
    assert_frame_is_rendered(desk, "scene.frag", time, 1.0);
    assert_sound_is_synthesised(desk);

    make(desk, &format!("{flags} --window"));
    let mut intro = display.start(&mut command());
    let (time, _) = next_frame(0.0);
    display.press(desk, "space");
    let (time, _) = next_frame(time + 1.0);
    assert_frame_is_rendered(desk, "scene.frag", time, 1.0);
    display.press(desk, "Escape");
    assert_eq!(intro.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Wine, Xvfb, xdotool, Mesa and ffmpeg"]
fn a_windows_intro_shows_the_picture_and_plays_the_tune() {
    let desk = desk();
    for imports in [String::new(), format!("--dll-path {}", wine::DLLS)] {
        let wine = Wine::fresh(&desk);
        runs_on_a_display(&desk, &format!("{imports} -o intro.exe"), || {
            wine.recorded(&desk, "intro.exe")
        });
    }
}

#[test]
#[ignore = "needs SDL2, Xvfb, xdotool, Mesa and ffmpeg"]
fn a_linux_intro_shows_the_picture_and_plays_the_tune() {
    let desk = desk();
    let command = || {
        let mut command = desk.command(&desk.path("intro").to_string_lossy(), "");
        command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "sound.raw");
        command
    };
    runs_on_a_display(&desk, "-o intro", command);
    assert_eq!(command().env("SDL_VIDEODRIVER", "none").status().unwrap().code(), Some(1));
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn a_page_shows_the_picture_and_plays_the_tune() {
    let desk = desk();
    make(&desk, "--tune song.toml -o intro.html");
    assert_eq!(desk.node("intro.js", "wait"), "full screen\n");
    assert_frame_is_rendered(&desk, "scene.frag", moment(&desk).unwrap(), 1.0);
    assert_sound_is_synthesised(&desk);

    make(&desk, "--window -o intro.html");
    assert_eq!(desk.node("intro.js", "escape"), "window\n");
    assert!(moment(&desk).unwrap() > 0.5);
    assert_frame_is_rendered(&desk, "scene.frag", moment(&desk).unwrap(), 1.0);
}

#[test]
#[ignore = "needs Chromium, Mesa and playwright-core"]
fn the_walk_survives_in_an_intro() {
    let desk = desk();
    desk.ok("convert 16x16 --seed 3 -o walk.frag");
    let flags = format!("--uniform iTime=12 --window --size {SIZE} --effort 2 -o intro.html");
    desk.ok(&format!("intro 16x16 --seed 3 {flags}"));
    desk.node("intro.js", "escape");
    assert_frame_is_rendered(&desk, "walk.frag", 12.0, 0.99);
}
