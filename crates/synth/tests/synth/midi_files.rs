//! The music of OpenTTD, by several composers and sequencers, beside midicsv's reading of it.

use std::{collections::BTreeSet, path::Path, process::Command};

use mazurka_synth::{Midi, Source, Tune};

use crate::{ear::*, envelopes::probe};

pub const FOLDER: &str = "/usr/share/games/openttd/baseset/openmsx";

/// The second, beat and channel of each note's start, with the channels counted from 1.
fn starts(path: &Path) -> Vec<(f64, f64, u8)> {
    let listing = Command::new("midicsv").arg(path).output().expect("midicsv is installed").stdout;
    let listing = String::from_utf8_lossy(&listing);
    let mut rows: Vec<Vec<&str>> = listing.lines().map(|row| row.split(", ").collect()).collect();
    let number = |text: &str| text.parse::<f64>().unwrap();
    let ticks_a_beat = number(rows[0][5]);
    rows.sort_by_key(|row| number(row[1]) as u64);
    let (mut seconds, mut beat, mut beat_seconds, mut starts) = (0.0, 0.0, 0.5, Vec::new());
    for row in rows {
        seconds += (number(row[1]) / ticks_a_beat - beat) * beat_seconds;
        beat = number(row[1]) / ticks_a_beat;
        match row[2] {
            "Tempo" => beat_seconds = number(row[3]) / 1e6,
            "Note_on_c" if row[5] != "0" && (21.0..=119.0).contains(&number(row[4])) => {
                starts.push((seconds, beat, number(row[3]) as u8 + 1));
            }
            _ => {}
        }
    }
    starts
}

#[test]
#[ignore = "needs midicsv and openttd-openmsx"]
fn real_files_play_without_clipping_and_their_notes_and_beats_come_when_midicsv_says() {
    let paths = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let paths: BTreeSet<_> = paths.filter(|path| path.extension().unwrap() == "mid").collect();
    assert!(paths.len() > 20);
    for path in paths {
        let midi = Midi::read(&std::fs::read(&path).unwrap()).unwrap();
        let whole = Tune::from_midi("song.mid", &midi).unwrap();
        assert!((0.1..0.99).contains(&peak(&play(&whole, 30.0, 3.0))), "{path:?}");

        let starts = starts(&path);
        let channel = starts[starts.len() / 2].2;
        let text = format!("midi = ''\ninstruments.a = {{ channel = {channel}, decay = 0.01 }}");
        let tune = Tune::read_with(&Source { name: "song.toml".into(), text }, &midi).unwrap();
        // Each sample of these stands for a millisecond.
        let every_millisecond = |expression: &str| {
            play(&probe(&tune, &expression.replace('@', "time * 44.1")), 0.0, 6.0)
        };
        let envelope = every_millisecond("mazurkaEnvelope_0(@)");
        let beats = every_millisecond(&format!("{} / 1000.", tune.beat("@").unwrap()));
        let mut is_due = vec![false; envelope.len()];
        for (seconds, beat, _) in starts.into_iter().filter(|start| start.2 == channel) {
            let at = (seconds * 1000.0).round() as usize;
            let near = at.saturating_sub(3)..at + 4;
            assert!(peak(&envelope[near.clone()]) > 0.85, "{path:?} lacks a note at {seconds} s");
            assert!((beats[at] * 1000.0 - beat).abs() < 0.04, "{path:?} at beat {beat}");
            is_due[near].fill(true);
        }
        let extra = (0..envelope.len()).find(|&at| envelope[at] > 0.9 && !is_due[at]);
        assert_eq!(extra, None, "{path:?}");
    }
}
