//! AVI: turns frames and sound into the chunks that the muxer lays out.

mod header;
mod index;
mod muxer;
mod riff;
mod rle8;
#[cfg(test)]
mod tests;

use crate::canvas::Canvas;
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::{AviCodec, Error, Spec};
use header::Header;
use index::Stream;
use muxer::Muxer;

/// Readers from before OpenDML stop at 1 GiB.
const SEGMENT_LIMIT: u64 = 1 << 30;
/// Key frames are most of a line drawing's file, and a seek replays this many deltas in no time.
const KEY_INTERVAL: u32 = 150;
/// Long sound is split so that no chunk is large. It is even, to keep stereo pairs whole.
const SAMPLES_PER_CHUNK: usize = 1 << 16;

pub(crate) struct Avi {
    muxer: Muxer,
    codec: AviCodec,
    frames: u32,
    /// The last frame's chunk. The raw codecs repaint only its changed pixels.
    picture: Vec<u8>,
}

impl Avi {
    pub fn new(spec: &Spec, codec: AviCodec, sink: &mut Sink) -> Result<Avi, Error> {
        let muxer = Muxer::new(Header::new(spec, codec), SEGMENT_LIMIT, sink)?;
        Ok(Avi { muxer, codec, frames: 0, picture: Vec::new() })
    }

    fn repaint_bitmap(&mut self, canvas: &Canvas) {
        let whole = canvas.whole();
        let stride = stride(whole.width, self.codec) as usize;
        self.picture.resize(stride * whole.height as usize, 0);
        for span in canvas.spans() {
            let row = &mut self.picture[(whole.height - 1 - span.y) as usize * stride..];
            let y = span.y as usize;
            if self.codec == AviCodec::Raw8 {
                row[span.columns()].copy_from_slice(canvas.row(y, span.columns()));
            } else {
                for x in span.columns() {
                    let [red, green, blue] = canvas.colour(x, y);
                    row[3 * x..][..3].copy_from_slice(&[blue, green, red]);
                }
            }
        }
    }
}

/// Bytes in a row of an uncompressed bitmap, which is padded to a multiple of four.
fn stride(width: u32, codec: AviCodec) -> u32 {
    (width * if codec == AviCodec::Rgb24 { 3 } else { 1 }).next_multiple_of(4)
}

impl Encoder for Avi {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        let key = self.codec != AviCodec::Rle8 || self.frames.is_multiple_of(KEY_INTERVAL);
        match self.codec {
            AviCodec::Rle8 => rle8::encode(canvas, key, &mut self.picture),
            AviCodec::Raw8 | AviCodec::Rgb24 => self.repaint_bitmap(canvas),
        }
        self.muxer.write(Stream::Video, key, &self.picture, sink)?;
        self.frames += 1;
        Ok(())
    }

    fn sound(&mut self, samples: &[i16], sink: &mut Sink) -> Result<(), Error> {
        samples.chunks(SAMPLES_PER_CHUNK).try_for_each(|samples| {
            let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
            self.muxer.write(Stream::Sound, true, &bytes, sink)
        })
    }

    fn finish(self: Box<Self>, _: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        self.muxer.finish(sink)
    }
}
