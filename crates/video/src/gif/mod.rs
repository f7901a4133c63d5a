//! GIF: each change becomes one small image, held back until its delay is known.

mod clock;
mod quantiser;

use gif::{DisposalMethod, Frame, Repeat};

use crate::canvas::Canvas;
use crate::patch::{Patch, Screen};
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::{Error, Spec};
use clock::{Clock, SHORTEST_DELAY};

pub(crate) struct Gif {
    /// It writes to memory, which is emptied into the sink after each image.
    encoder: gif::Encoder<Vec<u8>>,
    /// Entries in the global colour table, or `None` for RGB frames.
    table_size: Option<usize>,
    clock: Clock,
    screen: Screen,
    held: Option<Frame<'static>>,
}

impl Gif {
    pub fn new(spec: &Spec) -> Result<Gif, Error> {
        let mut table = spec.palette.clone().unwrap_or_default();
        // A spare entry means that there is always an index to make transparent.
        if (1..256).contains(&table.len()) {
            table.push([0; 3]);
        }
        let (width, height) = (spec.width as u16, spec.height as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, table.as_flattened())
            .map_err(Error::encoder)?;
        encoder.set_repeat(Repeat::Infinite).map_err(Error::encoder)?;
        Ok(Gif {
            encoder,
            table_size: spec.palette.is_some().then_some(table.len()),
            clock: Clock::new(spec.rate()),
            screen: Screen::default(),
            held: None,
        })
    }

    fn hold(&mut self, mut patch: Patch, delay: u16, sink: &mut Sink) -> Result<(), Error> {
        self.release(sink)?;
        let rect = patch.rect;
        let (buffer, palette, transparent) = match self.table_size {
            Some(size) => {
                let clear = free_index(&patch, size).filter(|&clear| patch.clear_unchanged(clear));
                (patch.pixels, None, clear)
            }
            None => {
                let image = quantiser::quantise(&patch);
                (image.indices, Some(image.palette), image.clear)
            }
        };
        self.held = Some(Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent,
            left: rect.x as u16,
            top: rect.y as u16,
            width: rect.width as u16,
            height: rect.height as u16,
            palette,
            buffer: buffer.into(),
            ..Frame::default()
        });
        Ok(())
    }

    fn release(&mut self, sink: &mut Sink) -> Result<(), Error> {
        if let Some(frame) = self.held.take() {
            self.encoder.write_frame(&frame).map_err(Error::encoder)?;
            sink.write(self.encoder.get_ref())?;
            self.encoder.get_mut().clear();
        }
        Ok(())
    }
}

/// The lowest index that no changed pixel has. An image's code size follows its highest index.
fn free_index(patch: &Patch, table_size: usize) -> Option<u8> {
    let mut used = [false; 256];
    for (&new, &old) in patch.pixels.iter().zip(patch.under.as_ref()?) {
        if new != old {
            used[usize::from(new)] = true;
        }
    }
    used[..table_size].iter().position(|used| !used).map(|index| index as u8)
}

impl Encoder for Gif {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        self.screen.note(canvas);
        let delay = self.clock.next_delay();
        if delay == 0 {
            return Ok(());
        }
        if let Some(patch) = self.screen.catch_up(canvas) {
            return self.hold(patch, delay, sink);
        }
        if let Some(held) = &mut self.held
            && let Some(longer) = held.delay.checked_add(delay)
        {
            held.delay = longer;
            return Ok(());
        }
        self.hold(Patch::filler(canvas), delay, sink)
    }

    fn finish(mut self: Box<Self>, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        // The last frame is shown even if the clock would have dropped it.
        if let Some(patch) = self.screen.catch_up(canvas) {
            self.hold(patch, SHORTEST_DELAY, sink)?;
        }
        self.release(sink)?;
        Ok(sink.write(&self.encoder.into_inner().map_err(Error::encoder)?)?)
    }
}
