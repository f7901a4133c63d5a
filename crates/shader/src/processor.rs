//! Runs a scene on the processor.

use std::sync::Arc;

use crate::{
    Backend, Error, Feed, Settings,
    compile::{Compiled, Passes},
    cpu::{Kernel, MAX_WORK, PADDING},
    device::{Device, Moment},
    threads::Pool,
};

pub(crate) struct Processor {
    passes: Vec<(Arc<Compiled>, Kernel)>,
    buffers: Vec<Vec<u32>>,
    /// Where the next buffer is drawn, since it may read its own last frame.
    spare: Vec<u32>,
    image: Vec<u32>,
    stride: usize,
    pool: Pool,
}

impl Processor {
    pub fn new(passes: Passes, settings: &Settings, backend: Backend) -> Result<Self, Error> {
        let [stride, rows] =
            [settings.width, settings.height].map(|side| side.next_multiple_of(PADDING) as usize);
        let buffers = vec![vec![0; 4 * stride * rows]; passes.len() - 1];
        let kernel = |(pass, program)| Ok((pass, Kernel::new(program, backend)?));
        Ok(Self {
            passes: passes.into_iter().map(kernel).collect::<Result<_, Error>>()?,
            spare: buffers.first().cloned().unwrap_or_default(),
            buffers,
            image: vec![0; stride * rows],
            stride,
            pool: Pool::new(settings.threads),
        })
    }

    fn draw(&mut self, pass: usize, moment: Moment) -> Result<(), Error> {
        let (compiled, kernel) = &self.passes[pass];
        let Compiled { shader, channels, .. } = &**compiled;
        let texels = channels.iter().map(|channel| match &channel.feed {
            Feed::Picture(picture) => &picture.texels[..],
            Feed::Buffer(buffer) => &self.buffers[*buffer],
        });
        let (texels, parameters) =
            (texels.collect::<Vec<_>>(), [(moment.time as f32).to_bits(), moment.frame as u32]);
        let pixels = if pass < self.buffers.len() { &mut self.spare } else { &mut self.image };
        let drawn =
            kernel.draw(&self.pool, &parameters, &texels, moment.jitter, pixels, self.stride);
        drawn.map_err(|span| {
            let message = format!(
                "this loop seems endless: at {} s, a pixel took over {MAX_WORK} operations",
                moment.time as f32
            );
            mazurka_glsl::Error::at(&shader.sources, span, message).into()
        })
    }
}

impl Device for Processor {
    fn draw_buffer(&mut self, buffer: usize, moment: Moment) -> Result<(), Error> {
        self.draw(buffer, moment)?;
        std::mem::swap(&mut self.spare, &mut self.buffers[buffer]);
        Ok(())
    }

    fn draw_image(&mut self, moment: Moment) -> Result<(&[[u8; 4]], usize), Error> {
        self.draw(self.buffers.len(), moment)?;
        self.image.iter_mut().for_each(|pixel| *pixel = pixel.to_le());
        Ok((bytemuck::cast_slice(&self.image), self.stride))
    }
}
