//! Bad specs, bad frames and failing outputs.

use std::io::{self, Cursor, Seek, SeekFrom, Write};

use mazurka_video::{Error, Format, Rect, Spec, Writer};

use crate::movie::{Movie, RAW8, RGB24, RLE8};

const TWO: &[[u8; 3]] = &[[0; 3], [255; 3]];

fn formats() -> impl Iterator<Item = Format> {
    let mp4 = cfg!(feature = "mp4").then_some(Format::Mp4);
    [RLE8, RAW8, RGB24, Format::Gif, Format::Apng, Format::Y4m].into_iter().chain(mp4)
}

#[test]
fn a_refused_spec_names_the_limit_and_writes_nothing() {
    let rgb = || Spec::rgb(8, 8, 10.0);
    let mp4 = if cfg!(feature = "mp4") { "3840x2160" } else { "`mp4` feature" };
    for (spec, format, words) in [
        (Spec::rgb(0, 5, 10.0), Format::Gif, "at least 1x1"),
        (Spec::rgb(32_768, 1, 10.0), RGB24, "32767 pixels a side"),
        (Spec::rgb(u32::MAX, u32::MAX, 10.0), Format::Y4m, "32767 pixels a side"),
        (Spec::rgb(11_586, 11_586, 10.0), Format::Apng, "134217728 pixels"),
        (Spec::rgb(2161, 2161, 10.0), Format::Mp4, mp4),
        (Spec::rgb(8, 8, f64::NAN), Format::Gif, "0.01 to 1000"),
        (Spec::rgb(8, 8, 1001.0), Format::Gif, "0.01 to 1000"),
        (Spec::paletted(8, 8, 10.0, &[]), RLE8, "1 to 256"),
        (Spec::paletted(8, 8, 10.0, &[[0; 3]; 257]), RLE8, "1 to 256"),
        (rgb(), RAW8, "needs paletted frames"),
        (rgb().with_sound(8000, 1), Format::Gif, "GIF cannot be written with sound"),
        (rgb().with_sound(0, 1), RGB24, "1000 to 384000"),
        (rgb().with_sound(8000, 0), RGB24, "1 or 2 channels"),
    ] {
        let message = spec.check(format).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
        let mut file = Cursor::new(Vec::new());
        assert_eq!(Writer::new(&mut file, format, &spec).unwrap_err().to_string(), message);
        assert!(file.get_ref().is_empty());
    }
}

#[test]
fn only_formats_that_never_seek_can_stream() {
    let movie = Movie::random(5, 5, 3, 4, 1);
    for format in formats() {
        let mut pipe = Vec::new();
        let written = Writer::streaming(&mut pipe, format, &movie.spec()).and_then(|mut writer| {
            movie.frames.iter().try_for_each(|(pixels, rect)| writer.frame(pixels, *rect))?;
            writer.finish()
        });
        match written {
            Ok(()) => assert_eq!((format.needs_seek(), pipe), (false, movie.write(format))),
            Err(error) => assert!(format.needs_seek() && matches!(error, Error::NeedsSeek(_))),
        }
    }
}

#[test]
fn refused_calls_leave_no_trace_in_the_movie() {
    let mut movie = Movie::blank(2, 2, TWO.to_vec());
    let whole = Rect { x: 0, y: 0, width: 2, height: 2 };
    movie.paint(whole, |_| 1);
    for format in formats() {
        let mut file = Cursor::new(Vec::new());
        let mut writer = Writer::new(&mut file, format, &movie.spec()).unwrap();
        for (pixels, rect) in &movie.frames {
            assert!(matches!(writer.frame(&[0; 5], whole), Err(Error::FrameLength { .. })));
            let refused = writer.frame(&[0, 2, 1, 1], whole);
            assert!(matches!(refused, Err(Error::PaletteIndex { index: 2, .. })));
            assert!(matches!(writer.sound(&[0]), Err(Error::NoSoundTrack)));
            writer.frame(pixels, *rect).unwrap();
            for outside in [Rect { x: 1, ..whole }, Rect { y: u32::MAX, ..whole }] {
                assert!(matches!(writer.frame(pixels, outside), Err(Error::RectOutside(_))));
            }
        }
        writer.finish().unwrap();
        assert_eq!(file.into_inner(), movie.write(format), "{format}");
    }
}

#[test]
fn pixels_outside_the_changed_rectangle_are_not_read() {
    let mut movie = Movie::blank(2, 1, TWO.to_vec());
    movie.paint(Rect { x: 0, y: 0, width: 1, height: 1 }, |_| 1);
    let mut careless = movie.clone();
    careless.frames[1].0[1] = 200;
    for format in formats() {
        assert_eq!(careless.write(format), movie.write(format), "{format}");
    }
}

#[test]
fn a_movie_without_frames_is_an_error() {
    for format in formats() {
        let writer = Writer::new(Cursor::new(Vec::new()), format, &Spec::paletted(2, 2, 1.0, TWO));
        assert!(matches!(writer.unwrap().finish(), Err(Error::NoFrames)));
    }
}

#[test]
fn half_a_stereo_pair_is_refused() {
    let spec = Spec::rgb(1, 1, 1.0).with_sound(8000, 2);
    let mut writer = Writer::new(Cursor::new(Vec::new()), RGB24, &spec).unwrap();
    assert!(matches!(writer.sound(&[0; 3]), Err(Error::SampleCount(3))));
}

#[test]
fn a_movie_can_start_partway_through_its_output() {
    let movie = Movie::blank(2, 2, TWO.to_vec());
    for format in formats() {
        let mut file = Cursor::new(Vec::new());
        file.write_all(b"before").unwrap();
        let mut writer = Writer::new(&mut file, format, &movie.spec()).unwrap();
        writer.frame(&[0; 4], Rect::default()).unwrap();
        writer.finish().unwrap();
        assert_eq!(file.into_inner(), [b"before", &movie.write(format)[..]].concat());
    }
}

/// An output on which one call fails, after this many that work.
struct Disk(i32);

impl Disk {
    fn call(&mut self) -> io::Result<()> {
        self.0 -= 1;
        if self.0 == -1 { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Write for Disk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.call().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.call()
    }
}

impl Seek for Disk {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        self.call().map(|()| 0)
    }
}

#[test]
fn a_failure_of_any_write_seek_or_flush_keeps_its_kind() {
    let movie = Movie::random(9, 9, 4, 6, 1);
    for format in formats() {
        for calls in 0.. {
            let mut disk = Disk(calls);
            let written = Writer::new(&mut disk, format, &movie.spec()).and_then(|mut writer| {
                match movie.frames.iter().try_for_each(|(pixels, rect)| writer.frame(pixels, *rect))
                {
                    Ok(()) => writer.finish(),
                    Err(error) => {
                        assert!(matches!(writer.finish(), Err(Error::Broken)));
                        Err(error)
                    }
                }
            });
            if disk.0 >= 0 {
                assert!(written.is_ok());
                break;
            }
            assert!(matches!(written, Err(Error::Io(e)) if e.kind() == io::ErrorKind::StorageFull));
        }
    }
}
