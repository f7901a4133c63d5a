//! The resonant filter, against the response of an analogue one with two poles.

use std::f64::consts::FRAC_1_SQRT_2;

use crate::ear::*;

fn response(hertz: f64, cutoff: f64, resonance: f64) -> f64 {
    let (ratio, quality) = (hertz / cutoff, FRAC_1_SQRT_2 * 16f64.powf(resonance));
    1.0 / (1.0 - ratio * ratio).hypot(ratio / quality)
}

/// The frequency of the harmonic of 55 Hz that the filter raises most.
fn resonant_peak(samples: &[f64]) -> f64 {
    let raised = |hertz: &f64| strength(samples, *hertz) * hertz;
    let harmonics = (1..100).map(|number| 55.0 * f64::from(number));
    harmonics.max_by(|a, b| raised(a).total_cmp(&raised(b))).unwrap()
}

#[test]
fn each_harmonic_of_a_saw_or_a_square_follows_the_response() {
    for (wave, gain, stride) in [("saw", 1.0, 1), ("square", 2.0, 2)] {
        for (cutoff, resonance) in [(80.0, 0.0), (440.0, 0.0), (990.0, 0.5), (2000.0, 1.0)] {
            let settings = format!(
                "wave = '{wave}', volume = 0.1, cutoff = {cutoff}, resonance = {resonance}"
            );
            let samples = play(&solo(60.0, &settings, "A2", "p"), 1.0, 0.3);
            for number in (1..30).step_by(stride).map(f64::from) {
                let expected = 0.1 * gain / number * response(110.0 * number, cutoff, resonance);
                let found = strength(&samples, 110.0 * number);
                let is_near = decibels(found, expected).abs() < 1.5 || found.max(expected) < 5e-5;
                assert!(is_near, "{settings}: harmonic {number} is {found}, not {expected}");
            }
            assert!(strength(&samples, 0.0) < 0.003, "{settings}");
        }
    }
}

#[test]
fn noise_follows_the_response() {
    let band = |samples: &[f64], hertz: f64| {
        rms(&samples.chunks(4096).map(|chunk| strength(chunk, hertz)).collect::<Vec<_>>())
    };
    let noise = |settings: &str| play(&solo(20.0, settings, "x", "p"), 0.1, 11.0);
    let white = noise("wave = 'noise'");
    for (cutoff, resonance) in [(500.0, 0.0), (1500.0, 0.7)] {
        let samples = noise(&format!("wave = 'noise', cutoff = {cutoff}, resonance = {resonance}"));
        for hertz in [0.3, 1.0, 2.0, 4.0].map(|ratio| ratio * cutoff) {
            let found = band(&samples, hertz) / band(&white, hertz);
            let error = decibels(found, response(hertz, cutoff, resonance));
            assert!(error.abs() < 2.0, "{hertz} Hz through {cutoff}: {error} dB");
        }
    }
}

#[test]
fn the_cutoff_follows_its_envelope_its_lfo_and_its_keys() {
    let swept = 500.0 * (3.0 / 1f64.exp()).exp2();
    for (settings, moments) in [
        ("cutoff = 500, sweep = 3, sweep_time = 1", [(1.0, swept), (9.0, 500.0)]),
        ("cutoff = 1000, wobble = 1, lfo_beats = 1", [(0.75, 2000.0), (2.25, 500.0)]),
        ("cutoff = [[1, 250], [3, 4000]]", [(1.0, 250.0), (6.0, 1000.0)]),
    ] {
        let tune = solo(20.0, &format!("wave = 'saw', resonance = 1, {settings}"), "A1", "p");
        for (time, expected) in moments {
            let found = resonant_peak(&play(&tune, time - 0.05, 0.1));
            assert!((found - expected).abs() < 56.0, "{settings}: {found} Hz at {time} s");
        }
    }
}

#[test]
fn with_a_cutoff_of_four_kilohertz_what_folds_back_is_sixty_decibels_down() {
    let samples = play(&solo(60.0, "wave = 'saw', cutoff = 4000", "A5", "p"), 0.5, 0.25);
    let worst = (30..60).map(|number| strength(&samples, 880.0 * f64::from(number)));
    assert!(decibels(worst.fold(0.0, f64::max), strength(&samples, 880.0)) < -60.0);
}
