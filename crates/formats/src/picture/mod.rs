//! Mazes in pictures.

mod pixels;

use std::{io::Write, sync::Arc};

use image::{ImageEncoder, RgbaImage, codecs::png::PngEncoder};
use mazurka_maze::{Cell, Position, Puzzle};
use mazurka_scan::{Layout, Scan};
pub use pixels::MAX_PICTURE_PIXELS;
use pixels::decode;
pub(crate) use pixels::{is_picture, read_shape};
use strum::VariantArray;

use crate::{Error, Format, descriptor::Reader};

/// Any picture's width, height and 8-bit RGBA pixels, from the top row down.
pub fn read_pixels(bytes: &[u8]) -> Result<(u32, u32, Vec<u8>), Error> {
    decode(bytes).map(|pixels| (pixels.width(), pixels.height(), pixels.into_raw()))
}

/// The picture that a maze was read from.
#[derive(Clone, Debug)]
pub struct Original(Arc<(RgbaImage, Scan)>);

impl Original {
    /// Reads a picture in `layout`, or else in whichever it has.
    pub(crate) fn read(bytes: &[u8], layout: Option<Layout>) -> Result<Self, Error> {
        let pixels = decode(bytes)?;
        let scan = mazurka_scan::scan(pixels.width(), pixels.height(), &pixels, layout)?;
        Ok(Self(Arc::new((pixels, scan))))
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.0.1.puzzle()
    }

    pub(crate) fn format(&self) -> Format {
        let reads_layout = |format: &Format| matches!(format.descriptor().reader, Reader::Picture(Some(it)) if it == self.0.1.layout());
        Format::VARIANTS.iter().copied().find(reads_layout).unwrap_or(Format::Picture)
    }

    /// The puzzle between pixels of the picture. A freeform maze's outside is shut off.
    pub fn between(&self, start: Position, goals: &[Position]) -> Result<Puzzle, Error> {
        let goals: Vec<_> = goals.iter().map(|goal| (goal.x, goal.y)).collect();
        Ok(self.0.1.between((start.x, start.y), &goals)?)
    }

    /// Writes the picture as a PNG, with `path` drawn on it.
    ///
    /// # Panics
    /// If the path is not through the maze that was read.
    pub fn write_with_path(
        &self,
        path: &[Cell],
        colour: [u8; 3],
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut pixels = self.0.0.clone();
        self.0.1.draw_path(&mut pixels, path, colour);
        let (width, height) = pixels.dimensions();
        let written = PngEncoder::new(out).write_image(
            &pixels,
            width,
            height,
            image::ExtendedColorType::Rgba8,
        );
        written.map_err(|error| match error {
            image::ImageError::IoError(cause) => cause.into(),
            other => Error::Invalid(other.to_string()),
        })
    }
}
