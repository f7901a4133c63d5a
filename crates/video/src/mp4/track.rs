//! The `moov` box: it describes the one video track, and says where each frame is.

use super::boxes::Boxes;
use crate::Error;
use crate::rate::Rate;

/// The tables must fit in a box with a 32-bit size.
const MAX_FRAMES: usize = 1 << 28;
const FRAMES_PER_CHUNK: usize = 32;
/// 1.0 in 16.16 fixed point.
const ONE: u32 = 1 << 16;
const IDENTITY_MATRIX: [u32; 9] = [ONE, 0, 0, 0, ONE, 0, 0, 0, 1 << 30];

pub(super) struct Track {
    size: [u16; 2],
    /// Ticks in a second, and in a frame.
    timescale: u32,
    frame_ticks: u32,
    pub data_start: u64,
    pub sequence_parameters: Vec<u8>,
    pub picture_parameters: Vec<u8>,
    frame_sizes: Vec<u32>,
    /// Numbered from one.
    key_frames: Vec<u32>,
}

impl Track {
    pub fn new(size: [u16; 2], rate: Rate, data_start: u64) -> Track {
        // Players round a seek to a tick, so ticks are made much finer than frames.
        let finer = 10_000u32.div_ceil(rate.frames);
        Track {
            size,
            timescale: rate.frames * finer,
            frame_ticks: rate.seconds * finer,
            data_start,
            sequence_parameters: Vec::new(),
            picture_parameters: Vec::new(),
            frame_sizes: Vec::new(),
            key_frames: Vec::new(),
        }
    }

    pub fn push(&mut self, size: u32, key: bool) -> Result<(), Error> {
        if self.frame_sizes.len() == MAX_FRAMES {
            return Err(Error::TooLong("268435456 frames in an MP4"));
        }
        self.frame_sizes.push(size);
        if key {
            self.key_frames.push(self.frames());
        }
        Ok(())
    }

    fn frames(&self) -> u32 {
        self.frame_sizes.len() as u32
    }

    fn duration(&self) -> u64 {
        u64::from(self.frames()) * u64::from(self.frame_ticks)
    }

    /// Version 1 of the headers has 64-bit durations. Their dates are left zero, so that the same
    /// frames always give the same file.
    pub fn movie_box(&self) -> Vec<u8> {
        const ENABLED_IN_MOVIE: u8 = 3;
        const TRACK_ID: u32 = 1;
        let mut boxes = Boxes::default();
        boxes.add(b"moov", |boxes| {
            boxes.full(b"mvhd", 1, 0, |boxes| {
                let (speed, volume) = (ONE, 1 << 8);
                boxes.zeros(16).u32s(&[self.timescale]).u64(self.duration());
                boxes.u32s(&[speed]).u16s(&[volume]).zeros(10);
                boxes.u32s(&IDENTITY_MATRIX).zeros(24).u32s(&[TRACK_ID + 1]);
            });
            boxes.add(b"trak", |boxes| {
                boxes.full(b"tkhd", 1, ENABLED_IN_MOVIE, |boxes| {
                    boxes.zeros(16).u32s(&[TRACK_ID, 0]).u64(self.duration()).zeros(16);
                    boxes.u32s(&IDENTITY_MATRIX).u32s(&self.size.map(|side| u32::from(side) * ONE));
                });
                boxes.add(b"mdia", |boxes| self.media(boxes));
            });
        });
        boxes.0
    }

    fn media(&self, boxes: &mut Boxes) {
        const UNDETERMINED_LANGUAGE: u16 = 0x55C4;
        const IN_THIS_FILE: u8 = 1;
        boxes.full(b"mdhd", 1, 0, |boxes| {
            boxes.zeros(16).u32s(&[self.timescale]).u64(self.duration());
            boxes.u16s(&[UNDETERMINED_LANGUAGE, 0]);
        });
        boxes.full(b"hdlr", 0, 0, |boxes| {
            boxes.zeros(4).bytes(b"vide").zeros(12).bytes(b"Video\0");
        });
        boxes.add(b"minf", |boxes| {
            boxes.full(b"vmhd", 0, 1, |boxes| {
                boxes.zeros(8);
            });
            boxes.add(b"dinf", |boxes| {
                boxes.full(b"dref", 0, 0, |boxes| {
                    boxes.u32s(&[1]).full(b"url ", 0, IN_THIS_FILE, |_| {});
                });
            });
            boxes.add(b"stbl", |boxes| self.tables(boxes));
        });
    }

    fn tables(&self, boxes: &mut Boxes) {
        let chunks = self.frame_sizes.chunks(FRAMES_PER_CHUNK);
        boxes.full(b"stsd", 0, 0, |boxes| {
            boxes.u32s(&[1]).add(b"avc1", |boxes| self.description(boxes));
        });
        boxes.full(b"stts", 0, 0, |boxes| {
            boxes.u32s(&[1, self.frames(), self.frame_ticks]);
        });
        boxes.full(b"stss", 0, 0, |boxes| {
            boxes.u32s(&[self.key_frames.len() as u32]).u32s(&self.key_frames);
        });
        boxes.full(b"stsc", 0, 0, |boxes| {
            // A row gives a chunk's number, its frames and their description, until the next row.
            let mut rows: Vec<_> =
                (1..).zip(chunks.clone()).map(|(n, chunk)| [n, chunk.len() as u32, 1]).collect();
            rows.dedup_by_key(|row| row[1]);
            boxes.u32s(&[rows.len() as u32]).u32s(rows.as_flattened());
        });
        boxes.full(b"stsz", 0, 0, |boxes| {
            boxes.u32s(&[0, self.frames()]).u32s(&self.frame_sizes);
        });
        boxes.full(b"co64", 0, 0, |boxes| {
            boxes.u32s(&[chunks.len() as u32]);
            let mut position = self.data_start;
            for chunk in chunks {
                boxes.u64(position);
                position += chunk.iter().copied().map(u64::from).sum::<u64>();
            }
        });
    }

    fn description(&self, boxes: &mut Boxes) {
        const FOUR_BYTE_LENGTHS: u8 = 0xFF;
        const ONE_PARAMETER_SET: u8 = 0xE1;
        const BT709: u16 = 1;
        const SRGB_TRANSFER: u16 = 13;
        const LIMITED_RANGE: u8 = 0;
        let (dots_per_inch, bits_per_pixel) = (72 * ONE, 24);
        boxes.zeros(6).u16s(&[1]).zeros(16).u16s(&self.size).u32s(&[
            dots_per_inch,
            dots_per_inch,
            0,
        ]);
        boxes.u16s(&[1]).zeros(32).u16s(&[bits_per_pixel, u16::MAX]);
        boxes.add(b"avcC", |boxes| {
            let (sequence, picture) = (&self.sequence_parameters, &self.picture_parameters);
            let profile_and_level = sequence.get(1..4).unwrap_or_default();
            boxes.bytes(&[1]).bytes(profile_and_level).bytes(&[FOUR_BYTE_LENGTHS]);
            boxes.bytes(&[ONE_PARAMETER_SET]).u16s(&[sequence.len() as u16]).bytes(sequence);
            boxes.bytes(&[1]).u16s(&[picture.len() as u16]).bytes(picture);
        });
        // The stream says the same, but some players read only one of the two.
        boxes.add(b"colr", |boxes| {
            boxes.bytes(b"nclx").u16s(&[BT709, SRGB_TRANSFER, BT709]).bytes(&[LIMITED_RANGE]);
        });
    }
}
