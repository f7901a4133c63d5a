//! OpenDML, with segments small enough to test.

#[path = "../../tests/video/riff.rs"]
mod reader;

use std::io::Cursor;
use std::process::Command;

use super::*;
use crate::{Rect, Writer};

const FRAME_BYTES: usize = 8 * 8 * 3;
const SAMPLES_A_FRAME: usize = 2 * 100;

/// Frame `n` has every byte and every sample equal to `n`, wrapped.
fn write(frames: usize, segment_limit: u64) -> Result<Vec<u8>, Error> {
    let (spec, codec) = (Spec::rgb(8, 8, 10.0).with_sound(1000, 2), AviCodec::Rgb24);
    let mut file = Cursor::new(Vec::new());
    let mut sink = Sink::new(&mut file);
    let muxer = Muxer::new(Header::new(&spec, codec), segment_limit, &mut sink)?;
    let avi = Avi { muxer, codec, frames: 0, picture: Vec::new() };
    let mut writer = Writer::with_encoder(sink, Box::new(avi), &spec);
    for n in 0..frames {
        writer.frame(&[n as u8; FRAME_BYTES], Rect::sized(8, 8))?;
        writer.sound(&[n as i16; SAMPLES_A_FRAME])?;
    }
    writer.finish()?;
    Ok(file.into_inner())
}

#[test]
fn no_segment_outgrows_the_limit_and_the_indexes_find_everything() {
    for limit in (12_000..16_000).step_by(97) {
        let file = write(100, limit).unwrap();
        let avi = reader::Avi::read(&file);
        assert!(avi.segments.len() > 3);
        assert!(avi.segments.iter().all(|segment| segment.data.len() as u64 + 8 <= limit));
        assert!(avi.frames.iter().map(|frame| frame.0).eq((0..100).map(|n| [n; FRAME_BYTES])));
        assert!(avi.sound.into_iter().eq((0..100).flat_map(|n| [n; SAMPLES_A_FRAME])));
    }
}

#[test]
fn a_full_list_of_segments_is_an_error_and_not_an_overflow() {
    // Each chunk gets a segment to itself.
    assert_eq!(reader::Avi::read(&write(128, 1).unwrap()).segments.len(), 256);
    assert!(matches!(write(129, 1), Err(Error::TooLong(_))));
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_plays_and_seeks_across_segments() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, write(100, 16_000).unwrap()).unwrap();
    for second in [0, 4, 9] {
        let output = Command::new("ffmpeg")
            .args(["-v", "warning", "-ss", &second.to_string(), "-i"])
            .arg(file.path())
            .args(["-pix_fmt", "rgb24", "-f", "rawvideo", "-"])
            .output()
            .expect("ffmpeg");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.stdout.into_iter().eq((10 * second..100).flat_map(|n| [n; FRAME_BYTES])));
    }
}
