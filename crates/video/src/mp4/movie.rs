//! The `moov` box, and what its two tracks have in common.
//!
//! Version 1 of the headers has 64-bit durations. Their dates are left zero, so that the same frames
//! always give the same file.

use super::{
    aac::{Aac, BLOCK},
    boxes::{Boxes, ONE},
    track::Track,
};

const IDENTITY_MATRIX: [u32; 9] = [ONE, 0, 0, 0, ONE, 0, 0, 0, 1 << 30];
const FULL_VOLUME: u16 = 1 << 8;

pub(super) fn movie_box(video: &Track, sound: Option<&Aac>) -> Vec<u8> {
    let sound = sound.map(|sound| {
        (sound, (sound.length * u64::from(video.timescale)).div_ceil(sound.sample_rate().into()))
    });
    let mut boxes = Boxes::default();
    boxes.add(b"moov", |boxes| {
        boxes.full(b"mvhd", 1, 0, |boxes| {
            let duration = video.duration().max(sound.map_or(0, |sound| sound.1));
            let (speed, next_track) = (ONE, 2 + u32::from(sound.is_some()));
            boxes.zeros(16).u32s(&[video.timescale]).u64(duration);
            boxes.u32s(&[speed]).u16s(&[FULL_VOLUME]).zeros(10);
            boxes.u32s(&IDENTITY_MATRIX).zeros(24).u32s(&[next_track]);
        });
        boxes.add(b"trak", |boxes| {
            track_header(boxes, 1, video.duration(), 0, video.size);
            media(boxes, Kind::Video, video.timescale, video.duration(), |boxes| {
                video.tables(boxes)
            });
        });
        if let Some((sound, duration)) = sound {
            boxes.add(b"trak", |boxes| {
                track_header(boxes, 2, duration, FULL_VOLUME, [0; 2]);
                // The first block only primes the decoder, and the last is padded.
                boxes.add(b"edts", |boxes| {
                    boxes.full(b"elst", 1, 0, |boxes| {
                        boxes.u32s(&[1]).u64(duration).u64(BLOCK as u64).u32s(&[ONE]);
                    });
                });
                let ticks = sound.length + BLOCK as u64;
                media(boxes, Kind::Sound, sound.sample_rate(), ticks, |boxes| sound.tables(boxes));
            });
        }
    });
    boxes.0
}

enum Kind {
    Video,
    Sound,
}

fn track_header(boxes: &mut Boxes, id: u32, duration: u64, volume: u16, size: [u16; 2]) {
    const ENABLED_IN_MOVIE: u8 = 3;
    boxes.full(b"tkhd", 1, ENABLED_IN_MOVIE, |boxes| {
        boxes.zeros(16).u32s(&[id, 0]).u64(duration).zeros(12).u16s(&[volume, 0]);
        boxes.u32s(&IDENTITY_MATRIX).u32s(&size.map(|side| u32::from(side) * ONE));
    });
}

fn media(
    boxes: &mut Boxes,
    kind: Kind,
    timescale: u32,
    duration: u64,
    tables: impl FnOnce(&mut Boxes),
) {
    const UNDETERMINED_LANGUAGE: u16 = 0x55C4;
    const IN_THIS_FILE: u8 = 1;
    let (handler, name, header, flags, header_length) = match kind {
        Kind::Video => (b"vide", b"Video\0", b"vmhd", 1, 8),
        Kind::Sound => (b"soun", b"Sound\0", b"smhd", 0, 4),
    };
    boxes.add(b"mdia", |boxes| {
        boxes.full(b"mdhd", 1, 0, |boxes| {
            boxes.zeros(16).u32s(&[timescale]).u64(duration).u16s(&[UNDETERMINED_LANGUAGE, 0]);
        });
        boxes.full(b"hdlr", 0, 0, |boxes| {
            boxes.zeros(4).bytes(handler).zeros(12).bytes(name);
        });
        boxes.add(b"minf", |boxes| {
            boxes.full(header, 0, flags, |boxes| {
                boxes.zeros(header_length);
            });
            boxes.add(b"dinf", |boxes| {
                boxes.full(b"dref", 0, 0, |boxes| {
                    boxes.u32s(&[1]).full(b"url ", 0, IN_THIS_FILE, |_| {});
                });
            });
            boxes.add(b"stbl", tables);
        });
    });
}
