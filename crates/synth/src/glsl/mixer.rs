//! The statements of `mainSound`: a call for each track, with ducking, the tune's volume and saturation.

use indexmap::IndexSet;
use mazurka_shader::SAMPLE_RATE;

use super::{
    automation, harmless, indented,
    parameters::{Parameters, float},
};
use crate::{effects::Ducking, score::Score, track::Track};

pub(super) fn body(given: &Parameters, score: &Score) -> String {
    let duckings = score.tracks.iter().filter_map(|track| track.instrument.ducking.as_ref());
    let keys: IndexSet<&str> = duckings.clone().map(|ducking| &*ducking.by).collect();
    let (mut text, mut terms) = (String::new(), Vec::new());
    if given.is_automated || score.fade.is_some() {
        let samples = 60.0 / score.tempo * f64::from(SAMPLE_RATE);
        text += &format!("float beat = float(now) / {};\n", float(samples));
    }
    for (number, &key) in keys.iter().enumerate() {
        text += &format!("vec3 key{number} =\n{}", sum(&calls(given, |it| it.name == key), ";"));
        terms.push((format!("key{number}"), String::new()));
    }
    terms.extend(calls(given, |it| it.instrument.ducking.is_none() && !keys.contains(&*it.name)));
    let mut done: Vec<&Ducking> = Vec::new();
    for ducking in duckings {
        if !done.contains(&ducking) {
            done.push(ducking);
            let ducked = calls(given, |track| track.instrument.ducking.as_ref() == Some(ducking));
            let key = keys.get_index_of(&*ducking.by).expect("it was collected");
            let gain = format!("(1. - {} * min(key{key}.z, 1.))", float(ducking.depth));
            terms.push((format!("{gain} * (\n{})", sum(&ducked, "")), String::new()));
        }
    }

    let mut mix = if keys.is_empty() { "(@)" } else { "(@).xy" }.to_owned();
    if let Some(fade) = &score.fade {
        mix = format!("({}) * {mix}", automation::linear(fade));
    }
    if score.saturates {
        mix = format!("tanh({mix})");
    }
    match mix.split_once('@') {
        Some((open, close)) if mix != "(@)" => {
            format!("{text}return {open}\n{}{close};", sum(&terms, ""))
        }
        _ => format!("{text}return\n{}", sum(&terms, ";")),
    }
}

/// The call and the comment for each chosen track.
fn calls(given: &Parameters, is_chosen: impl Fn(&Track) -> bool) -> Vec<(String, String)> {
    let chosen = given.tracks.iter().enumerate().filter(|(_, track)| is_chosen(track));
    let call = |(index, track): (usize, &Track)| {
        (format!("track(now{})", given.arguments(index)), format!(" // {}", harmless(&track.name)))
    };
    chosen.map(call).collect()
}

/// Terms with their comments, on lines of their own.
fn sum(terms: &[(String, String)], end: &str) -> String {
    let line = |(index, (term, comment)): (usize, &(String, String))| {
        let end = if index + 1 == terms.len() { end } else { " +" };
        indented(&format!("{term}{end}{comment}"))
    };
    terms.iter().enumerate().map(line).collect()
}
