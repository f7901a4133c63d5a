//! Rectangles of pixels.

use std::ops::Range;

/// A rectangle of pixels, measured from the frame's top left corner. The default is empty.
///
/// ```
/// use mazurka_video::Rect;
///
/// assert_eq!(Rect::default(), Rect { x: 0, y: 0, width: 0, height: 0 });
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: u32,
    /// The top row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Rect {
    pub(crate) fn sized(width: u32, height: u32) -> Rect {
        Rect { x: 0, y: 0, width, height }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.x as usize..(self.x + self.width) as usize
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.y as usize..(self.y + self.height) as usize
    }

    pub(crate) fn union(self, other: Rect) -> Rect {
        if self.is_empty() {
            return other;
        }
        if other.is_empty() {
            return self;
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Rect { x, y, width: right - x, height: bottom - y }
    }
}
