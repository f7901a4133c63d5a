//! Plays tunes, and measures what comes out.

use std::f64::consts::TAU;

use mazurka_synth::{Error, Source, Tune};

pub const RATE: f64 = 44_100.0;

pub fn read(text: &str) -> Result<Tune, Error> {
    Tune::read(&Source { name: "song".into(), text: text.into() })
}

/// One instrument playing `order`, with `p` as its one pattern.
pub fn solo(tempo: f64, settings: &str, pattern: &str, order: &str) -> Tune {
    let text = format!(
        "tempo = {tempo}\ninstruments.a = {{ {settings} }}\npatterns.p = '{pattern}'\norder.a = '{order}'"
    );
    read(&text).unwrap_or_else(|error| panic!("{error}"))
}

pub fn stereo(tune: &Tune, from: f64, seconds: f64) -> Vec<[i16; 2]> {
    let mut samples = vec![[0; 2]; (seconds * RATE).round() as usize];
    tune.sound().unwrap().render((from * RATE).round() as i64, &mut samples).unwrap();
    samples
}

/// The left channel.
pub fn play(tune: &Tune, from: f64, seconds: f64) -> Vec<f64> {
    stereo(tune, from, seconds).iter().map(|sample| f64::from(sample[0]) / 32767.0).collect()
}

pub fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The amplitude of one frequency, through a window whose side lobes fall away fast.
pub fn strength(samples: &[f64], hertz: f64) -> f64 {
    let (mut real, mut imaginary, mut weight) = (0.0, 0.0, 0.0);
    for (index, sample) in samples.iter().enumerate() {
        let window = (TAU / 2.0 * index as f64 / samples.len() as f64).sin().powi(4);
        let (sine, cosine) = (TAU * hertz * index as f64 / RATE).sin_cos();
        real += sample * window * cosine;
        imaginary += sample * window * sine;
        weight += window;
    }
    2.0 * real.hypot(imaginary) / weight
}

/// The frequency, from the upward crossings of zero.
pub fn hertz(samples: &[f64]) -> f64 {
    let rising = samples.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let crossings: Vec<f64> =
        rising.map(|(index, pair)| index as f64 + pair[0] / (pair[0] - pair[1])).collect();
    RATE * (crossings.len() - 1) as f64 / (crossings[crossings.len() - 1] - crossings[0])
}

pub fn cents(hertz: f64, expected: f64) -> f64 {
    (1200.0 * (hertz / expected).log2()).abs()
}

pub fn rms(samples: &[f64]) -> f64 {
    (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).sqrt()
}

pub fn decibels(level: f64, reference: f64) -> f64 {
    20.0 * (level / reference).log10()
}
