//! Drive, the LFO, automation, unison, reverb and ducking.

use std::f64::consts::TAU;

use crate::ear::*;

/// The level of a high sine at one moment.
fn level(tune: &mazurka_synth::Tune, time: f64) -> f64 {
    peak(&play(tune, time - 0.0005, 0.001))
}

/// Checks the first harmonics of an A3 against those of a sine that is put through `shape`.
fn assert_shaped(samples: &[f64], shape: impl Fn(f64) -> f64) {
    let sine = (0..samples.len()).map(|index| (TAU * 220.0 * index as f64 / RATE).sin());
    let expected: Vec<f64> = sine.map(shape).collect();
    assert!(strength(&expected, 660.0) > 0.02);
    for hertz in [220.0, 440.0, 660.0, 1100.0] {
        assert!((strength(samples, hertz) - strength(&expected, hertz)).abs() < 0.005, "{hertz}");
    }
}

#[test]
fn drive_adds_odd_harmonics_and_keeps_the_peak() {
    let samples = play(&solo(60.0, "volume = 0.5, drive = 4", "A3", "p"), 1.0, 0.5);
    assert_shaped(&samples, |level| 0.5 * level * 17f64.sqrt() / (4.0 * level).hypot(1.0));
    assert!((peak(&samples) - 0.5).abs() < 0.015);
}

#[test]
fn a_saturated_mix_bends_and_does_not_clip() {
    let text = "tempo = 60\nsaturate = true\nvolume = 2\ninstruments.a.volume = 1\n\
                patterns.p = 'A3'\norder.a = 'p'";
    assert_shaped(&play(&read(text).unwrap(), 1.0, 0.5), |level| (2.0 * level).tanh());
}

#[test]
fn vibrato_moves_the_pitch_by_its_depth() {
    let tune = solo(60.0, "vibrato = 0.5, lfo_beats = 1", "A5", "p");
    for (time, semitones) in [(1.0, 0.5), (1.25, 0.0), (1.5, -0.5)] {
        let expected = 880.0 * (semitones / 12f64).exp2();
        assert!(cents(hertz(&play(&tune, time - 0.01, 0.02)), expected) < 2.0, "{time}");
    }
}

#[test]
fn tremolo_moves_the_level_by_its_depth() {
    let tune = solo(60.0, "volume = 0.5, tremolo = 0.8, lfo_beats = 2", "A7", "p");
    for (time, expected) in [(0.5, 0.5), (1.0, 0.3), (1.5, 0.1), (2.5, 0.5)] {
        assert!((level(&tune, time) - expected).abs() < 0.01, "{time}");
    }
}

#[test]
fn automation_holds_ramps_and_jumps_without_a_click() {
    let keys = "volume = [[2, 0.2], [4, 0.6], [6, 0.6], [6, 0.1]]";
    let tune = solo(120.0, keys, "A7 | -", "p");
    for (time, expected) in [(0.5, 0.2), (1.5, 0.4), (2.99, 0.6), (3.01, 0.1), (3.9, 0.1)] {
        assert!((level(&tune, time) - expected).abs() < 0.005, "{time}");
    }
    let low = play(&solo(120.0, keys, "C2 | -", "p"), 2.9, 0.2);
    assert!(low.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01));
}

#[test]
fn pan_noise_fm_reverb_and_the_tune_s_volume_reach_their_keys() {
    for (setting, from, to) in
        [("pan", -1.0, 1.0), ("noise", 0.0, 0.7), ("fm", 3.0, 1.0), ("reverb", 0.0, 0.5)]
    {
        let tune = |value: &str| solo(60.0, &format!("{setting} = {value}"), "A3", "p");
        let moving = tune(&format!("[[1, {from}], [2, {to}]]"));
        for (time, value) in [(0.5, from), (2.5, to)] {
            let still = play(&tune(&value.to_string()), time, 0.1);
            let error = play(&moving, time, 0.1).into_iter().zip(still).map(|(a, b)| a - b);
            assert!(peak(&error.collect::<Vec<_>>()) < 0.001, "{setting} at {time} s");
        }
    }
    let text = "tempo = 60\nvolume = [[0, 2], [4, 0]]\ninstruments.a = {}\n\
                patterns.p = 'A7'\norder.a = 'p'";
    assert!((level(&read(text).unwrap(), 1.0) - 0.3).abs() < 0.005);
}

#[test]
fn unison_spreads_voices_in_pitch_and_from_side_to_side_at_the_same_loudness() {
    let samples = play(&solo(60.0, "unison = 5, detune = 0.48", "A6", "p"), 0.5, 3.0);
    let at = |semitones: f64| strength(&samples, 1760.0 * (semitones / 12.0).exp2());
    // The lowest voice is furthest to the left.
    for (semitones, gain) in [(-0.48, 1.8), (-0.24, 1.4), (0.0, 1.0), (0.24, 0.6), (0.48, 0.2)] {
        assert!((at(semitones) / at(0.0) - gain).abs() < 0.02, "{semitones}");
        assert!(at(semitones + 0.12) < 1e-4);
    }
    assert!(decibels(rms(&samples), 0.2 / 2f64.sqrt()).abs() < 0.3);
}

#[test]
fn reverb_decays_steadily_by_sixty_decibels_in_the_room_s_time_and_differs_in_each_ear() {
    for room in [1.0, 3.0] {
        let text = format!(
            "tempo = 240\nroom = {room}\npatterns.p = 'x . . .'\norder.a = 'p'\n\
             instruments.a = {{ wave = 'noise', volume = 0.3, reverb = 1 }}"
        );
        let tune = read(&text).unwrap();
        let loudness = |share: f64| rms(&play(&tune, 0.35 + share * room, 0.1 * room));
        for share in [0.0, 0.1, 0.2, 0.3] {
            let fall = decibels(loudness(share), loudness(share + 0.1));
            assert!((fall - 6.0).abs() < 2.0, "{fall} dB at {share} of {room} s");
        }
        let tail = stereo(&tune, 0.35, room / 2.0);
        let product = |a: usize, b: usize| -> f64 {
            tail.iter().map(|sample| f64::from(sample[a]) * f64::from(sample[b])).sum()
        };
        assert!(product(0, 1).abs() < 0.4 * (product(0, 0) * product(1, 1)).sqrt());
        assert_eq!(peak(&play(&tune, tune.seconds().unwrap(), 1.0)), 0.0);
    }
}

#[test]
fn reverb_is_as_loud_as_its_setting_says() {
    let held = |settings| play(&solo(60.0, settings, "x", "p"), 2.0, 1.0);
    let (dry, both) = (held("wave = 'noise'"), held("wave = 'noise', reverb = 0.5"));
    let wet: Vec<f64> = both.iter().zip(&dry).map(|(both, dry)| both - dry).collect();
    assert!(decibels(rms(&wet), 0.5 * rms(&dry)).abs() < 1.0);
}

#[test]
fn ducking_follows_the_other_instrument_s_own_notes() {
    for copies in ["", ", echo = 0.5", ", reverb = 1, unison = 2"] {
        let text = format!(
            "tempo = 60\npatterns = {{ long = 'A7', hits = '. x . .' }}\n\
             order = {{ pad = 'long', ghost = 'hits' }}\n[instruments]\n\
             pad = {{ volume = 0.5, duck = 0.8, duck_by = 'ghost' }}\n\
             ghost = {{ volume = 0, decay = 0.2{copies} }}"
        );
        let tune = read(&text).unwrap();
        assert!((level(&tune, 0.99) - 0.5).abs() < 0.005);
        for since in [0.01f64, 0.1, 0.3, 0.8, 2.0] {
            let expected = 0.5 * (1.0 - 0.8 * (-since / 0.2).exp());
            assert!((level(&tune, 1.0 + since) - expected).abs() < 0.005, "{since}{copies}");
        }
    }
}
