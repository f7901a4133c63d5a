//! A picture: filled and stroked paths, in the order that they are painted.

use crate::{Colour, Path};

/// How a stroke ends and turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cap {
    /// Round ends and corners.
    Round,
    /// Sharp corners, and ends that overshoot by half the width.
    Square,
    /// Round corners, and ends cut off where the path ends.
    Flat,
}

#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub path: Path,
    pub colour: Colour,
    /// The width and cap of a stroke; none for a fill.
    pub stroke: Option<(f64, Cap)>,
}

/// A drawing that any back end can write. Its unit is the pixel, or in a PDF the point.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) background: Colour,
    pub(crate) shapes: Vec<Shape>,
}

impl Picture {
    /// A blank picture.
    pub fn new(width: f64, height: f64, background: Colour) -> Self {
        Self { width, height, background, shapes: Vec::new() }
    }

    /// Paints the inside of `path`, by the non-zero winding rule.
    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.add(Shape { path, colour, stroke: None });
    }

    /// Paints a line of `width` along `path`.
    pub fn stroke(&mut self, path: Path, colour: Colour, width: f64, cap: Cap) {
        self.add(Shape { path, colour, stroke: Some((width, cap)) });
    }

    /// Puts `other` below this picture, `gap` away, and grows to hold it.
    pub fn append(&mut self, mut other: Self, gap: f64) {
        let top = self.height + gap;
        other.shapes.iter_mut().for_each(|shape| shape.path.shift([0.0, top]));
        self.shapes.append(&mut other.shapes);
        (self.width, self.height) = (self.width.max(other.width), top + other.height);
    }

    fn add(&mut self, shape: Shape) {
        if !shape.path.is_empty() {
            self.shapes.push(shape);
        }
    }
}
