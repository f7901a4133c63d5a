//! AVI, read back by the strict readers.

use std::io::Cursor;

use mazurka_video::{Rect, Spec, Writer};
use proptest::prelude::*;

use crate::movie::{Movie, RAW8, RGB24, RLE8, movies, seeded};
use crate::riff::{Avi, u16_at, u32_at};
use crate::rle8;

fn pictures(file: &[u8]) -> Vec<Vec<u8>> {
    let avi = Avi::read(file);
    let bitmap = avi.stream(0).one("strf");
    let (width, height, depth) = (bitmap.field(1), bitmap.field(2), u16_at(bitmap.data, 14) / 8);
    let mut pixels = vec![0; width * height * depth];
    let decode = |&(data, key): &(&[u8], bool)| {
        if bitmap.field(4) == 1 {
            let painted = rle8::decode(data, width, &mut pixels);
            assert!(!key || painted == width * height, "a key frame leaves pixels unpainted");
        } else {
            let stride = (width * depth).next_multiple_of(4);
            assert_eq!((data.len(), bitmap.field(5), key), (stride * height, data.len(), true));
            pixels = data.chunks(stride).flat_map(|row| &row[..width * depth]).copied().collect();
        }
        let top_down = pixels.chunks(width * depth).rev().flat_map(|row| row.chunks(depth));
        let colours = top_down.map(|pixel| match *pixel {
            [index] => &bitmap.data[40 + 4 * usize::from(index)..],
            _ => pixel,
        });
        colours.flat_map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect()
    };
    avi.frames.iter().map(decode).collect()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn rle8_is_lossless(movie in movies()) {
        prop_assert_eq!(pictures(&Movie { rgb: false, ..movie.clone() }.write(RLE8)), movie.pictures());
    }

    #[test]
    fn raw8_is_lossless(movie in movies()) {
        prop_assert_eq!(pictures(&Movie { rgb: false, ..movie.clone() }.write(RAW8)), movie.pictures());
    }

    #[test]
    fn rgb24_is_lossless(movie in movies()) {
        prop_assert_eq!(pictures(&movie.write(RGB24)), movie.pictures());
    }
}

#[test]
fn the_riff_size_is_the_files_length_less_eight() {
    for format in [RLE8, RAW8, RGB24] {
        let file = Movie::random(7, 3, 5, 9, 1).write(format);
        assert_eq!(u32_at(&file, 4), file.len() - 8);
    }
}

#[test]
fn both_headers_give_the_same_rate() {
    let file = Movie { fps: 29.97, ..Movie::random(4, 4, 2, 2, 1) }.write(RLE8);
    let avi = Avi::read(&file);
    let header = avi.stream(0).one("strh");
    assert_eq!((header.field(6), header.field(5)), (30_000, 1001));
    assert_eq!(avi.main_header().field(0), 33_367);
}

#[test]
fn odd_width_rows_are_padded_to_four_bytes() {
    let mut movie = Movie::blank(3, 2, vec![[0; 3], [1, 2, 3]]);
    movie.frames[0].0 = vec![1, 1, 1, 0, 0, 1];
    assert_eq!(Avi::read(&movie.write(RAW8)).frames[0].0, [0, 0, 1, 0, 1, 1, 1, 0]);
    assert_eq!(
        Avi::read(&movie.write(RGB24)).frames[0].0[12..],
        [3, 2, 1, 3, 2, 1, 3, 2, 1, 0, 0, 0]
    );
}

#[test]
fn no_chunk_has_an_odd_size() {
    for format in [RLE8, RAW8, RGB24] {
        let file = Movie::random(7, 3, 200, 30, 1).write(format);
        assert!(Avi::read(&file).frames.iter().all(|(data, _)| data.len() % 2 == 0));
    }
}

#[test]
fn junk_puts_the_first_frame_on_a_sector_boundary() {
    for format in [RLE8, RGB24] {
        let file = Movie::random(7, 3, 5, 2, 1).write(format);
        assert_eq!(Avi::read(&file).segments[0].one("movi").children[0].at % 2048, 0);
    }
}

#[test]
fn rle8_has_a_key_frame_every_150() {
    let movie = Movie::random(9, 9, 4, 301, 1);
    let file = movie.write(RLE8);
    let frames = Avi::read(&file).frames;
    assert_eq!((0..301).filter(|&n| frames[n].1).collect::<Vec<_>>(), [0, 150, 300]);
    assert_eq!(pictures(&file), movie.pictures());
}

#[test]
fn an_rle8_delta_holds_only_what_changed_however_large_the_rectangle() {
    let mut movie = Movie::blank(600, 300, vec![[0; 3], [255; 3]]);
    movie.paint(Rect { x: 520, y: 10, width: 3, height: 1 }, |_| 1);
    movie.frames[1].1 = Rect { x: 0, y: 0, width: 600, height: 300 };
    let skips = [[0, 2, 255, 255], [0, 2, 255, 34], [0, 2, 10, 0]];
    assert_eq!(
        Avi::read(&movie.write(RLE8)).frames[1].0,
        [skips.as_flattened(), &[3, 1, 0, 1]].concat()
    );
}

#[test]
fn an_rle8_frame_is_never_the_size_of_a_raw_one() {
    // One run and the end code would be four bytes, as a raw 1x1 frame is.
    let file = Movie::blank(1, 1, vec![[9; 3]]).write(RLE8);
    assert_eq!(Avi::read(&file).frames[0].0, [1, 0, 0, 1, 0, 1]);
}

#[test]
fn line_art_in_rle8_is_300_times_smaller_than_raw() {
    let movie = Movie::line_art(30, 600);
    assert!(movie.write(RLE8).len() * 300 < 600 * 320 * 320);
}

#[test]
fn sound_is_interleaved_and_comes_back_unchanged() {
    let samples: Vec<i16> = (0..140_000).map(|n| (n * 37) as i16).collect();
    let mut file = Cursor::new(Vec::new());
    let spec = Spec::rgb(1, 1, 10.0).with_sound(8000, 2);
    let mut writer = Writer::new(&mut file, RGB24, &spec).unwrap();
    for share in [&samples[..1600], &[], &samples[1600..]] {
        writer.frame(&[1, 2, 3], Rect::default()).unwrap();
        writer.sound(share).unwrap();
    }
    writer.finish().unwrap();
    let avi = Avi::read(file.get_ref());
    let order: Vec<_> = avi.segments[0].one("movi").children.iter().map(|c| c.name).collect();
    assert_eq!(order, ["00db", "01wb", "00db", "00db", "01wb", "01wb", "01wb"]);
    assert_eq!(avi.sound, samples);
}
