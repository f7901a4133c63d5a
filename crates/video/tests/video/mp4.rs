//! MP4, taken apart by its own tables and decoded by OpenH264.

use mazurka_video::Format;
use openh264::decoder::Decoder;
use openh264::formats::YUVSource;
use proptest::prelude::*;

use crate::movie::{Movie, movies, psnr, seeded};

const START_CODE: &[u8] = &[0, 0, 0, 1];

fn number(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

/// The body of the box at `path`. The boxes at each level must exactly fill their parent.
fn find<'a>(file: &'a [u8], path: &str) -> &'a [u8] {
    path.split('/').fold(file, |mut rest, name| {
        let mut found = None;
        while !rest.is_empty() {
            let (header, size) = match number(&rest[..4]) {
                1 => (16, number(&rest[8..16])),
                size => (8, size),
            };
            if &rest[4..8] == name.as_bytes() {
                found = Some(&rest[header..size]);
            }
            rest = &rest[size..];
        }
        found.expect(name)
    })
}

fn table<'a>(file: &'a [u8], name: &str) -> &'a [u8] {
    &find(file, &format!("moov/trak/mdia/minf/stbl/{name}"))[8..]
}

fn samples(file: &[u8]) -> Vec<&[u8]> {
    let mut sizes = table(file, "stsz")[4..].chunks(4).map(number);
    let mut samples = Vec::new();
    for (chunk, mut at) in (1..).zip(table(file, "co64").chunks(8).map(number)) {
        let row = table(file, "stsc").chunks(12).rfind(|row| number(&row[..4]) <= chunk).unwrap();
        for _ in 0..number(&row[4..8]) {
            let size = sizes.next().unwrap();
            samples.push(&file[at..at + size]);
            at += size;
        }
    }
    samples
}

/// A size, and rows of luma.
type Frame = ((usize, usize), Vec<Vec<u8>>);

fn decode(file: &[u8]) -> Vec<Frame> {
    let config = find(&find(table(file, "stsd"), "avc1")[78..], "avcC");
    let (sequence, rest) = config[8..].split_at(number(&config[6..8]));
    let mut stream = [START_CODE, sequence, START_CODE, &rest[3..]].concat();
    let mut decoder = Decoder::new().unwrap();
    assert_eq!(samples(file).concat(), find(file, "mdat"));
    let mut frames = Vec::new();
    for mut sample in samples(file) {
        while !sample.is_empty() {
            let (unit, rest) = sample[4..].split_at(number(&sample[..4]));
            stream.extend([START_CODE, unit].concat());
            sample = rest;
        }
        let frame = decoder.decode(&stream).unwrap().expect("a picture for each sample");
        let rows = frame.y().chunks(frame.strides().0).map(<[u8]>::to_vec);
        frames.push((frame.dimensions(), rows.collect()));
        stream.clear();
    }
    frames
}

/// The PSNR of the luma of the worst frame.
fn quality(movie: &Movie) -> f64 {
    let (width, height) = (movie.width as usize, movie.height as usize);
    let frames = decode(&movie.write(Format::Mp4));
    assert_eq!(frames.len(), movie.frames.len());
    let compare = |((size, rows), picture): (&Frame, Vec<u8>)| {
        assert_eq!(*size, (width.next_multiple_of(2).max(16), height.next_multiple_of(2).max(16)));
        let luma = |rgb: &[u8]| {
            let [red, green, blue] = [0, 1, 2].map(|channel| f64::from(rgb[channel]));
            (16.5 + (0.2126 * red + 0.7152 * green + 0.0722 * blue) * 219.0 / 255.0) as u8
        };
        let seen: Vec<u8> = rows[..height].iter().flat_map(|row| &row[..width]).copied().collect();
        psnr(&seen, &picture.chunks(3).map(luma).collect::<Vec<_>>())
    };
    frames.iter().zip(movie.pictures()).map(compare).fold(f64::INFINITY, f64::min)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_frame_comes_back_close_at_any_size(movie in movies()) {
        let quality = quality(&movie);
        prop_assert!(quality > 35.0, "{quality} dB");
    }
}

#[test]
fn line_art_stays_sharp() {
    let quality = quality(&Movie::line_art(19, 70));
    assert!(quality > 45.0, "{quality} dB");
}

#[test]
fn noise_that_overflows_the_encoder_is_coded_more_coarsely() {
    let quality = quality(&Movie::blizzard());
    assert!(quality > 25.0, "{quality} dB");
}

#[test]
fn full_quality_returns_at_the_key_frame_after_noise() {
    let mut movie = Movie::blizzard();
    movie.frames.truncate(2);
    let art = Movie::line_art(14, 1);
    let mut pixels = art.frames[0].0.iter();
    movie.paint(movie.frames[1].1, |_| *pixels.next().unwrap());
    movie.repeat(150);
    let (file, fresh) = (movie.write(Format::Mp4), art.write(Format::Mp4));
    let last_key = table(&file, "stss").chunks(4).map(number).next_back().unwrap();
    assert!(samples(&file)[last_key - 1] == samples(&fresh)[0]);
}

#[test]
fn a_key_frame_is_listed_every_150() {
    let mut movie = Movie::line_art(3, 3);
    movie.repeat(300);
    let file = movie.write(Format::Mp4);
    assert_eq!(table(&file, "stss").chunks(4).map(number).collect::<Vec<_>>(), [1, 151, 301]);
}

#[test]
fn the_same_frames_give_the_same_file() {
    let movie = Movie::random(33, 21, 9, 20, 1);
    assert_eq!(movie.write(Format::Mp4), movie.write(Format::Mp4));
}

#[test]
fn the_largest_frames_allowed_are_encoded_at_the_highest_rate() {
    for (width, height) in [(3840, 2160), (2160, 3840)] {
        let movie = Movie { fps: 1000.0, ..Movie::blank(width, height, vec![[9; 3]]) };
        assert_eq!(samples(&movie.write(Format::Mp4)).len(), 1);
    }
}

#[test]
fn sound_has_a_block_for_each_1024_samples_and_one_to_prime_the_decoder() {
    let (file, sound) = crate::movie::humming_mp4(44_100, 1, 70);
    // The last track is the one that is found.
    assert_eq!(samples(&file).len(), sound.len().div_ceil(1024) + 1);
    assert_eq!(number(&find(&file, "moov/trak/edts/elst")[16..24]), 1024);
}

#[test]
fn a_sample_rate_that_aac_lacks_is_refused() {
    let error = mazurka_video::Spec::rgb(16, 16, 10.0).with_sound(44_000, 2).check(Format::Mp4);
    assert!(error.unwrap_err().to_string().ends_with("44100, 48000], not 44000"));
}

#[test]
fn full_hd_at_120_frames_a_second_is_level_5_1() {
    let file = Movie { fps: 120.0, ..Movie::blank(1920, 1080, vec![[9; 3]]) }.write(Format::Mp4);
    let config = find(&find(table(&file, "stsd"), "avc1")[78..], "avcC");
    // The box and the parameter set in it each state the level.
    assert_eq!([config[3], config[11]], [51, 51]);
}
