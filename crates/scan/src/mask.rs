//! A picture in two colours: ink and paper.

use mazurka_maze::TileMap;

use crate::{
    Error,
    rect::{Rect, Span},
};

#[derive(Clone, Debug)]
pub(crate) struct Mask {
    pub width: u32,
    pub height: u32,
    pub ink: Vec<bool>,
}

impl Mask {
    pub fn new(width: u32, height: u32, ink: Vec<bool>) -> Self {
        Self { width, height, ink }
    }

    pub fn blank(width: u32, height: u32) -> Self {
        Self::new(width, height, vec![false; width as usize * height as usize])
    }

    pub fn bounds(&self) -> Rect {
        Rect::sized(self.width, self.height)
    }

    #[inline]
    pub fn index(&self, x: u32, y: u32) -> usize {
        y as usize * self.width as usize + x as usize
    }

    /// Whether there is ink at `x`,`y`. Outside the picture there is none.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height && self.ink[self.index(x, y)]
    }

    pub fn row(&self, span: Span, y: u32) -> &[bool] {
        &self.ink[self.index(span.start, y)..self.index(span.end, y)]
    }

    pub fn fill(&mut self, span: Span, y: u32, ink: bool) {
        let range = self.index(span.start, y)..self.index(span.end, y);
        self.ink[range].fill(ink);
    }

    /// The unbroken stretches of ink in row `y`.
    pub fn runs(&self, y: u32) -> impl Iterator<Item = Span> {
        self.runs_in(self.bounds().x, y)
    }

    pub fn runs_in(&self, span: Span, y: u32) -> impl Iterator<Item = Span> {
        let (row, mut at) = (self.row(span, y), 0);
        std::iter::from_fn(move || {
            let start = at + leading(&row[at..], false);
            at = start + leading(&row[start..], true);
            (start < at).then(|| Span::new(start as u32, at as u32).shifted(span.start))
        })
    }

    pub fn count(&self) -> usize {
        self.ink.iter().filter(|&&ink| ink).count()
    }

    /// The share of ink along the sides of `rect`.
    pub fn rim_share(&self, rect: Rect) -> f64 {
        rect.rim().filter(|&(x, y)| self.at(x, y)).count() as f64 / rect.rim().count() as f64
    }

    /// The least rectangle that holds all the ink.
    pub fn extent(&self) -> Option<Rect> {
        let row = |y| self.runs(y).map(move |x| Rect { x, y: Span::new(y, y + 1) });
        (0..self.height).flat_map(row).reduce(Rect::union)
    }

    /// The ink of this and of another of the same size.
    pub fn or(mut self, other: &Self) -> Self {
        self.ink.iter_mut().zip(&other.ink).for_each(|(ink, &other)| *ink |= other);
        self
    }

    pub fn invert(&mut self) {
        self.ink.iter_mut().for_each(|ink| *ink = !*ink);
    }

    pub fn transposed(&self) -> Self {
        const BLOCK: u32 = 32;
        let mut turned = Self::blank(self.height, self.width);
        for top in (0..self.height).step_by(BLOCK as usize) {
            for x in 0..self.width {
                for y in top..self.height.min(top + BLOCK) {
                    let at = turned.index(y, x);
                    turned.ink[at] = self.ink[self.index(x, y)];
                }
            }
        }
        turned
    }

    /// A tile for each pixel of `rect`, with ink as wall.
    pub fn to_tiles(&self, Rect { x, y }: Rect) -> Result<TileMap, Error> {
        let is_floor = |across, down| !self.at(x.start + across, y.start + down);
        Ok(TileMap::from_fn(x.len(), y.len(), is_floor)?)
    }
}

/// How many of the first pixels are `ink`, compared sixteen at a time.
#[inline]
fn leading(row: &[bool], ink: bool) -> usize {
    let whole = 16 * row.as_chunks().0.iter().take_while(|&&chunk| chunk == [ink; 16]).count();
    whole + row[whole..].iter().take_while(|&&pixel| pixel == ink).count()
}
