//! Which page everything is on, and where on it. Lengths are in points, and pages count from 1.

use crate::{
    Error, Spec, refuse,
    trim::{INCH, LEAST_PAGES, MOST_PAGES, OUTER_MARGIN, inner_margin},
};

/// The title, its blank back and the contents, with a blank back too.
const FRONT_PAGES: usize = 4;

/// The running head and the page number take these from the text area.
const HEAD: f64 = 26.0;
const FOOT: f64 = 24.0;
const WORKSHEET_HEAD: f64 = 78.0;

const GAP: f64 = 14.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn middle(self) -> f64 {
        self.left + self.width / 2.0
    }

    /// Less `top` and `bottom`.
    pub fn trimmed(self, top: f64, bottom: f64) -> Self {
        Self { top: self.top + top, height: self.height - top - bottom, ..self }
    }
}

pub(crate) struct Layout {
    pub size: [f64; 2],
    pub pages: usize,
    pub per_page: usize,
    pub solutions_per_page: usize,
    /// Each chapter's first page, and then the solutions'.
    pub firsts: Vec<usize>,
    is_worksheet: bool,
}

impl Layout {
    pub fn new(spec: &Spec, counts: &[usize]) -> Result<Self, Error> {
        let (size, per_page) = (spec.trim.size(), spec.per_page);
        let mut firsts = vec![if spec.worksheet { 1 } else { FRONT_PAGES + 1 }];
        counts
            .iter()
            .for_each(|count| firsts.push(firsts[firsts.len() - 1] + count.div_ceil(per_page)));
        let usual = match per_page {
            1 => 4,
            2 => 6,
            _ => 12,
        };
        let solutions_per_page =
            if spec.worksheet { per_page } else { spec.solutions_per_page.unwrap_or(usual) };
        let used =
            firsts[counts.len()] - 1 + counts.iter().sum::<usize>().div_ceil(solutions_per_page);
        let pages = if spec.worksheet { used } else { used.max(LEAST_PAGES).next_multiple_of(2) };
        if pages > MOST_PAGES {
            return refuse(
                "count",
                format!(
                    "{pages} pages are past the {MOST_PAGES} that can be bound; put more on a page, or have fewer puzzles"
                ),
            );
        }
        Ok(Self { size, pages, per_page, solutions_per_page, firsts, is_worksheet: spec.worksheet })
    }

    pub fn solution_page(&self, index: usize) -> usize {
        self.firsts[self.firsts.len() - 1] + index / self.solutions_per_page
    }

    /// All that is printed on a page lies in this. An odd page is bound on its left.
    pub fn text_area(&self, page: usize) -> Area {
        let inner = if self.is_worksheet { OUTER_MARGIN } else { inner_margin(self.pages) };
        let (left, top) = (if page % 2 == 1 { inner } else { OUTER_MARGIN }, 0.5 * INCH);
        Area {
            left,
            top,
            width: self.size[0] - inner - OUTER_MARGIN,
            height: self.size[1] - 2.0 * top,
        }
    }

    /// The room for each of `count` mazes and their captions, in reading order.
    pub fn panels(&self, page: usize, count: usize) -> Vec<Area> {
        let area = self.text_area(page);
        let area = if self.is_worksheet {
            area.trimmed(WORKSHEET_HEAD, 0.0)
        } else {
            area.trimmed(HEAD, FOOT)
        };
        let columns = if count <= 2 {
            1
        } else if count <= 6 {
            2
        } else {
            3
        };
        let [width, height] = [(area.width, columns), (area.height, count / columns)]
            .map(|(length, parts)| (length + GAP) / parts as f64 - GAP);
        let panel = |index: usize| {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            Area {
                left: area.left + column * (width + GAP),
                top: area.top + row * (height + GAP),
                width,
                height,
            }
        };
        (0..count).map(panel).collect()
    }
}
