//! Masks from pictures and text drawings.

use mazurka_maze::TileMap;

use crate::{Error, picture, sheet};

/// Reads a shape as the floor of a map. In a picture, the shape is what is opaque, or if all of it
/// is, what is dark. In text, it is every character but spaces and full stops.
pub fn read_mask(bytes: &[u8]) -> Result<TileMap, Error> {
    if picture::is_picture(bytes) {
        let pixels = picture::decode(bytes)?;
        let cut_out = pixels.pixels().any(|pixel| pixel[3] < 128);
        let lightness = || pixels.pixels().map(|pixel| picture::lightness(pixel.0));
        let (darkest, lightest) = (lightness().min().unwrap_or(0), lightness().max().unwrap_or(0));
        let middle = if darkest == lightest { 127 } else { darkest.midpoint(lightest) };
        return Ok(TileMap::from_fn(pixels.width(), pixels.height(), |x, y| {
            let pixel = pixels.get_pixel(x, y).0;
            if cut_out { pixel[3] >= 128 } else { picture::lightness(pixel) <= middle }
        })?);
    }
    let mut lines = sheet::lines(&sheet::decode(bytes));
    lines.retain(|line| !line.is_prose() && !line.chars[line.indent()..].starts_with(&['`'; 3]));
    let left = lines.iter().map(sheet::Line::indent).min().ok_or(Error::Empty)?;
    let width = lines.iter().map(|line| line.chars.len() - left).max().unwrap_or(0);
    let [width, height] = [width, lines.len()].map(sheet::count);
    Ok(TileMap::from_fn(width, height, |x, y| {
        !matches!(lines[y as usize].at(left + x as usize), ' ' | '.')
    })?)
}
