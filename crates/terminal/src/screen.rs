//! A grid of characters that sends the terminal only what changed, so that nothing flickers.

use std::io;

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Color, Colors, Print, ResetColor, SetColors},
    terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate},
};

use crate::session::Session;

/// One character, with its colour and the colour behind it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Glyph {
    pub char: char,
    pub colours: Option<([u8; 3], [u8; 3])>,
}

impl Glyph {
    pub const BLANK: Self = Self { char: ' ', colours: None };
}

pub(crate) struct Screen {
    pub columns: u32,
    pub rows: u32,
    /// Whether the user wants colour.
    pub coloured: bool,
    true_colour: bool,
    next: Vec<Glyph>,
    shown: Vec<Option<Glyph>>,
}

impl Screen {
    /// A blank screen the size of the terminal.
    pub fn new() -> io::Result<Self> {
        let (columns, rows) = terminal::size()?;
        let (columns, rows) = if columns == 0 || rows < 2 { (80, 24) } else { (columns, rows) };
        let area = usize::from(columns) * usize::from(rows);
        Ok(Self {
            columns: columns.into(),
            rows: rows.into(),
            coloured: !crossterm::style::Colored::ansi_color_disabled(),
            true_colour: crossterm::style::available_color_count() > 256,
            next: vec![Glyph::BLANK; area],
            shown: vec![None; area],
        })
    }

    pub fn put(&mut self, column: u32, row: u32, glyph: Glyph) {
        if column < self.columns && row < self.rows {
            self.next[(row * self.columns + column) as usize] = glyph;
        }
    }

    pub fn print(
        &mut self,
        column: u32,
        row: u32,
        text: &str,
        colours: Option<([u8; 3], [u8; 3])>,
    ) {
        for (column, char) in (column..).zip(text.chars()) {
            self.put(column, row, Glyph { char, colours });
        }
    }

    /// Shows what has been put, in one write, and blanks the next frame.
    pub fn present(&mut self, session: &Session) -> io::Result<()> {
        let mut bytes = Vec::new();
        let (mut cursor, mut colours) = (None, None);
        queue!(bytes, BeginSynchronizedUpdate)?;
        // Writing the very last character would scroll some terminals.
        for index in 0..self.next.len() - 1 {
            let glyph = std::mem::replace(&mut self.next[index], Glyph::BLANK);
            if self.shown[index].replace(glyph) == Some(glyph) {
                continue;
            }
            let (column, row) = (index % self.columns as usize, index / self.columns as usize);
            if cursor != Some(index) || column == 0 {
                queue!(bytes, MoveTo(column as u16, row as u16))?;
            }
            if self.coloured && colours.replace(glyph.colours) != Some(glyph.colours) {
                match glyph.colours {
                    Some((ink, paper)) => {
                        queue!(bytes, SetColors(Colors::new(self.colour(ink), self.colour(paper))))?
                    }
                    None => queue!(bytes, ResetColor)?,
                }
            }
            queue!(bytes, Print(glyph.char))?;
            cursor = Some(index + 1);
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        if cursor.is_some() { session.write(&bytes) } else { Ok(()) }
    }

    fn colour(&self, rgb: [u8; 3]) -> Color {
        if self.true_colour {
            return Color::Rgb { r: rgb[0], g: rgb[1], b: rgb[2] };
        }
        // The 256-colour cube has levels 0, 95, 135, 175, 215 and 255.
        let [r, g, b] = rgb.map(|level| if level < 48 { 0 } else { ((level - 35) / 40).max(1) });
        Color::AnsiValue(16 + 36 * r + 6 * g + b)
    }
}

/// The first of `shown` units to show, out of `total`, so that `focus` stays well in view.
pub(crate) fn scroll(first: u32, shown: u32, total: u32, focus: u32) -> u32 {
    let margin = shown / 5;
    let first =
        first.min(focus.saturating_sub(margin)).max((focus + margin + 1).saturating_sub(shown));
    first.min(total.saturating_sub(shown))
}

#[cfg(test)]
mod tests {
    use super::scroll;

    #[test]
    fn the_view_moves_only_when_the_focus_nears_its_edge() {
        assert_eq!(scroll(10, 20, 100, 20), 10);
        assert_eq!(scroll(10, 20, 100, 29), 14);
        assert_eq!(scroll(10, 20, 100, 99), 80);
        assert_eq!(scroll(10, 20, 15, 14), 0);
    }
}
