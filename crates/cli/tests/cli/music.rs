//! `synth`, and `--tune` on `render` and `movie`.

use crate::desk::Desk;

pub const SONG: &str = r#"tempo = 240
instruments.flute = { wave = "triangle", pan = 0.5, release = 0.25 }
patterns.rise = "C4 E4 G4 C5"
order.flute = "rise"
"#;

const WAV_HEADER: usize = 44;
const BYTES_A_SECOND: usize = 4 * 44_100;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("song.toml", SONG);
    desk.write("grey.frag", "void main() { gl_FragColor = vec4(.5); }");
    desk
}

#[test]
fn a_tune_and_its_shader_give_the_same_wav() {
    let desk = desk();
    desk.ok("synth song.toml -o song.WAV");
    desk.ok("synth song.toml -o song.glsl");
    desk.ok("synth song.glsl --duration 1.25 -o again.wav");
    assert_eq!(desk.read("song.WAV").len(), WAV_HEADER + BYTES_A_SECOND * 5 / 4);
    assert!(desk.read("song.WAV") == desk.read("again.wav"));
    assert_eq!(desk.ok("synth song.toml -o -").bytes, desk.read("song.glsl"));
}

#[test]
fn clipping_is_reported() {
    let desk = desk();
    desk.write("loud.toml", format!("volume = 4\n{SONG}"));
    assert!(desk.ok("synth loud.toml").err.contains("full scale"));
    assert!(!desk.ok("synth song.toml").err.contains("full scale"));
}

#[test]
fn mistakes_are_named_and_leave_no_file() {
    let desk = desk();
    desk.write("bad.toml", SONG.replace("E4", "E"));
    desk.refuses("synth bad.toml", "bad.toml:3:21: `E` is not a note");
    desk.refuses("movie --tune bad.toml", "bad.toml:3:21");
    desk.refuses("synth grey.frag", "draws a picture");
    desk.refuses("synth song.toml -o song.mp3", "wav, glsl");
    desk.refuses("movie --tune song.toml -o maze.gif", "GIF cannot be written with sound");
    for output in ["x.png", "x%d.png", "x.apng", "-"] {
        desk.refuses(&format!("render grey.frag --tune song.toml -o {output}"), "AVI and MP4 can");
    }
    assert_eq!(desk.files(), ["bad.toml", "grey.frag", "song.toml"]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_avi_has_the_very_samples_from_its_first_frame_on() {
    let desk = desk();
    desk.write("song.toml", SONG.replace("\"rise\"", "\"rise rise+1 rise+2 rise+3\""));
    desk.ok("synth song.toml -o song.wav");
    let decode = |file: &str| desk.judge("ffmpeg", &format!("-v error -i {file} -f s16le -")).bytes;
    let (wav, render) = (decode("song.wav"), "render grey.frag --size 16x16");
    for (command, quarters) in [
        ("movie 5x5 --duration 4 --fps 13".to_owned(), 0..16),
        (format!("{render} --fps 8"), 0..17),
        (format!("{render} --fps 8 --time 0.5"), 2..17),
        (format!("{render} --fps 8 --time 0.25 --frames 2..6"), 2..4),
    ] {
        desk.ok(&format!("{command} --tune song.toml -o song.avi"));
        let [from, to] = [quarters.start, quarters.end].map(|count| count * BYTES_A_SECOND / 4);
        assert!(decode("song.avi") == wav[from..to], "{command}");
    }
}

#[test]
fn the_manual_s_tune_plays_without_clipping() {
    let (desk, manual) = (desk(), include_str!("../../../../docs/music.md"));
    desk.write("song.toml", manual.split("```").find_map(|it| it.strip_prefix("toml")).unwrap());
    let summary = desk.ok("synth song.toml").err;
    assert!(summary.contains(": 12.7 s") && !summary.contains("clip"), "{summary}");
}
