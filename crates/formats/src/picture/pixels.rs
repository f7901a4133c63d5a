//! Picture files as pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

use crate::Error;

/// The most pixels in a picture that is read, other than a PBM.
pub const MAX_PICTURE_PIXELS: u64 = 1 << 28;

/// A blank one-bit PNG, the densest picture, packs about 8,000.
const MOST_PIXELS_A_BYTE: u64 = 10_000;

/// Whether `bytes` begin as a picture does.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| match format {
        // These two have signatures that a title could begin with.
        image::ImageFormat::Bmp => bytes.contains(&0),
        image::ImageFormat::Pnm => bytes.get(2).is_some_and(u8::is_ascii_whitespace),
        _ => true,
    })
}

/// The pixels, turned the way that a viewer shows them.
pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, Error> {
    let damaged = |error: image::ImageError| {
        let is_unknown = matches!(error, image::ImageError::Unsupported(_));
        let advice = if is_unknown { "; save it as a PNG or a JPEG" } else { "" };
        Error::Invalid(format!("the picture cannot be read: {error}{advice}"))
    };
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PICTURE_PIXELS {
        let problem = format!(
            "a picture of {width}x{height} is past the limit of {MAX_PICTURE_PIXELS} pixels"
        );
        return Err(Error::Invalid(problem));
    }
    // The decoders would allocate for a false size, and fill a short JPEG with grey.
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    let lacks_its_end = bytes.starts_with(&[0xff, 0xd8]) && last(0xd9) < last(0xda);
    if lacks_its_end
        || u64::from(width) * u64::from(height) > MOST_PIXELS_A_BYTE * bytes.len() as u64
    {
        return Err(Error::Invalid(format!("this picture of {width}x{height} is cut short")));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// How light a pixel is over white.
#[inline]
pub(crate) fn lightness([red, green, blue, alpha]: [u8; 4]) -> u8 {
    let light = (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
    (255 - (255 - light) * u32::from(alpha) / 255) as u8
}
