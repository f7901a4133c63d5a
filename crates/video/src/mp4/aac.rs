//! The sound track, as AAC-LC.
//!
//! The encoder wants all of its input at once. So it is given a few seconds at a time, with a margin
//! on each side whose blocks are thrown away, which bounds memory and interleaves the file.

use rusty_aac::{AacEncoder, AacEncoderConfig};

use super::{boxes::Boxes, samples::Samples};
use crate::{Error, sink::Sink, spec::Sound};

/// The samples in a block, in each channel. The decoder's output is one block late.
pub(super) const BLOCK: usize = 1024;

/// Blocks that are written at once, and that the encoder sees on each side of them.
const SEGMENT: usize = 256;
const MARGIN: usize = 24;

/// Bits for each sample of each channel. At 2, this encoder's noise is only 17 dB under a synthesised tune.
const BITS_PER_SAMPLE: u32 = 4;

pub(super) struct Aac {
    sound: Sound,
    /// The samples given, in each channel.
    pub length: u64,
    /// The input that is still needed. Its first `written` blocks are in the file already.
    pending: Vec<f32>,
    written: usize,
    blocks: Samples,
}

impl Aac {
    pub fn new(sound: Sound) -> Self {
        Self { sound, length: 0, pending: Vec::new(), written: 0, blocks: Samples::default() }
    }

    pub fn sample_rate(&self) -> u32 {
        self.sound.sample_rate
    }

    fn bit_rate(&self) -> u32 {
        BITS_PER_SAMPLE * self.sound.sample_rate * u32::from(self.sound.channels)
    }

    pub fn push(&mut self, samples: &[i16], sink: &mut Sink) -> Result<(), Error> {
        let channels = usize::from(self.sound.channels);
        self.length += (samples.len() / channels) as u64;
        for part in samples.chunks(BLOCK * channels) {
            self.pending.extend(part.iter().map(|&sample| f32::from(sample) / 32768.0));
            if self.pending.len() >= (self.written + SEGMENT + MARGIN) * BLOCK * channels {
                self.write(SEGMENT, sink)?;
                self.pending.drain(..(self.written + SEGMENT - MARGIN) * BLOCK * channels);
                self.written = MARGIN;
            }
        }
        Ok(())
    }

    pub fn finish(&mut self, sink: &mut Sink) -> Result<(), Error> {
        let blocks = self.pending.len().div_ceil(BLOCK * usize::from(self.sound.channels)) + 1;
        self.write(blocks - self.written, sink)
    }

    fn write(&mut self, count: usize, sink: &mut Sink) -> Result<(), Error> {
        let config = AacEncoderConfig { bitrate_bps: self.bit_rate(), ..Default::default() };
        let mut encoder = AacEncoder::new(config);
        encoder
            .push_pcm(&self.pending, self.sound.channels, self.sound.sample_rate)
            .map_err(Error::encoder)?;
        encoder.finish();
        for index in 0..self.written + count {
            let block = encoder.next_packet().map_err(Error::encoder)?.data;
            if index >= self.written {
                self.blocks.push(sink.position(), block.len() as u32)?;
                sink.write(&block)?;
            }
        }
        Ok(())
    }

    pub fn tables(&self, boxes: &mut Boxes) {
        boxes.full(b"stsd", 0, 0, |boxes| {
            boxes.u32s(&[1]).add(b"mp4a", |boxes| self.description(boxes));
        });
        boxes.full(b"stts", 0, 0, |boxes| {
            let last = (self.length - 1) % BLOCK as u64 + 1;
            boxes.u32s(&[2, self.blocks.count() - 1, BLOCK as u32, 1, last as u32]);
        });
        self.blocks.tables(boxes);
        // To start at a block, decode the one before it. Apple's players otherwise assume a longer priming.
        boxes.full(b"sgpd", 1, 0, |boxes| {
            boxes.bytes(b"roll").u32s(&[2, 1]).bytes(&(-1i16).to_be_bytes());
        });
        boxes.full(b"sbgp", 0, 0, |boxes| {
            boxes.bytes(b"roll").u32s(&[1, self.blocks.count(), 1]);
        });
    }

    fn description(&self, boxes: &mut Boxes) {
        const MPEG4_AUDIO: u8 = 0x40;
        const AUDIO_STREAM: u8 = 0x15;
        const BUFFER_BYTES: [u8; 3] = [0, 6, 0];
        let Sound { sample_rate, channels } = self.sound;
        let descriptor = |tag: u8, parts: &[&[u8]]| {
            let body = parts.concat();
            [vec![tag, body.len() as u8], body].concat()
        };
        let codec =
            descriptor(5, &[&rusty_aac::audio_specific_config_bytes(sample_rate, channels)]);
        let rate = self.bit_rate().to_be_bytes();
        let decoder =
            descriptor(4, &[&[MPEG4_AUDIO, AUDIO_STREAM], &BUFFER_BYTES, &rate, &rate, &codec]);
        let stream = descriptor(3, &[&[0; 3], &decoder, &descriptor(6, &[&[2]])]);
        boxes.zeros(6).u16s(&[1]).zeros(8).u16s(&[channels, 16, 0, 0, sample_rate as u16, 0]);
        boxes.full(b"esds", 0, 0, |boxes| {
            boxes.bytes(&stream);
        });
    }
}
