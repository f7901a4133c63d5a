//! What moves over the song, in GLSL: curves as expressions of `beat`, and the beat itself.

use super::parameters::{float, rounded};
use crate::curve::Curve;

/// The beats that a jump takes, so that it does not click.
const JUMP: f64 = 0.01;

/// Moves in a straight line between keys.
pub(super) fn linear(curve: &Curve) -> String {
    let first = curve.keys()[0].1;
    let mut terms = ramps(curve);
    if first != 0.0 || terms.is_empty() {
        terms.insert(0, float(first));
    }
    terms.join(" + ").replace("+ -", "- ")
}

/// Moves evenly in octaves between keys, as a frequency should.
pub(super) fn octaves(curve: &Curve) -> String {
    let first = curve.keys()[0].1;
    if curve.constant().is_some() {
        return float(first);
    }
    let octaves = curve.map(|value| ((value / first).log2() * 10.0).round() / 10.0);
    format!("{} * exp2({})", float(first), linear(&octaves))
}

fn ramps(curve: &Curve) -> Vec<String> {
    let moves = curve.keys().windows(2).filter(|pair| pair[0].1 != pair[1].1);
    let ramp = |pair: &[(f64, f64)]| {
        let (rise, beats) = (rounded(pair[1].1 - pair[0].1, 6), rounded(pair[1].0 - pair[0].0, 6));
        let since =
            if pair[0].0 == 0.0 { "beat".into() } else { format!("(beat - {})", float(pair[0].0)) };
        format!("{} * clamp({since} / {}, 0., 1.)", float(rise), float(beats.max(JUMP)))
    };
    moves.map(ramp).collect()
}

/// The beat at `seconds`, from two or more keys of seconds and beats. The last tempo goes on for ever.
pub(crate) fn beat(keys: &[(f64, f64)], seconds: &str) -> String {
    let piece = |(index, pair): (usize, &[(f64, f64)])| {
        let (length, beats) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
        let (rate, since) = (float(beats / length), format!("({seconds}) - {}", float(pair[0].0)));
        if index + 2 == keys.len() {
            format!("{rate} * max({since}, 0.)")
        } else {
            format!("{rate} * clamp({since}, 0., {})", float(length))
        }
    };
    format!("({})", keys.windows(2).enumerate().map(piece).collect::<Vec<_>>().join(" + "))
}
