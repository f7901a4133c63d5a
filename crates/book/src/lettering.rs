//! Puts text on a page, within the width that it is given.

use mazurka_draw::{Cap, Colour, Font, Line, Path, Picture};

use crate::{Error, art::THINNEST, layout::Area};

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub font: &'a Font,
    pub size: f64,
    pub colour: Colour,
    pub align: Align,
}

impl Style<'_> {
    fn set(self, text: &str) -> Result<Line, Error> {
        self.font.set(text, self.size).map_err(|error| match error {
            mazurka_draw::Error::MissingGlyph(letter) => {
                Error::MissingGlyph { letter, text: text.into() }
            }
            other => other.into(),
        })
    }

    /// One line at `baseline`, made smaller if it would be wider than `area`. Gives its width.
    pub fn line(
        self,
        text: &str,
        area: Area,
        baseline: f64,
        page: &mut Picture,
    ) -> Result<f64, Error> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let size = self.size * (area.width / self.set(&text)?.width()).min(1.0);
        let line = Self { size, ..self }.set(&text)?;
        let (width, share) = (line.width(), f64::from(self.align as u8) / 2.0);
        page.letter(line, [area.left + (area.width - width) * share, baseline], self.colour);
        Ok(width)
    }

    /// Wrapped lines from the top of `area`, made smaller until they fit it. Gives where they end.
    pub fn block(self, text: &str, area: Area, page: &mut Picture) -> Result<f64, Error> {
        let (lines, leading) = (self.wrapped(text, area.width)?, 1.3 * self.size);
        if lines.len() as f64 * leading > area.height && self.size > 4.0 {
            return Self { size: 0.9 * self.size, ..self }.block(text, area, page);
        }
        for (line, number) in lines.iter().zip(0..) {
            self.line(line, area, area.top + self.size + f64::from(number) * leading, page)?;
        }
        Ok(area.top + lines.len() as f64 * leading)
    }

    fn wrapped(self, text: &str, width: f64) -> Result<Vec<String>, Error> {
        let mut lines: Vec<String> = Vec::new();
        for (index, word) in text.lines().flat_map(|line| line.split_whitespace().enumerate()) {
            match lines.last_mut().filter(|_| index > 0) {
                Some(last) if self.set(&format!("{last} {word}"))?.width() <= width => {
                    *last += &format!(" {word}")
                }
                _ => lines.push(word.into()),
            }
        }
        Ok(lines)
    }
}

pub(crate) fn rule([from, to]: [f64; 2], y: f64, page: &mut Picture) {
    let mut path = Path::default();
    path.move_to([from, y]);
    path.line_to([to.max(from), y]);
    page.stroke(path, Colour::hex(0x999999), THINNEST, Cap::Flat);
}
