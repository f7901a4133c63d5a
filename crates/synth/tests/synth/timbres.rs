//! What each setting does to the sound.

use crate::ear::*;

fn note(settings: &str, name: &str) -> mazurka_synth::Tune {
    solo(60.0, settings, name, "p")
}

#[test]
fn waves_have_their_harmonics() {
    for (wave, second, third) in
        [("sine", 0.0, 0.0), ("saw", 0.5, 0.333), ("square", 0.0, 0.333), ("triangle", 0.0, 0.111)]
    {
        let samples = play(&note(&format!("wave = '{wave}', brightness = 1"), "A2"), 1.0, 0.5);
        let share =
            |harmonic: f64| strength(&samples, 110.0 * harmonic) / strength(&samples, 110.0);
        assert!(
            (share(2.0) - second).abs() < 0.025 && (share(3.0) - third).abs() < 0.025,
            "{wave}"
        );
    }
}

#[test]
fn high_notes_fold_nothing_back_within_sixty_decibels() {
    let waves =
        ["saw", "square", "triangle"].map(|wave| format!("wave = '{wave}', brightness = 1"));
    let modulated = ["fm = 8, fm_ratio = 3", "fm = 16", "wave = 'saw', fm = 2, brightness = 1"];
    for settings in waves.iter().map(String::as_str).chain(modulated) {
        for (name, hertz) in [("A5", 880.0), ("A6", 1760.0), ("A7", 3520.0), ("A8", 7040.0)] {
            let samples = play(&note(&format!("volume = 0.3, {settings}"), name), 0.5, 0.25);
            let beyond = (1..80)
                .map(|harmonic| f64::from(harmonic) * hertz)
                .filter(|&hertz| hertz > RATE - 18_000.0);
            let worst = beyond.take(12).map(|hertz| strength(&samples, hertz)).fold(0.0, f64::max);
            assert!(peak(&samples) > 0.2 && worst < 0.0003, "{settings}, {name}: {worst}");
        }
    }
}

#[test]
fn brightness_and_mellowing_take_away_the_highs() {
    let tenth = |settings: &str, from| strength(&play(&note(settings, "A3"), from, 0.2), 2200.0);
    assert!(tenth("wave = 'saw', brightness = 0.4", 1.0) < tenth("wave = 'saw'", 1.0) / 10.0);
    assert!(
        tenth("wave = 'saw', mellow = 0.5", 2.0) < tenth("wave = 'saw', mellow = 0.5", 0.0) / 10.0
    );
}

#[test]
fn noise_is_white_until_it_is_dulled() {
    let likeness = |settings: &str, lag: usize| {
        let samples = play(&note(settings, "x"), 1.0, 1.0);
        let product =
            |lag: usize| samples.iter().zip(&samples[lag..]).map(|(a, b)| a * b).sum::<f64>();
        product(lag) / product(0)
    };
    assert!([1, 2, 3, 64, 4096].iter().all(|&lag| likeness("wave = 'noise'", lag).abs() < 0.02));
    assert!(likeness("wave = 'noise', brightness = 0.5", 1) > 0.9);
}

#[test]
fn frequency_modulation_makes_sidebands() {
    let samples = play(&note("fm = 1, fm_ratio = 3.5, volume = 1", "A3"), 1.0, 0.5);
    // The Bessel functions of 1.
    for (hertz, level) in [(220.0, 0.765), (990.0, 0.440), (550.0, 0.440), (1760.0, 0.115)] {
        assert!((strength(&samples, hertz) - level).abs() < 0.002);
    }
}

#[test]
fn a_slide_settles_on_its_note() {
    let tune = note("slide = 12, slide_time = 0.2", "A5");
    assert!(cents(hertz(&play(&tune, 0.19, 0.02)), 880.0 * (1.0 + (-1f64).exp())) < 5.0);
    assert!(cents(hertz(&play(&tune, 3.0, 0.5)), 880.0) < 0.2);
}

#[test]
fn the_envelope_rises_decays_sustains_and_releases() {
    let tune = note("volume = 1, attack = 0.02, decay = 0.25, sustain = 0.4, release = 1", "A7");
    for (time, level) in [(0.01, 0.488), (0.25, 0.621), (3.0, 0.4), (4.5, 0.2), (5.1, 0.0)] {
        assert!((peak(&play(&tune, time - 0.0003, 0.0006)) - level).abs() < 0.025, "{time}");
    }
}

#[test]
fn echoes_fade_and_change_sides() {
    let tune = solo(60.0, "pan = -1, volume = 0.5, echo = 0.5, echo_beats = 2", "A4 . . .", "p");
    for (time, expected) in [(0.2, [0.707, 0.0]), (2.2, [0.0, 0.354]), (4.2, [0.177, 0.0])] {
        let samples = stereo(&tune, time, 0.1);
        for side in 0..2 {
            let level =
                f64::from(samples.iter().map(|sample| sample[side]).max().unwrap()) / 32767.0;
            assert!((level - expected[side]).abs() < 0.002, "{time}");
        }
    }
}

#[test]
fn a_shader_has_only_the_features_that_are_used() {
    let plain = note("", "A4").shader().text.clone();
    for (settings, word) in [
        ("noise = 0.5", "hiss"),
        ("wave = 'saw'", "atan"),
        ("fm = 1", "angle +="),
        ("echo = 0.5", "left"),
        ("pan = 1", "sqrt"),
        ("slide = 1", "exp("),
        ("wave = 'saw', cutoff = 900", "ramp"),
        ("wave = 'noise', cutoff = 900", "wash"),
        ("drive = 1", "length"),
        ("vibrato = 1", "sin(time"),
        ("volume = [[0, 0], [4, 1]]", "beat"),
        ("unison = 2", "side"),
        ("reverb = 1", "copy"),
    ] {
        assert!(
            !plain.contains(word) && note(settings, "A4").shader().text.contains(word),
            "{word}"
        );
    }
}
