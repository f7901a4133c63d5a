//! MIDI files that are written here byte by byte, judged by their sound.

use mazurka_synth::{Error, Midi, Source, Tune};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    ear::*,
    envelopes::{assert_follows, probe},
};

/// A track's events: the ticks since the last one, and its bytes.
type Track<'a> = &'a [(u32, &'a [u8])];

const BEAT: u32 = 480;

fn file(format: u8, division: [u8; 2], tracks: &[Track]) -> Vec<u8> {
    let mut file = [&b"MThd\0\0\0\x06\0"[..], &[format, 0, tracks.len() as u8], &division].concat();
    for track in tracks {
        let mut body = Vec::new();
        for &(ticks, event) in track.iter().chain(&[(0, &[0xff, 0x2f, 0][..])]) {
            let high = [21, 14, 7].map(|shift| ticks >> shift).into_iter().filter(|&it| it > 0);
            body.extend(high.map(|bits| bits as u8 | 0x80));
            body.push(ticks as u8 & 0x7f);
            body.extend(event);
        }
        file.extend([b"MTrk", &(body.len() as u32).to_be_bytes()[..], &body].concat());
    }
    file
}

fn song(tracks: &[Track]) -> Vec<u8> {
    file(u8::from(tracks.len() > 1), (BEAT as u16).to_be_bytes(), tracks)
}

fn arranged(file: &[u8], text: &str) -> Result<Tune, Error> {
    let source = Source { name: "song.toml".into(), text: format!("midi = 'song.mid'\n{text}") };
    assert_eq!(Tune::midi_path(&source).as_deref(), Some("song.mid"));
    Tune::read_with(&source, &Midi::read(file).unwrap())
}

/// The first channel, on a sine of 0.2 that stops at once.
fn sine(file: &[u8]) -> Tune {
    arranged(file, "instruments.a = { channel = 1, release = 0 }").unwrap()
}

/// The levels of A3, A4 and A5 in the tenth of a second from `time`.
fn heard(tune: &Tune, time: f64) -> [f64; 3] {
    let samples = play(tune, time, 0.1);
    [220.0, 440.0, 880.0].map(|hertz| (strength(&samples, hertz) * 100.0).round() / 100.0)
}

fn is_listed(tune: &Tune) -> bool {
    tune.shader().text.contains("ivec4")
}

#[test]
fn notes_on_a_grid_give_the_shader_of_the_same_patterns() {
    // It has running status, even past a text event, and ends its notes both ways and a little early.
    let notes: Track = &[
        (0, &[0x90, 64, 90]),
        (0, &[60, 90]),
        (950, &[60, 0]),
        (0, &[0xff, 1, 1, b'!']),
        (0, &[64, 0]),
        (490, &[67, 90]),
        (479, &[0x80, 67, 64]),
    ];
    let written = solo(120.0, "release = 0", "C4+E4 - . G4", "p");
    assert_eq!(sine(&song(&[notes])).shader().text, written.shader().text);
    assert_eq!(sine(&song(&[&[], notes])).shader().text, written.shader().text);
    let wrapped = [b"RIFF\0\0\0\0RMIDdata\0\0\0\0", &song(&[notes])[..]].concat();
    assert_eq!(sine(&wrapped).shader().text, written.shader().text);
}

#[test]
fn changes_of_tempo_move_the_notes_the_beat_and_automation() {
    // A beat takes 0.5 s at first, 1 s from the second, and 0.25 s from the fourth.
    let tempos: Track =
        &[(BEAT, &[0xff, 0x51, 3, 0x0f, 0x42, 0x40]), (2 * BEAT, &[0xff, 0x51, 3, 3, 0xd0, 0x90])];
    let notes: Track = &[
        (2 * BEAT, &[0x90, 57, 90]),
        (2 * BEAT, &[0x80, 57, 0]),
        (4 * BEAT, &[0x90, 69, 90]),
        (4 * BEAT, &[0x80, 69, 0]),
    ];
    let file = song(&[tempos, notes]);
    let tune = sine(&file);
    for (from, due) in [(0.0, 1.5), (2.76, 3.75)] {
        let onset = play(&tune, from, 2.0).iter().position(|&sample| sample != 0.0).unwrap();
        assert!((from + onset as f64 / RATE - due).abs() < 0.001);
    }
    assert_eq!((tune.seconds(), tune.beats_per_second()), (Some(4.755), Some(2.0)));
    let beat = probe(&tune, &format!("{} / 20.", tune.beat("time").unwrap()));
    for (time, expected) in [(0.25, 0.5), (1.5, 2.0), (3.75, 8.0), (6.0, 17.0)] {
        assert!((20.0 * play(&beat, time, 0.001)[0] - expected).abs() < 0.002, "{time}");
    }
    let text = "instruments.a = { channel = 1, volume = [[10, 0.5], [10, 0.1]] }";
    let automated = arranged(&file, text).unwrap();
    assert_eq!([heard(&automated, 4.14)[1], heard(&automated, 4.26)[1]], [0.5, 0.1]);
}

#[test]
fn ticks_may_be_parts_of_a_frame() {
    // There are 25 frames of 40 ticks in a second.
    let tune = sine(&file(0, [0xe7, 40], &[&[(1234, &[0x90, 69, 90]), (500, &[69, 0])]]));
    assert!((tune.seconds().unwrap() - 1.739).abs() < 1e-9);
    assert_eq!((heard(&tune, 1.13), heard(&tune, 1.24)), ([0.0; 3], [0.0, 0.2, 0.0]));
}

#[test]
fn a_level_is_the_square_of_velocity_and_volume_on_a_grid_and_in_a_list() {
    for late in [0, 7] {
        let file = song(&[&[
            (late, &[0x90, 57, 120]),
            (0, &[69, 60]),
            (BEAT, &[0xb0, 123, 0]),
            (0, &[7, 75]),
            (0, &[0x90, 81, 120]),
            (BEAT, &[81, 0]),
        ]]);
        let tune = sine(&file);
        assert_eq!(is_listed(&tune), late > 0);
        assert_eq!((heard(&tune, 0.2), heard(&tune, 0.7)), ([0.2, 0.05, 0.0], [0.0, 0.0, 0.11]));
        let even = arranged(&file, "velocity = false\ninstruments.a.channel = 1").unwrap();
        assert_eq!(heard(&even, 0.2), [0.2, 0.2, 0.0]);
    }
}

#[test]
fn the_pedal_holds_notes_and_a_repeat_outlasts_the_end_of_the_note_before() {
    let tune = sine(&song(&[&[
        (0, &[0xb0, 64, 127]),
        (0, &[0x90, 57, 90]),
        (60, &[57, 0]),
        (0, &[81, 90]),
        (900, &[0xb0, 64, 0]),
        (BEAT, &[0x90, 81, 90]),
        (0, &[81, 0]),
        (BEAT, &[81, 0]),
        (BEAT, &[69, 90]),
        (BEAT, &[0xff, 1, 0]),
    ]]));
    // The last note is never let go, so it ends with its track.
    let expected = [[0.2, 0.0, 0.2], [0.0, 0.0, 0.2], [0.0, 0.0, 0.2], [0.0; 3], [0.0, 0.2, 0.0]];
    assert_eq!([0.8, 1.2, 1.7, 2.2, 2.8].map(|time| heard(&tune, time)), expected);
}

#[test]
fn a_list_has_the_sound_and_the_envelope_of_a_grid() {
    let file = |late| {
        song(&[
            &[
                (late, &[0x90, 105, 90]),
                (3 * BEAT, &[105, 0]),
                (BEAT, &[105, 90]),
                (BEAT, &[105, 0]),
            ],
            &[(late + BEAT, &[0x99, 36, 90]), (0, &[36, 0]), (BEAT, &[36, 90]), (0, &[42, 90])],
        ])
    };
    let text = "[instruments]\nkick = { keys = [36], decay = 0.1 }\nhat = { keys = [42], wave = 'noise' }\n\
                a = { channel = 1, wave = 'saw', cutoff = 5000, unison = 2, reverb = 0.5, duck = 0.5 }";
    // Sixteen ticks of the file are a whole number of samples.
    let (grid, list) = (arranged(&file(0), text).unwrap(), arranged(&file(16), text).unwrap());
    assert!(is_listed(&list) && !is_listed(&grid));
    let error = play(&grid, 0.0, 3.0).into_iter().zip(play(&list, 1.0 / 60.0, 3.0));
    assert!(rms(&error.map(|(a, b)| a - b).collect::<Vec<_>>()) < 0.02);
    let text = "instruments.a = { channel = 1, volume = 0.5, decay = 0.3, sustain = 0.5 }";
    assert_follows(&arranged(&file(16), text).unwrap());
}

#[test]
fn quantising_moves_notes_onto_a_grid() {
    let file = song(&[&[(20, &[0x90, 60, 90]), (400, &[60, 0]), (510, &[62, 90]), (9, &[62, 0])]]);
    let tune = arranged(&file, "quantise = 2\ninstruments.a.channel = 1").unwrap();
    assert_eq!(tune.shader().text, solo(120.0, "", "C4 - . . D4 . . .", "p").shader().text);
}

fn band() -> Vec<u8> {
    song(&[
        &[(0, b"\xff\x03\x05B\xe4sse"), (0, &[0xc2, 33]), (0, &[0x92, 57, 90]), (BEAT, &[57, 0])],
        &[(0, b"\xff\x03\x04Lead"), (0, &[0x90, 69, 90]), (0, &[5, 90]), (BEAT, &[0xe0, 0, 0])],
        &[(0, &[0x99, 36, 90]), (BEAT, &[38, 90])],
    ])
}

#[test]
fn an_instrument_takes_a_track_a_channel_or_keys() {
    for (instrument, expected) in [
        ("a.track = 'BÄSSE'", [0.2, 0.0, 0.0]),
        ("a.channel = 3", [0.2, 0.0, 0.0]),
        ("a.track = 2", [0.0, 0.2, 0.0]),
        ("lead = {}", [0.0, 0.2, 0.0]),
        ("a = { keys = [36], note = 'A5' }", [0.0, 0.0, 0.2]),
    ] {
        let tune = arranged(&band(), &format!("instruments.{instrument}")).unwrap();
        assert_eq!(heard(&tune, 0.2), expected, "{instrument}");
        assert!(tune.warnings().iter().any(|it| it.contains("no instrument takes")));
    }
    for (text, line, cause) in [
        ("\ninstruments.a = { channel = 2 }", 3, "track 2 (`Lead`) on channel 1"),
        ("instruments.a.channel = 17", 2, "from 1 to 16"),
        ("tempo = 90\ninstruments.lead = {}", 2, "gives the notes and the tempo"),
    ] {
        let error = arranged(&band(), text).unwrap_err();
        assert!(error.line() == line && error.message().contains(cause), "{error}");
    }
    let error = read("midi = 'a.mid'\ninstruments = {}").unwrap_err();
    assert!(error.message().contains("cannot be read from here"));
}

#[test]
fn a_file_alone_gets_instruments_by_its_programs_and_says_what_is_left_out() {
    let midi = Midi::read(&band()).unwrap();
    let tune = Tune::from_midi("song.mid", &midi).unwrap();
    assert_eq!(tune.instruments(), ["piano", "bass", "kick", "snare"]);
    let left_out = ["these are not played: pitch bends", "notes outside A0 to B8 are left out: 1"];
    assert_eq!(tune.warnings(), left_out);
    let path = "C:\\a \"b\"\n.mid";
    let source = Source { name: "song.mid".into(), text: midi.arrangement(path) };
    assert_eq!(Tune::midi_path(&source).as_deref(), Some(path));
    assert_eq!(Tune::read_with(&source, &midi), Ok(tune));
}

#[test]
fn damage_and_limits_are_reported() {
    let warnings = |file: &[u8]| sine(file).warnings().join("\n");
    let note: Track = &[(7, &[0x90, 69, 90]), (BEAT, &[69, 0])];
    let whole = song(&[note, note]);
    assert!(warnings(&whole[..whole.len() - 6]).contains("track 2 is damaged at byte 46"));
    assert!(warnings(&whole[..34]).contains("only 1 of its 2 tracks"));
    assert!(warnings(&file(2, [1, 0], &[note, note])).contains("only the first is used"));
    let late = [note, &[(4000 * 2 * BEAT, &[69, 90])]].concat();
    assert!(warnings(&song(&[&late])).contains("limit of 3600 seconds"));
    let many: Vec<(u32, &[u8])> = (0..9000).map(|at| (97 + at % 5, &[0x90, 69, 90][..])).collect();
    assert!(warnings(&song(&[&many])).contains("limit of 8192 notes"));
    for (file, reason) in [
        (song(&[&[]]), "no notes"),
        (whole[..11].into(), "header"),
        (file(0, [0, 0], &[note]), "no ticks"),
        (file(0, [0x80, 1], &[note]), "header"),
    ] {
        assert!(Midi::read(&file).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_damaged_file_plays_or_is_refused(
        edits in prop::collection::vec((8..band().len(), any::<u8>()), 1..5),
    ) {
        let mut file = band();
        edits.into_iter().for_each(|(at, byte)| file[at] = byte);
        if let Ok(tune) = Midi::read(&file).and_then(|midi| Tune::from_midi("song.mid", &midi)) {
            prop_assert!(tune.seconds().is_some_and(|seconds| (0.0..3601.0).contains(&seconds)));
            stereo(&tune, 0.0, 0.001);
        }
    }
}
