//! Recordings as a film's sound, and as what a shader hears.

use std::f64::consts::TAU;

use crate::{desk::Desk, sites::picture};

/// Shows Shadertoy's sound texture, one texel to a pixel.
pub const SPECTRUM: &str = "// iChannel0: music
void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p) % ivec2(512, 2), 0); }";

/// Writes `tones.wav`: a loud tone in the spectrum's column 64, and two quiet ones.
pub fn write_tones(desk: &Desk, rate: u32, seconds: f64) {
    let level = |at: u32| {
        let tones = [(1378.125, 16384.0), (440.0, 900.0), (7000.0, 90.0)];
        let tone = |(pitch, size): (f64, f64)| {
            size * (TAU * pitch * f64::from(at) / f64::from(rate)).sin()
        };
        (tones.map(tone).iter().sum::<f64>() as i16).to_le_bytes()
    };
    let data: Vec<u8> = (0..(seconds * f64::from(rate)) as u32).flat_map(level).collect();
    let [all, rate, bytes, length] =
        [data.len() as u32 + 36, rate, 2 * rate, data.len() as u32].map(u32::to_le_bytes);
    let format =
        [&b"WAVEfmt \x10\0\0\0\x01\0\x01\0"[..], &rate, &bytes, b"\x02\0\x10\0data"].concat();
    desk.write("tones.wav", [&b"RIFF"[..], &all, &format, &length, &data].concat());
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("a.frag", SPECTRUM);
    desk.write("deaf.frag", "void main() { gl_FragColor = vec4(1); }");
    write_tones(&desk, 48_000, 1.5);
    desk
}

#[test]
fn a_recording_feeds_the_spectrum_and_sets_the_length() {
    let desk = desk();
    let ran = desk.ok("render a.frag --size 512x2 --time 1 --tune tones.wav -o a.png");
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    let shown = picture(&desk, "a.png");
    assert_eq!([64, 200].map(|x| shown.get_pixel(x, 1).0), [[255, 0, 0], [0; 3]]);
    let wave = || (0..512).map(|x| shown.get_pixel(x, 0)[0]);
    assert!(
        (58..66).contains(&wave().min().unwrap()) && (190..198).contains(&wave().max().unwrap())
    );

    desk.ok("render deaf.frag --size 2x2 --fps 2 --tune tones.wav -o a.avi");
    let film = desk.read("a.avi");
    assert!((0..12_000).contains(&(film.len() - 44_100 * 6)), "{}", film.len());
    desk.ok("movie 3x3 --duration 1 --tune tones.wav -o maze.avi");
    assert!(desk.read("maze.avi").len() > 44_100 * 4);
}

#[test]
fn bonzomatic_isf_and_twigl_hear_it_too() {
    let desk = desk();
    let seen = |code: &str| {
        desk.write("b.frag", code);
        desk.ok("render b.frag --size 1x1 --time 1 --tune tones.wav -o b.png");
        picture(&desk, "b.png").get_pixel(0, 0).0
    };
    let [plain, smoothed, summed] = seen(
        "uniform sampler1D texFFT, texFFTSmoothed, texFFTIntegrated; out vec4 o;
        void main() { float x = 64.5 / 1024.;
            o = vec4(texture(texFFT, x).r, texture(texFFTSmoothed, x).r, texture(texFFTIntegrated, x).r / 60., 1) * .8; }",
    );
    assert!(plain.abs_diff(204) < 2 && smoothed.abs_diff(203) < 3 && (190..204).contains(&summed));
    let isf = r#"/*{"INPUTS": [{"NAME": "fft", "TYPE": "audioFFT", "MAX": 4}, {"NAME": "wave", "TYPE": "audio", "MAX": 1}]}*/
        void main() { gl_FragColor = vec4(IMG_PIXEL(fft, vec2(.5)).g, IMG_PIXEL(fft, vec2(3.5, .5)).g,
            abs(IMG_THIS_PIXEL(wave).b - .5), 1); }"#;
    assert_eq!(seen(isf), [255, 0, 68]);
    assert!((30..200).contains(&seen("o.x = s; o.y = FC.y;")[0]));
}

#[test]
fn what_is_not_heard_is_said() {
    let desk = desk();
    let warns = |flags: &str, words: &str| {
        let ran = desk.ok(&format!("render {flags} --size 512x2"));
        assert!(ran.err.contains(words), "{flags}: {}", ran.err);
    };
    warns("a.frag --time 1.05 -o beat.png", "a beat that is not played");
    assert!(picture(&desk, "beat.png").get_pixel(3, 1)[0] > 200);
    warns("a.frag --tune tones.wav --duration 0.1 -o a.gif", "is not heard");
    warns("a.frag --tune tones.wav --time 9 -o a.png", "the tune is over");
    desk.write("cut.wav", &desk.read("tones.wav")[..48_044]);
    warns("a.frag --tune cut.wav -o a.png", "only the first 0.5 s");
    desk.write("song.m4a", b"\0\0\0\x20ftypM4A ");
    desk.refuses("render a.frag --tune song.m4a", "M4A or MP4 is not read");
    desk.refuses("render deaf.frag --tune tones.wav -o a.png", "cannot be written with sound");
    desk.refuses("intro deaf.frag --tune tones.wav", "only a video or a page can play");
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_mp4_plays_an_mp3_in_step() {
    let desk = desk();
    desk.judge("ffmpeg", "-v error -i tones.wav -af adelay=500 -b:a 256k late.mp3");
    desk.ok("render deaf.frag --size 16x16 --tune late.mp3 -o a.mp4");
    let raw = desk.judge("ffmpeg", "-v error -i a.mp4 -ac 1 -f s16le -").bytes;
    let samples: Vec<i16> =
        raw.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let start = samples.iter().position(|sample| sample.unsigned_abs() > 8000).unwrap();
    assert!(
        start.abs_diff(22_050) < 50 && samples.len().abs_diff(88_200) < 2100,
        "{start} of {}",
        samples.len()
    );
}

#[test]
#[ignore = "needs Chromium and playwright-core"]
fn the_spectrum_is_what_web_audio_gives() {
    let desk = desk();
    write_tones(&desk, 44_100, 1.5);
    desk.ok("render a.frag --size 512x2 --time 1 --tune tones.wav -o a.png");
    let (ours, theirs) = (picture(&desk, "a.png"), desk.node("analyser.js", ""));
    let theirs: Vec<u8> = serde_json::from_str(&theirs).unwrap();
    assert!(theirs.iter().filter(|&&byte| byte > 20).count() > 15);
    for (x, byte) in (0..).zip(theirs) {
        assert!(ours.get_pixel(x, 1)[0].abs_diff(byte) <= 2, "column {x}");
    }
}
