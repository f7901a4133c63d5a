//! Everything before the first frame. It is written blank at the start and again, at the same
//! length, once the totals are known.

use super::index::Stream;
use super::riff::Riff;
use super::stride;
use crate::spec::Sound;
use crate::{AviCodec, Spec};

/// The header leaves room to list this many segments.
pub(super) const MAX_SEGMENTS: usize = 256;
/// The first chunk starts on a sector boundary.
const ALIGNMENT: usize = 2048;

/// Where one segment's index of one stream is.
pub(super) struct IndexPlace {
    pub position: u64,
    pub size: u32,
    pub duration: u32,
}

#[derive(Default)]
pub(super) struct Totals {
    /// In frames, or in samples a channel.
    pub length: u32,
    pub largest_chunk: u32,
    /// Empty unless the file is OpenDML.
    pub indexes: Vec<IndexPlace>,
}

pub(super) struct Header {
    spec: Spec,
    codec: AviCodec,
    video: Totals,
    sound: Totals,
    /// All that a reader from before OpenDML can reach.
    pub first_segment_frames: u32,
}

impl Header {
    pub fn new(spec: &Spec, codec: AviCodec) -> Header {
        Header {
            spec: spec.clone(),
            codec,
            video: Totals::default(),
            sound: Totals::default(),
            first_segment_frames: 0,
        }
    }

    pub fn totals(&mut self, stream: Stream) -> &mut Totals {
        match stream {
            Stream::Video => &mut self.video,
            Stream::Sound => &mut self.sound,
        }
    }

    pub fn chunk_id(&self, stream: Stream) -> &'static [u8; 4] {
        match stream {
            Stream::Video if self.codec == AviCodec::Rle8 => b"00dc",
            Stream::Video => b"00db",
            Stream::Sound => b"01wb",
        }
    }

    /// How far a chunk of `size` bytes advances its stream.
    pub fn duration(&self, stream: Stream, size: u32) -> u32 {
        match (stream, self.spec.sound) {
            (Stream::Sound, Some(sound)) => size / block_size(sound),
            _ => 1,
        }
    }

    /// What lies between the file's first 12 bytes and the 12 that open the `movi` list.
    pub fn bytes(&self) -> Vec<u8> {
        let mut riff = Riff::default();
        riff.list(b"hdrl", |riff| {
            riff.chunk(b"avih", |riff| self.main_header(riff));
            riff.list(b"strl", |riff| self.video_stream(riff));
            if let Some(sound) = self.spec.sound {
                riff.list(b"strl", |riff| self.sound_stream(sound, riff));
            }
            let extension = if self.is_open_dml() { b"LIST" } else { b"JUNK" };
            riff.chunk(extension, |riff| {
                riff.bytes(b"odml").chunk(b"dmlh", |riff| {
                    riff.u32s(&[self.video.length]).zeros(244);
                });
            });
        });
        let used = 12 + riff.0.len() + 8 + 12;
        riff.chunk(b"JUNK", |riff| {
            riff.zeros(used.next_multiple_of(ALIGNMENT) - used);
        });
        riff.0
    }

    fn is_open_dml(&self) -> bool {
        !self.video.indexes.is_empty()
    }

    fn main_header(&self, riff: &mut Riff) {
        const HAS_INDEX: u32 = 0x10;
        const IS_INTERLEAVED: u32 = 0x100;
        let fps = self.spec.rate().fps();
        let sound_bytes = self.spec.sound.map_or(0, |sound| sound.sample_rate * block_size(sound));
        riff.u32s(&[
            (1e6 / fps).round() as u32,
            (f64::from(self.video.largest_chunk) * fps + f64::from(sound_bytes)).ceil() as u32,
            0, // padding granularity
            HAS_INDEX | IS_INTERLEAVED,
            self.first_segment_frames,
            0, // initial frames
            1 + u32::from(self.spec.sound.is_some()),
            self.video.largest_chunk.max(self.sound.largest_chunk),
            self.spec.width,
            self.spec.height,
        ])
        .zeros(16);
    }

    fn video_stream(&self, riff: &mut Riff) {
        let Spec { width, height, .. } = self.spec;
        let rate = self.spec.rate();
        let palette = self.spec.palette.as_deref().unwrap_or_default();
        let (handler, compression, bits, palette) = match self.codec {
            AviCodec::Rle8 => (b"mrle", 1, 8, palette),
            AviCodec::Raw8 => (b"DIB ", 0, 8, palette),
            AviCodec::Rgb24 => (b"DIB ", 0, 24, &[][..]),
        };
        riff.chunk(b"strh", |riff| {
            stream_header(riff, [b"vids", handler], [rate.seconds, rate.frames], &self.video);
            riff.zeros(4).u16s(&[0, 0, width as u16, height as u16]);
        });
        // BITMAPINFO
        riff.chunk(b"strf", |riff| {
            riff.u32s(&[40, width, height]).u16s(&[1, bits]);
            riff.u32s(&[compression, stride(width, self.codec) * height, 0, 0]);
            // Always the full table, since some readers take one from the chunk's end.
            let colours = if palette.is_empty() { 0 } else { 256 };
            riff.u32s(&[colours as u32, 0]);
            for &[red, green, blue] in palette {
                riff.bytes(&[blue, green, red, 0]);
            }
            riff.zeros(4 * (colours - palette.len()));
        });
        self.super_index(Stream::Video, &self.video, riff);
    }

    fn sound_stream(&self, sound: Sound, riff: &mut Riff) {
        const EXTENSIBLE: u16 = 0xFFFE;
        const PCM_GUID: [u32; 4] = [1, 0x0010_0000, 0xAA00_0080, 0x719B_3800];
        let block = block_size(sound);
        let bytes_a_second = sound.sample_rate * block;
        riff.chunk(b"strh", |riff| {
            stream_header(riff, [b"auds", &[0; 4]], [block, bytes_a_second], &self.sound);
            riff.u32s(&[block]).zeros(8);
        });
        // WAVEFORMATEXTENSIBLE names the speakers. Without them ffmpeg warns that it is guessing.
        riff.chunk(b"strf", |riff| {
            let speakers = if sound.channels == 1 { 0b100 } else { 0b011 };
            riff.u16s(&[EXTENSIBLE, sound.channels]).u32s(&[sound.sample_rate, bytes_a_second]);
            riff.u16s(&[block as u16, 16, 22, 16]).u32s(&[speakers]).u32s(&PCM_GUID);
        });
        self.super_index(Stream::Sound, &self.sound, riff);
    }

    /// OpenDML's list of a stream's indexes, or JUNK of the same size in a file that needs none.
    fn super_index(&self, stream: Stream, totals: &Totals, riff: &mut Riff) {
        const INDEX_OF_INDEXES: u8 = 0;
        riff.chunk(if totals.indexes.is_empty() { b"JUNK" } else { b"indx" }, |riff| {
            riff.u16s(&[4]).bytes(&[0, INDEX_OF_INDEXES]).u32s(&[totals.indexes.len() as u32]);
            riff.bytes(self.chunk_id(stream)).zeros(12);
            for place in &totals.indexes {
                riff.u64(place.position).u32s(&[place.size, place.duration]);
            }
            riff.zeros(16 * (MAX_SEGMENTS - totals.indexes.len()));
        });
    }
}

/// `strh` up to its sample size. A unit of the stream's length lasts `scale / rate` seconds.
fn stream_header(riff: &mut Riff, kind: [&[u8; 4]; 2], [scale, rate]: [u32; 2], totals: &Totals) {
    const DEFAULT_QUALITY: u32 = u32::MAX;
    riff.bytes(kind[0]).bytes(kind[1]).zeros(12);
    riff.u32s(&[scale, rate, 0, totals.length, totals.largest_chunk, DEFAULT_QUALITY]);
}

fn block_size(sound: Sound) -> u32 {
    2 * u32::from(sound.channels)
}
