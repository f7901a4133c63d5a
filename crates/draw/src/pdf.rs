//! Pictures become a one-page vector PDF.

use std::io::Write;

use pdf_writer::{
    Content, Filter, Finish, Pdf, Rect, Ref,
    types::{LineCapStyle, LineJoinStyle},
};

use crate::{
    Cap, Colour, Error, Picture,
    path::{Piece, without_arcs},
};

/// The longest side that PDF readers must accept, in points.
const MAX_PAGE_SIDE: f64 = 14_400.0;

impl Picture {
    /// Writes a PDF whose one page is the picture, a point to a unit, or smaller past 200 inches.
    pub fn write_pdf(&self, out: &mut dyn Write) -> Result<(), Error> {
        let scale = (MAX_PAGE_SIDE / self.width.max(self.height)).min(1.0);
        let [catalog, tree, page, stream] = [1, 2, 3, 4].map(Ref::new);
        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids([page]).count(1);
        let mut sheet = pdf.page(page);
        sheet.parent(tree).contents(stream);
        sheet.media_box(Rect::new(
            0.0,
            0.0,
            (self.width * scale) as f32,
            (self.height * scale) as f32,
        ));
        sheet.resources();
        sheet.finish();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&self.content(scale).finish(), 6);
        pdf.stream(stream, &packed).filter(Filter::FlateDecode);
        Ok(out.write_all(&pdf.finish())?)
    }

    fn content(&self, scale: f64) -> Content {
        let channels = |colour: Colour| colour.0.map(|level| f32::from(level) / 255.0);
        let short = |value: f64| ((value * 100.0).round() / 100.0) as f32;
        let mut content = Content::new();
        content.transform(
            [scale, 0.0, 0.0, -scale, 0.0, self.height * scale].map(|value| value as f32),
        );
        let [red, green, blue] = channels(self.background);
        content
            .set_fill_rgb(red, green, blue)
            .rect(0.0, 0.0, self.width as f32, self.height as f32)
            .fill_nonzero();
        for shape in &self.shapes {
            let [red, green, blue] = channels(shape.colour);
            if let Some((width, cap)) = shape.stroke {
                let (cap, join) = match cap {
                    Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                    Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
                    Cap::Flat => (LineCapStyle::ButtCap, LineJoinStyle::RoundJoin),
                };
                content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(short(width))
                    .set_line_cap(cap)
                    .set_line_join(join);
            } else {
                content.set_fill_rgb(red, green, blue);
            }
            without_arcs(&shape.path.pieces, |piece| {
                match piece {
                    Piece::Move(to) => content.move_to(short(to.x), short(to.y)),
                    Piece::Line(to) => content.line_to(short(to.x), short(to.y)),
                    Piece::Curve(a, b, to) => content.cubic_to(
                        short(a.x),
                        short(a.y),
                        short(b.x),
                        short(b.y),
                        short(to.x),
                        short(to.y),
                    ),
                    _ => content.close_path(),
                };
            });
            if shape.stroke.is_some() {
                content.stroke()
            } else {
                content.fill_nonzero()
            };
        }
        content
    }
}
