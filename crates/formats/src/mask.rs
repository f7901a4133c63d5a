//! Masks from pictures and text drawings.

use mazurka_maze::TileMap;

use crate::{Error, picture, sheet};

/// Reads a shape as the floor of a map. In a picture, the shape is what is opaque, or if all of it
/// is, what is dark. In text, it is every character but spaces and full stops.
pub fn read_mask(bytes: &[u8]) -> Result<TileMap, Error> {
    if picture::is_picture(bytes) {
        return picture::read_shape(bytes);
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
