//! What a picture can read of a tune.

use mazurka_synth::Tune;

use crate::ear::*;

/// A GLSL expression of `time` as a sound, with all of the tune's envelopes at hand.
pub fn probe(tune: &Tune, expression: &str) -> Tune {
    let envelopes: String =
        tune.instruments().into_iter().map(|name| tune.envelope(name).unwrap()).collect();
    read(&format!("{envelopes}vec2 mainSound(float time) {{ return vec2({expression}); }}"))
        .unwrap()
}

/// Compares the first instrument's envelope with the peaks of its sound, which is a high sine at 0.5.
pub fn assert_follows(tune: &Tune) {
    let seconds = tune.seconds().unwrap() + 0.5;
    let sound = play(tune, -0.5, seconds + 0.5);
    let envelope = play(&probe(tune, "mazurkaEnvelope_0(time - .5)"), 0.0, seconds + 0.5);
    assert!(peak(&envelope) > 0.5);
    for at in (300..sound.len() - 24).step_by(24) {
        // The envelope leaves out a short attack.
        if envelope[at - 300..at + 24].windows(2).all(|pair| pair[1] - pair[0] < 0.01) {
            let (heard, given) = (2.0 * peak(&sound[at..at + 24]), peak(&envelope[at..at + 24]));
            assert!((heard - given).abs() < 0.035, "{heard} and {given} at sample {at}");
        }
    }
}

#[test]
fn an_envelope_follows_the_sound() {
    let ragged =
        "x . . x . . x . . . . x . x . . | . x . . . x . x . . . x . . x . | x . . x . . . x";
    for (settings, pattern, order) in [
        ("decay = 0.1", "x x x x", ". p . p"),
        ("decay = 0.02", ragged, "p . p p"),
        ("decay = 0.3, release = 0", ragged, "p p"),
        ("decay = 0.1", "x - - . x - - .", "p*2"),
        ("attack = 0.4, release = 0.3", "x - . x | - - - . ", "p*2"),
        ("decay = 0.1, sustain = 0.4", "x - - . x . . .", ". p"),
        ("release = 0.2", ". x . .", "p"),
    ] {
        let settings = format!("note = 'A7', volume = 0.5, {settings}");
        assert_follows(&solo(133.0, &settings, pattern, order));
    }
}

#[test]
fn a_chord_has_the_envelope_of_one_note() {
    let envelope = |pattern| solo(120.0, "decay = 1", pattern, "p").envelope("a");
    assert_eq!(envelope("C4+E4+G4 - D4 F4+A4"), envelope("C4 - C4 C4"));
}

#[test]
fn a_tune_names_its_instruments_and_counts_its_beats() {
    let text = "tempo = 90\ninstruments = { z = {}, unused = {} }\npatterns.p = 'x'\norder.z = 'p'";
    let tune = read(text).unwrap();
    assert_eq!((tune.instruments(), tune.beats_per_second()), (vec!["z", "unused"], Some(1.5)));
    assert_eq!(tune.envelope("absent"), None);
    assert_eq!(peak(&play(&probe(&tune, "mazurkaEnvelope_1(time)"), 0.0, 1.0)), 0.0);
    let beat = probe(&tune, &format!("{} / 10.", tune.beat("time + 1.").unwrap()));
    assert!((play(&beat, 3.0, 0.01)[0] - 0.6).abs() < 1e-4);
    assert_eq!((beat.instruments().len(), beat.beat("time")), (0, None));
}
