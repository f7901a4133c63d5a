//! Text becomes outlines, in the bundled DejaVu Sans Bold.

use std::sync::LazyLock;

use skrifa::{
    FontRef, GlyphId, MetadataProvider, OutlineGlyphCollection,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    outline::{
        DrawSettings,
        pen::{PathElement, PathStyle},
    },
};

use crate::{Error, Path};

static FONT: LazyLock<Face<'static>> = LazyLock::new(|| {
    Face::new(&FontRef::new(dejavu::sans::bold()).expect("the bundled font is valid"))
});

/// The tables of a font that give glyphs their shapes and widths, in the font's own units.
pub(crate) struct Face<'a> {
    pub units_per_em: f64,
    pub letters: Charmap<'a>,
    metrics: GlyphMetrics<'a>,
    outlines: OutlineGlyphCollection<'a>,
}

impl<'a> Face<'a> {
    pub fn new(font: &FontRef<'a>) -> Self {
        Self {
            units_per_em: font
                .metrics(Size::unscaled(), LocationRef::default())
                .units_per_em
                .into(),
            letters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
        }
    }

    /// Adds a glyph's outline to `path`, with `scale` units to each of the font's.
    pub fn trace(&self, glyph: GlyphId, origin: [f64; 2], scale: f64, path: &mut Path) {
        let Some(outline) = self.outlines.get(glyph) else { return };
        let settings = DrawSettings::from(Size::unscaled()).with_path_style(PathStyle::HarfBuzz);
        let mut steps = Vec::new();
        let Ok(metrics) = outline.draw(settings, &mut steps) else { return };
        // Skrifa moves an outline to match its side bearing. Moving it back keeps a word's mask, and so its maze, fixed.
        let shift = metrics.lsb.unwrap_or(0.0);
        let place = |x: f32, y: f32| {
            [origin[0] + f64::from(x + shift) * scale, origin[1] - f64::from(y) * scale]
        };
        let (mut start, mut pen) = (origin, None);
        for step in steps {
            pen = match step {
                PathElement::MoveTo { x, y } => {
                    start = place(x, y);
                    path.move_to(start);
                    None
                }
                PathElement::LineTo { x, y } => {
                    path.line_to(place(x, y));
                    Some(place(x, y))
                }
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    let (control, to) = (place(cx0, cy0), place(x, y));
                    let toward_control =
                        |end: [f64; 2]| [0, 1].map(|axis| (end[axis] + 2.0 * control[axis]) / 3.0);
                    path.curve_to(toward_control(pen.unwrap_or(start)), toward_control(to), to);
                    Some(to)
                }
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    path.curve_to(place(cx0, cy0), place(cx1, cy1), place(x, y));
                    Some(place(x, y))
                }
                PathElement::Close => {
                    if pen != Some(start) {
                        path.line_to(start);
                    }
                    path.close();
                    None
                }
            };
        }
    }
}

/// One line of text, set in the bundled font.
#[derive(Clone, Debug)]
pub struct Text {
    glyphs: Vec<GlyphId>,
    scale: f64,
}

impl Text {
    /// Sets `text` at `size` units to the em. A letter that the font lacks is an error.
    pub fn new(text: &str, size: f64) -> Result<Self, Error> {
        let glyphs = text.chars().map(|c| FONT.letters.map(c).ok_or(Error::MissingGlyph(c)));
        Ok(Self { glyphs: glyphs.collect::<Result<_, _>>()?, scale: size / FONT.units_per_em })
    }

    /// The length of the line.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|&glyph| self.advance(glyph)).sum()
    }

    /// The letters' outlines, with the baseline's left end at `origin`.
    pub fn outline(&self, origin: [f64; 2]) -> Path {
        let (mut path, [mut x, y]) = (Path::default(), origin);
        for &glyph in &self.glyphs {
            FONT.trace(glyph, [x, y], self.scale, &mut path);
            x += self.advance(glyph);
        }
        path
    }

    fn advance(&self, glyph: GlyphId) -> f64 {
        f64::from(FONT.metrics.advance_width(glyph).unwrap_or(0.0)) * self.scale
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_stays_where_the_font_draws_it_whatever_its_side_bearing() {
        let (start, mut comma) = ([-102.0, -1638.0], Path::default());
        comma.polygon([start, [182.0, -1638.0], [14.0, -1262.0], [-182.0, -1262.0], start]);
        assert_eq!(Text::new("\u{315}", 2048.0).unwrap().outline([0.0, 0.0]), comma);
    }
}
