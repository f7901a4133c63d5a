//! Text becomes outlines, in the bundled DejaVu Sans Bold.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::{Error, Path};

static FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(dejavu::sans::bold(), 0).expect("the bundled font is valid"));

/// One line of text, set in the bundled font.
#[derive(Clone, Debug)]
pub struct Text {
    glyphs: Vec<GlyphId>,
    scale: f64,
}

impl Text {
    /// Sets `text` at `size` units to the em. A letter that the font lacks is an error.
    pub fn new(text: &str, size: f64) -> Result<Self, Error> {
        let glyphs = text.chars().map(|c| FONT.glyph_index(c).ok_or(Error::MissingGlyph(c)));
        Ok(Self {
            glyphs: glyphs.collect::<Result<_, _>>()?,
            scale: size / f64::from(FONT.units_per_em()),
        })
    }

    /// The length of the line.
    pub fn width(&self) -> f64 {
        self.glyphs.iter().map(|&glyph| self.advance(glyph)).sum()
    }

    /// The letters' outlines, with the baseline's left end at `origin`.
    pub fn outline(&self, origin: [f64; 2]) -> Path {
        let (mut path, [mut x, y]) = (Path::default(), origin);
        for &glyph in &self.glyphs {
            trace(&FONT, glyph, [x, y], self.scale, &mut path);
            x += self.advance(glyph);
        }
        path
    }

    fn advance(&self, glyph: GlyphId) -> f64 {
        f64::from(FONT.glyph_hor_advance(glyph).unwrap_or(0)) * self.scale
    }
}

/// Adds a glyph's outline to `path`, with `scale` units to each of the font's.
pub(crate) fn trace(face: &Face, glyph: GlyphId, origin: [f64; 2], scale: f64, path: &mut Path) {
    face.outline_glyph(glyph, &mut Tracer { path, origin, scale, pen: origin });
}

struct Tracer<'a> {
    path: &'a mut Path,
    origin: [f64; 2],
    scale: f64,
    pen: [f64; 2],
}

impl Tracer<'_> {
    fn place(&self, x: f32, y: f32) -> [f64; 2] {
        [self.origin[0] + f64::from(x) * self.scale, self.origin[1] - f64::from(y) * self.scale]
    }
}

impl OutlineBuilder for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = self.place(x, y);
        self.path.move_to(self.pen);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.pen = self.place(x, y);
        self.path.line_to(self.pen);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x1, y1), self.place(x, y));
        let toward_control =
            |end: [f64; 2]| [0, 1].map(|axis| (end[axis] + 2.0 * control[axis]) / 3.0);
        self.path.curve_to(toward_control(self.pen), toward_control(to), to);
        self.pen = to;
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.pen = self.place(x, y);
        self.path.curve_to(self.place(x1, y1), self.place(x2, y2), self.pen);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
