//! A page of a PDF as pixels.

use hayro::{
    PixmapSettings, RenderCache, hayro_syntax::Pdf, vello_cpu::color::palette::css::WHITE,
};
use image::RgbaImage;

use crate::Error;

/// A page is drawn with its longer side this many pixels, which for A4 is about 250 to the inch.
const SIDE: f32 = 2900.0;

/// The page with this number, counted from 1, and how many there are.
pub(super) fn page(bytes: &[u8], number: usize) -> Result<(RgbaImage, usize), Error> {
    let pdf = Pdf::new(bytes.to_vec())
        .map_err(|_| Error::Invalid("the PDF is damaged, or needs a password".into()))?;
    let count = pdf.pages().len();
    let missing = || {
        Error::Invalid(format!("there is no page {number}: the PDF has {count}, counted from 1"))
    };
    let page = pdf.pages().get(number.wrapping_sub(1)).ok_or_else(missing)?;
    let (width, height) = page.render_dimensions();
    let scale = SIDE / width.max(height);
    if !(1.0..).contains(&(width.min(height) * scale)) {
        return Err(Error::Invalid(format!("page {number} of the PDF has no area")));
    }
    let size = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn =
        hayro::render(page, &RenderCache::new(), &Default::default(), &Default::default(), &size);
    let pixels = RgbaImage::from_raw(
        drawn.width().into(),
        drawn.height().into(),
        drawn.data_as_u8_slice().into(),
    );
    Ok((pixels.expect("it has four bytes to a pixel"), count))
}
