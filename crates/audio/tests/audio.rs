//! Reads files that `hound` and ffmpeg wrote.

use std::{f64::consts::TAU, io::Cursor, process::Command};

use mazurka_audio::{Analyser, Analysis, Error, Format, Recording};
use proptest::prelude::*;

/// A tone on the left, and a higher one on the right.
fn tone(seconds: f64, side: usize) -> f64 {
    0.5 * (TAU * [440.0, 1250.0][side % 2] * seconds).sin()
}

fn wav(rate: u32, channels: u16, bits: u16, length: u32) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for (at, side) in (0..length).flat_map(|at| (0..channels).map(move |side| (at, side))) {
        let level = tone(f64::from(at) / f64::from(rate), side.into());
        writer.write_sample((level * 2_f64.powi(i32::from(bits) - 1)).round() as i32).unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}

/// The root of the mean squared distance from the tones, away from the ends.
fn noise(recording: &Recording, sides: [usize; 2]) -> f64 {
    let inner = 500..recording.samples.len() - 500;
    let error = |at: usize, side: usize| {
        f64::from(recording.samples[at][side]) / 32768.0 - tone(at as f64 / 44100.0, sides[side])
    };
    let sum: f64 = inner.clone().map(|at| error(at, 0).powi(2) + error(at, 1).powi(2)).sum();
    (sum / 2.0 / inner.len() as f64).sqrt()
}

#[test]
fn any_rate_keeps_its_pitch_its_time_and_its_length() {
    for rate in [8000, 22_050, 32_000, 44_100, 48_000, 96_000, 192_000] {
        let recording = Recording::read(&wav(rate, 2, 24, rate / 5)).unwrap();
        assert_eq!((recording.samples.len(), &recording.damage), (8820, &None), "{rate}");
        let noise = noise(&recording, [0, 1]);
        assert!(noise < 1e-3, "{rate}: {noise}");
    }
}

#[test]
fn mono_of_any_depth_is_heard_on_both_sides() {
    for bits in [8, 16, 24, 32] {
        assert!(noise(&Recording::read(&wav(44_100, 1, bits, 2000)).unwrap(), [0, 0]) < 5e-3);
    }
}

#[test]
fn odd_chunks_tags_and_a_pipes_lengths_change_nothing() {
    let clean = wav(44_100, 2, 16, 100);
    let odd = [&clean[..36], b"LIST\x03\0\0\0abc\0", &clean[36..]].concat();
    let tagged = [b"ID3\x04\0\0\0\0\0\x02ab", &clean[..]].concat();
    let piped = [&clean[..40], &[0xff; 4], &clean[44..]].concat();
    for file in [odd, tagged, piped] {
        assert_eq!(Recording::read(&file), Recording::read(&clean));
    }
}

#[test]
fn a_file_that_is_cut_gives_its_start_and_says_so() {
    let recording = Recording::read(&wav(44_100, 2, 16, 100)[..44 + 4 * 60 + 1]).unwrap();
    assert_eq!(recording.samples.len(), 60);
    assert_eq!(recording.damage.as_deref(), Some("the file is cut short"));
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_eq!(Recording::read(b"tempo = 120\n"), Err(Error::Unknown));
    assert_eq!(Recording::read(b"\0\0\0\x20ftypM4A "), Err(Error::Unsupported("M4A or MP4")));
    assert_eq!(Recording::read(&wav(44_100, 2, 16, 0)), Err(Error::Empty));
    assert_eq!(Recording::read(&wav(10, 2, 16, 9)), Err(Error::Rate(10)));
    assert_eq!(Recording::read(&wav(8000, 9, 16, 9)), Err(Error::Channels(9)));
    assert_eq!(Recording::read(&wav(1000, 1, 8, 3_600_001)), Err(Error::TooLong));
}

/// A tone of half the full level, at the centre of the spectrum's column 64.
fn analysed(analyser: &mut Analyser, seconds: f64) -> Vec<f32> {
    let read = |first: i64, samples: &mut [[i16; 2]]| {
        for (at, sample) in (first..).zip(samples) {
            *sample = [(16384.0 * (TAU * at.max(0) as f64 / 32.0).sin()) as i16; 2];
        }
        Ok::<_, ()>(())
    };
    analyser.at(seconds, read).unwrap()
}

#[test]
fn a_tone_stands_in_its_own_column() {
    let at = |analysis, seconds| analysed(&mut Analyser::new(analysis), seconds);
    let magnitudes = at(Analysis::Magnitudes, 1.0);
    assert!((magnitudes[64] - 1.0).abs() < 1e-3 && magnitudes[63] < 1e-3);
    assert!((at(Analysis::Smoothed, 5.0)[64] - 1.0).abs() < 1e-3);
    assert!(
        (at(Analysis::Integrated, 2.0)[64] - at(Analysis::Integrated, 1.0)[64] - 60.0).abs() < 0.1
    );
    assert!((at(Analysis::Integrated, 20.0)[64] - (1200.0 - 1024.0)).abs() < 4.0);
    assert_eq!(at(Analysis::Spectrum(16), 1.0)[..3], [1.0, 1.0, 0.0]);
    assert_eq!(at(Analysis::Wave(1), 1.0).iter().map(|it| (it - 0.5).abs()).sum::<f32>(), 0.25);
    let both = at(Analysis::SpectrumAndWave, 1.0);
    assert_eq!((both.len(), both[64], both[70]), (1024, 1.0, 0.0));
    assert_eq!(at(Analysis::SpectrumAndWave, -1.0)[511..513], [0.0, 128.0 / 255.0]);
}

#[test]
fn a_moment_is_the_same_whatever_was_asked_before() {
    for analysis in [Analysis::SpectrumAndWave, Analysis::Integrated, Analysis::Level] {
        let mut wandering = Analyser::new(analysis);
        for seconds in [0.1, 9.0, 8.9, 0.05, 4.3, 4.31] {
            let fresh = analysed(&mut Analyser::new(analysis), seconds);
            assert_eq!(analysed(&mut wandering, seconds), fresh, "{analysis:?} at {seconds}");
        }
    }
}

/// Two seconds of the tones, as ffmpeg encodes them.
fn encoded(name: &str, flags: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.wav"), wav(48_000, 2, 16, 96_000)).unwrap();
    let arguments = format!("-v error -i in.wav {flags} {name}");
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.current_dir(&folder).args(arguments.split_whitespace());
    assert!(ffmpeg.status().unwrap().success());
    std::fs::read(folder.path().join(name)).unwrap()
}

#[test]
#[ignore = "needs ffmpeg"]
fn what_ffmpeg_encodes_comes_back_in_time() {
    for (name, flags, format, most) in [
        ("a.wav", "-c:a pcm_f32le", Format::Wav, 1e-3),
        ("a.flac", "-sample_fmt s32", Format::Flac, 1e-3),
        ("a.mp3", "-b:a 256k -metadata title=Tones", Format::Mp3, 0.02),
        ("a.mp3", "-ar 22050 -q:a 0", Format::Mp3, 0.02),
        ("a.ogg", "-c:a libvorbis -q:a 8", Format::Vorbis, 0.02),
    ] {
        let file = encoded(name, flags);
        let recording = Recording::read(&file).unwrap();
        assert_eq!((recording.format, &recording.damage), (format, &None), "{name} {flags}");
        assert!((recording.seconds() - 2.0).abs() < 0.025, "{name}: {}", recording.seconds());
        let noise = noise(&recording, [0, 1]);
        assert!(noise < most, "{name} {flags}: {noise}");
        // Damage anywhere is an error or a shorter sound, and never a panic.
        for at in (0..file.len().min(6000)).step_by(97) {
            let mut bent = file[..file.len().min(12_000)].to_vec();
            bent[at] ^= 1 << (at % 8);
            Recording::read(&bent).ok();
        }
    }
    assert_eq!(Recording::read(&encoded("a.opus", "")), Err(Error::Unsupported("Opus")));
}

#[test]
#[ignore = "needs ffmpeg"]
fn surround_sound_is_mixed_alike_from_either_order_of_speakers() {
    let spread = "-af pan=5.1|BL=c0|FR=c1";
    let [flac, ogg] =
        ["a.flac", "a.ogg"].map(|name| Recording::read(&encoded(name, spread)).unwrap().samples);
    for samples in [flac, ogg] {
        let peak = |side: usize| samples[9000..20_000].iter().map(|it| it[side]).max().unwrap();
        assert!(peak(0).abs_diff(4799) < 400 && peak(1).abs_diff(6786) < 400);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_bent_header_never_panics(edits in prop::collection::vec((0..68_usize, any::<u8>()), 1..4)) {
        let mut file = wav(44_100, 2, 24, 50);
        edits.into_iter().for_each(|(at, byte)| file[at] = byte);
        if let Ok(recording) = Recording::read(&file) {
            prop_assert!(!recording.samples.is_empty());
        }
    }

    #[test]
    fn noise_after_any_signature_never_panics(
        mark in prop::sample::select(vec![&b"fLaC"[..], b"OggS", b"ID3", b"\xff\xfb\x90\0", b"RIFF....WAVE"]),
        rest in prop::collection::vec(any::<u8>(), 0..600),
    ) {
        prop_assert!(Recording::read(&[mark, &rest].concat()).map_or(true, |it| it.seconds() < 1.0));
    }
}
