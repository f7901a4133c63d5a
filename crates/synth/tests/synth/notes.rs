//! Pitch and time.

use crate::ear::*;

#[test]
fn named_notes_have_their_pitches() {
    let expected = [27.5, 116.541, 261.626, 440.0, 739.989, 246.942, 2093.005, 7902.133];
    let tune = solo(60.0, "release = 0", "A0 Bb2 C4 a4 | F#5 cb4 C7 B8", "p");
    for (second, expected) in expected.into_iter().enumerate() {
        let found = hertz(&play(&tune, second as f64 + 0.1, 0.8));
        assert!(cents(found, expected) < 0.2, "{found} for {expected}");
    }
}

#[test]
fn the_order_transposes_repeats_and_rests() {
    let tune = solo(240.0, "release = 0, note = 'A3'", "x", "p+12 . p-12*2 p");
    for (second, expected) in [(0.1, 440.0), (2.1, 110.0), (3.1, 110.0), (4.1, 220.0)] {
        assert!(cents(hertz(&play(&tune, second, 0.5)), expected) < 0.2);
    }
    assert_eq!(peak(&play(&tune, 1.01, 0.98)), 0.0);
    assert_eq!(tune.seconds(), Some(5.005));
    assert_eq!(peak(&play(&tune, 5.006, 3.0)), 0.0);
}

#[test]
fn a_chord_sounds_all_its_notes_for_as_long_as_it_is_held() {
    let tune = solo(120.0, "", "A3+E4+A4 - - - | - - E4 .", "p");
    let (held, after) = (play(&tune, 2.4, 0.5), play(&tune, 3.2, 0.25));
    for (hertz, level_after) in [(220.0, 0.0), (329.63, 0.2), (440.0, 0.0)] {
        assert!((strength(&held, hertz) - 0.2).abs() < 0.001);
        assert!((strength(&after, hertz) - level_after).abs() < 0.001);
    }
}

#[test]
fn notes_start_on_time_for_an_hour_when_a_step_is_no_whole_number_of_samples() {
    let tune =
        solo(133.0, "wave = 'noise', release = 0", ". . . . . x . . . . . . . . . .", "p*1990");
    for bar in [0.0, 1.0, 100.0, 1989.0] {
        let due = (bar + 5.0 / 16.0) * 240.0 / 133.0;
        let onset = play(&tune, due - 0.1, 0.2).iter().position(|&sample| sample != 0.0).unwrap();
        assert!(onset.abs_diff(4410) <= 3, "bar {bar}: {onset}");
    }
}

#[test]
fn a_note_is_the_same_after_fifty_minutes() {
    let tune = solo(120.0, "wave = 'saw', fm = 1, slide = 2", "A6 . . .", "p*1501");
    assert!(peak(&play(&tune, 0.0, 1.0)) > 0.1);
    assert_eq!(stereo(&tune, 3000.0, 1.0), stereo(&tune, 0.0, 1.0));
}

#[test]
fn a_note_that_is_held_for_minutes_stays_true_and_pure() {
    let tune = solo(60.0, "", &format!("A7 {}", "| - ".repeat(150)), "p");
    let late = play(&tune, 590.0, 0.5);
    assert!(cents(hertz(&late), 3520.0) < 0.2);
    // Each sample of a sine follows from the two before it.
    let factor = 2.0 * (std::f64::consts::TAU * 3520.0 / RATE).cos();
    assert!(late.windows(3).all(|three| (three[0] + three[2] - factor * three[1]).abs() < 2e-4));
}

#[test]
fn a_note_rings_on_under_the_next_ones() {
    let tune = solo(240.0, "release = 4", "A3 E4 A4 E5", "p");
    let all = play(&tune, 1.0, 0.25);
    assert!([220.0, 329.63, 440.0, 659.26].iter().all(|&hertz| strength(&all, hertz) > 0.14));
}

#[test]
fn notes_begin_overlap_and_end_without_clicks() {
    for settings in
        ["attack = 0, release = 0", "release = 0.7, echo = 0.6", "decay = 0.1, sustain = 0.5"]
    {
        let tune = solo(171.0, settings, "A2 C#3 - F2 . G2 G2 -", "p p+1");
        let samples = play(&tune, -0.1, tune.seconds().unwrap() + 0.2);
        let jumps: Vec<f64> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        // A note that was cut off would jump by up to 0.2.
        assert!(peak(&samples) > 0.15 && peak(&jumps) < 0.02, "{settings}: {}", peak(&jumps));
    }
}

#[test]
fn shadertoy_shaders_of_both_forms_are_tunes() {
    for parameters in ["float time", "in int index, float time"] {
        let text = format!(
            "vec2 mainSound({parameters}) {{ return vec2(sin(6.2831853 * 440. * time)); }}"
        );
        let tune = read(&text).unwrap();
        assert_eq!(tune.seconds(), None);
        assert!(tune.shader().text.contains("int "));
        assert!(cents(hertz(&play(&tune, 1.0, 0.5)), 440.0) < 0.2);
    }
}
