//! The tunes that are shipped.

use std::{io::Write, path::Path, process::Command};

use mazurka_shader::{Backend, Pass, Renderer, Settings};
use mazurka_synth::{Midi, Source, Tune};

use crate::ear::{decibels, play, read, rms, stereo};

fn examples() -> [Tune; 3] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    ["tunes/corridors.toml", "tunes/ariadne.toml", "intros/labyrinth/tune.toml"]
        .map(|name| read(&std::fs::read_to_string(folder.join(name)).unwrap()).unwrap())
}

#[test]
fn the_examples_last_a_minute_do_not_clip_and_end_in_silence() {
    for tune in examples() {
        let seconds = tune.seconds().unwrap();
        let peak = |samples: Vec<[i16; 2]>| {
            samples.as_flattened().iter().map(|sample| sample.abs()).max().unwrap()
        };
        assert!(seconds >= 60.0);
        assert!((20_000..32_000).contains(&peak(stereo(&tune, 0.0, seconds))));
        assert_eq!(peak(stereo(&tune, seconds, 1.0)), 0);
    }
}

#[test]
fn the_labyrinth_builds_falls_quiet_and_drops_at_its_sixty_fourth_beat() {
    let [.., tune] = examples();
    assert_eq!((tune.seconds(), tune.beats_per_second()), (Some(64.0), Some(2.0)));
    let level = |beat: f64, beats: f64| decibels(rms(&play(&tune, beat / 2.0, beats / 2.0)), 1.0);
    let (start, end, hush) = (level(48.0, 2.0), level(61.0, 2.0), level(63.1, 0.8));
    assert!(hush + 6.0 < start && start + 3.0 < end && end + 3.0 < level(64.0, 2.0));
    assert!(level(126.0, 2.0) < -50.0);
}

/// What the examples leave out.
const OTHER_EFFECTS: &str = "
tempo = 133
patterns.p = 'A2 - C4+E4 .'
order = { a = 'p*40', b = 'p*40' }
[instruments]
a = { wave = 'square', cutoff = 900, wobble = 1, vibrato = 0.2, tremolo = 0.5, noise = 0.2, echo = 0.3 }
b = { noise = 0.2, fm = [[0, 0], [160, 2]], pan = [[0, -1], [160, 1]], duck = 0.5, duck_by = 'a' }";

/// The examples, with tunes that have the rest of the GLSL that can be written.
fn judged() -> impl Iterator<Item = Tune> {
    let file =
        std::fs::read(Path::new(crate::midi_files::FOLDER).join("chuggachugga.mid")).unwrap();
    let listed = Tune::from_midi("song.mid", &Midi::read(&file).unwrap()).unwrap();
    assert!(listed.shader().text.contains("ivec4"));
    examples().into_iter().chain([read(OTHER_EFFECTS).unwrap(), listed])
}

#[test]
#[ignore = "needs glslangValidator and openttd-openmsx"]
fn the_shaders_are_valid_for_the_web_and_the_desktop() {
    for tune in judged() {
        for version in ["300 es\nprecision highp float;\nprecision highp int;", "130", "460"] {
            let mut file = tempfile::Builder::new().suffix(".frag").tempfile().unwrap();
            let envelopes = tune.instruments().into_iter().filter_map(|name| tune.envelope(name));
            let text = tune.shader().text.clone() + &envelopes.collect::<String>();
            write!(file, "#version {version}\n{text}void main() {{}}").unwrap();
            let verdict = Command::new("glslangValidator").arg(file.path()).output().unwrap();
            assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stdout));
        }
    }
}

#[test]
#[ignore = "needs Mesa and openttd-openmsx"]
fn mesa_gives_nearly_the_same_samples() {
    // Ten seconds from the fiftieth, with the left channel in red and green.
    let image = "void mainImage(out vec4 colour, vec2 at) {
        float left = mainSound(50 * 44100 + (999 - int(at.y)) * 441 + int(at.x), 0.).x;
        int level = int(floor(clamp(left, -1., 1.) * 32767. + .5));
        colour = vec4(level & 255, level >> 8 & 255, 0, 0) / 255.;
    }";
    let settings = Settings::default().size(441, 1000).backend(Some(Backend::Gpu));
    for tune in judged() {
        let sources =
            vec![tune.shader().clone(), Source { name: "image".into(), text: image.into() }];
        let mut rgb = Vec::new();
        Renderer::new(&Pass::new(sources).into(), &settings).unwrap().frame(0, &mut rgb).unwrap();
        let theirs = rgb.chunks(3).map(|pixel| i16::from_le_bytes([pixel[0], pixel[1]]));
        let worst = theirs
            .zip(stereo(&tune, 50.0, 10.0))
            .map(|(theirs, ours)| theirs.abs_diff(ours[0]))
            .max()
            .unwrap();
        assert!(worst <= 64, "{worst}");
    }
}
