//! Opaque paint on the caller's pixels.

use crate::rect::Rect;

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
}
