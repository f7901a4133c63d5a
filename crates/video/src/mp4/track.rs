//! The video track: how its frames are coded, and where each is.

use super::boxes::{Boxes, ONE};
use super::level;
use super::samples::Samples;
use crate::Error;
use crate::rate::Rate;

pub(super) struct Track {
    pub size: [u16; 2],
    /// Ticks in a second, and in a frame.
    pub timescale: u32,
    frame_ticks: u32,
    pub sequence_parameters: Vec<u8>,
    pub picture_parameters: Vec<u8>,
    frames: Samples,
    /// Numbered from one.
    key_frames: Vec<u32>,
}

impl Track {
    pub fn new(size: [u16; 2], rate: Rate) -> Track {
        // Players round a seek to a tick, so ticks are made much finer than frames.
        let finer = 10_000u32.div_ceil(rate.frames);
        Track {
            size,
            timescale: rate.frames * finer,
            frame_ticks: rate.seconds * finer,
            sequence_parameters: Vec::new(),
            picture_parameters: Vec::new(),
            frames: Samples::default(),
            key_frames: Vec::new(),
        }
    }

    pub fn push(&mut self, start: u64, size: u32, key: bool) -> Result<(), Error> {
        self.frames.push(start, size)?;
        if key {
            self.key_frames.push(self.frames.count());
        }
        Ok(())
    }

    /// Call it once every frame has been pushed.
    pub fn settle_level(&mut self) {
        let fps = f64::from(self.timescale) / f64::from(self.frame_ticks);
        level::raise(&mut self.sequence_parameters, self.size, fps, self.frames.sizes());
    }

    pub fn duration(&self) -> u64 {
        u64::from(self.frames.count()) * u64::from(self.frame_ticks)
    }

    pub fn tables(&self, boxes: &mut Boxes) {
        boxes.full(b"stsd", 0, 0, |boxes| {
            boxes.u32s(&[1]).add(b"avc1", |boxes| self.description(boxes));
        });
        boxes.full(b"stts", 0, 0, |boxes| {
            boxes.u32s(&[1, self.frames.count(), self.frame_ticks]);
        });
        boxes.full(b"stss", 0, 0, |boxes| {
            boxes.u32s(&[self.key_frames.len() as u32]).u32s(&self.key_frames);
        });
        self.frames.tables(boxes);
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
