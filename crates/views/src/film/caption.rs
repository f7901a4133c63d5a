//! Paints a panel's name and counter.

use mazurka_draw::{Colour, Picture, Text};

use super::canvas::{Area, Canvas};
use crate::{Error, Ink};

/// Paints one line of text in the middle of `area`, smaller if it would not fit.
pub(super) fn paint(line: &str, area: Area, canvas: &mut Canvas) -> Result<(), Error> {
    let (width, height) = (area.x.len() as f64, area.y.len() as f64);
    let size = (height * 0.75).min(0.95 * width / Text::new(line, 1.0)?.width());
    let text = Text::new(line, size)?;
    let mut picture = Picture::new(width, height, Colour::hex(0));
    picture.fill(
        text.outline([((width - text.width()) / 2.0).round(), (height * 0.75).round()]),
        Colour::hex(0xffffff),
    );
    for (y, rgb) in area.y.clone().zip(picture.to_rgb()?.chunks(3 * area.x.len())) {
        for (pixel, rgb) in canvas.row(area.x.clone(), y).iter_mut().zip(rgb.chunks(3)) {
            *pixel = super::palette::blend(Ink::Background, Ink::Wall, f64::from(rgb[0]) / 255.0);
        }
    }
    canvas.note(area);
    Ok(())
}
