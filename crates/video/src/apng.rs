//! Animated PNG. The `png` crate's own animation needs the frame count first, so it compresses
//! each patch as a still, and the chunks that make those an animation are written here.

use png::{BitDepth, ColorType, Filter};

use crate::canvas::Canvas;
use crate::patch::{Patch, Screen};
use crate::rate::Rate;
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::{Error, Rect, Spec};

const SIGNATURE: &[u8; 8] = b"\x89PNG\r\n\x1a\n";

pub(crate) struct Apng {
    rate: Rate,
    /// The palette's transparent entry, if it has room for one.
    clear: Option<u8>,
    screen: Screen,
    held: Option<Image>,
    /// Where the chunk that counts the images is.
    count_position: u64,
    images: u32,
    sequence: u32,
}

/// An image that waits for the next change to settle its delay.
struct Image {
    rect: Rect,
    compressed: Vec<u8>,
    has_clear_pixels: bool,
    /// Over `rate.frames`, in seconds.
    delay: u16,
}

impl Apng {
    pub fn new(spec: &Spec, sink: &mut Sink) -> Result<Apng, Error> {
        // Always 8 bits a sample: deflate takes back most of what packing would save.
        let colour = if spec.palette.is_some() { ColorType::Indexed } else { ColorType::Rgb };
        let size = [spec.width, spec.height].map(u32::to_be_bytes);
        sink.write(SIGNATURE)?;
        sink.write(&chunk(b"IHDR", &[size.as_flattened(), &[8, colour as u8, 0, 0, 0]]))?;
        let count_position = sink.position();
        sink.write(&count_chunk(0))?;

        let clear = spec.palette.as_ref().and_then(|palette| u8::try_from(palette.len()).ok());
        if let Some(palette) = &spec.palette {
            let spare: &[u8] = if clear.is_some() { &[0; 3] } else { &[] };
            sink.write(&chunk(b"PLTE", &[palette.as_flattened(), spare]))?;
        }
        if let Some(clear) = clear {
            sink.write(&chunk(b"tRNS", &[&vec![255; clear.into()], &[0]]))?;
        }
        let (rate, screen) = (spec.rate(), Screen::default());
        Ok(Apng { rate, clear, screen, held: None, count_position, images: 0, sequence: 0 })
    }

    fn release(&mut self, sink: &mut Sink) -> Result<(), Error> {
        const KEEP: u8 = 0;
        let Some(Image { rect, compressed, has_clear_pixels, delay }) = self.held.take() else {
            return Ok(());
        };
        let place =
            [self.next_number()?, rect.width, rect.height, rect.x, rect.y].map(u32::to_be_bytes);
        let delay = [delay, self.rate.frames as u16].map(u16::to_be_bytes);
        let operations = [KEEP, has_clear_pixels.into()];
        sink.write(&chunk(b"fcTL", &[place.as_flattened(), delay.as_flattened(), &operations]))?;
        if self.images == 0 {
            sink.write(&chunk(b"IDAT", &[&compressed]))?;
        } else {
            sink.write(&chunk(b"fdAT", &[&self.next_number()?.to_be_bytes(), &compressed]))?;
        }
        self.images += 1;
        Ok(())
    }

    fn next_number(&mut self) -> Result<u32, Error> {
        // PNG's integers have 31 bits, and an image takes two numbers.
        if self.sequence == i32::MAX as u32 {
            return Err(Error::TooLong("1073741824 images in an APNG"));
        }
        self.sequence += 1;
        Ok(self.sequence - 1)
    }
}

impl Encoder for Apng {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        let delay = self.rate.seconds as u16;
        self.screen.note(canvas);
        let patch = self.screen.catch_up(canvas);
        if patch.is_none()
            && let Some(held) = &mut self.held
            && let Some(longer) = held.delay.checked_add(delay)
        {
            held.delay = longer;
            return Ok(());
        }
        self.release(sink)?;
        let mut patch = patch.unwrap_or_else(|| Patch::filler(canvas));
        let has_clear_pixels = self.clear.is_some_and(|clear| patch.clear_unchanged(clear));
        let compressed = compress(&patch, canvas.depth()).map_err(Error::encoder)?;
        self.held = Some(Image { rect: patch.rect, compressed, has_clear_pixels, delay });
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        self.release(sink)?;
        sink.write(&chunk(b"IEND", &[]))?;
        Ok(sink.amend(self.count_position, &count_chunk(self.images))?)
    }
}

/// The patch's filtered and deflated rows, lifted out of a still PNG.
fn compress(patch: &Patch, depth: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut still = Vec::new();
    let mut encoder = png::Encoder::new(&mut still, patch.rect.width, patch.rect.height);
    encoder.set_depth(BitDepth::Eight);
    // Indices compress as grey levels do, and need no palette that way.
    encoder.set_color(if depth == 1 { ColorType::Grayscale } else { ColorType::Rgb });
    encoder.set_filter(if depth == 1 { Filter::NoFilter } else { Filter::Adaptive });
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&patch.pixels)?;
    writer.finish()?;

    let mut compressed = Vec::new();
    let mut rest = &still[SIGNATURE.len()..];
    while let Some((&length, after)) = rest.split_first_chunk() {
        let end = 4 + u32::from_be_bytes(length) as usize;
        if after.starts_with(b"IDAT") {
            compressed.extend_from_slice(&after[4..end]);
        }
        rest = &after[end + 4..];
    }
    Ok(compressed)
}

fn count_chunk(images: u32) -> Vec<u8> {
    const LOOP_FOREVER: [u8; 4] = [0; 4];
    chunk(b"acTL", &[&images.to_be_bytes(), &LOOP_FOREVER])
}

fn chunk(kind: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let length = parts.iter().map(|part| part.len() as u32).sum::<u32>();
    let mut chunk = [length.to_be_bytes(), *kind].concat();
    parts.iter().for_each(|part| chunk.extend_from_slice(part));
    chunk.extend(crc32fast::hash(&chunk[4..]).to_be_bytes());
    chunk
}
