//! Opaque paint on the caller's pixels.

use crate::{
    plane::{Point, apart, at, dot, minus, mix},
    rect::{Rect, Span},
};

pub(crate) struct Canvas<'a> {
    pub bounds: Rect,
    pub rgba: &'a mut [[u8; 4]],
    pub colour: [u8; 3],
}

impl Canvas<'_> {
    /// Covers a `share` of one pixel, if the picture has it.
    pub fn blend(&mut self, x: u32, y: u32, share: f64) {
        if !self.bounds.x.contains(x) || !self.bounds.y.contains(y) || share <= 0.0 {
            return;
        }
        let pixel = &mut self.rgba[y as usize * self.bounds.x.len() as usize + x as usize];
        let behind = f64::from(pixel[3]) / 255.0 * (1.0 - share);
        for (level, paint) in pixel.iter_mut().zip(self.colour) {
            let mixed = f64::from(paint) * share + f64::from(*level) * behind;
            *level = (mixed / (share + behind)).round() as u8;
        }
        pixel[3] = ((share + behind) * 255.0).round() as u8;
    }

    pub fn fill(&mut self, rect: Rect) {
        rect.points().for_each(|(x, y)| self.blend(x, y, 1.0));
    }

    /// A line with round ends and soft edges, on the pixels that are `free`.
    pub fn stroke(&mut self, line: &[Point], radius: f64, free: impl Fn(u32, u32) -> bool) {
        for (index, &a) in line.iter().enumerate() {
            let b = *line.get(index + 1).unwrap_or(&a);
            let span = |axis: usize| {
                Span::new(a[axis].min(b[axis]) as u32, a[axis].max(b[axis]) as u32 + 1)
                    .grown(radius as u32 + 2)
            };
            let square = apart(a, b).powi(2).max(f64::EPSILON);
            for (x, y) in (Rect { x: span(0), y: span(1) }).points().filter(|&(x, y)| free(x, y)) {
                let nearest =
                    mix(a, b, (dot(minus(at(x, y), a), minus(b, a)) / square).clamp(0.0, 1.0));
                self.blend(x, y, (radius + 0.75 - apart(at(x, y), nearest)).min(1.0));
            }
        }
    }
}
