//! A small anti-aliasing painter.

use mazurka_maze::{Cell, Puzzle, Solver};
use mazurka_scan::{Error, Layout, Scan, scan};
use proptest::test_runner::{Config, RngSeed};

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];
pub const GREEN: Rgb = [30, 170, 80];
pub const RED: Rgb = [225, 35, 35];
pub const BLUE: Rgb = [0, 0, 255];

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn solution(puzzle: &Puzzle) -> Option<Vec<Cell>> {
    puzzle.solve(Solver::Bfs, &mut ()).unwrap().path().map(<[Cell]>::to_vec)
}

#[derive(Clone, PartialEq, Debug)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Picture {
    pub fn new(width: u32, height: u32, [r, g, b]: Rgb) -> Self {
        Self { width, height, rgba: [r, g, b, 255].repeat((width * height) as usize) }
    }

    /// A pixel to a character: `#` black, `S` green, `G` red, `*` blue, and the rest white.
    pub fn of(rows: &[&str]) -> Self {
        let pixel = |letter| {
            let colours = [('#', BLACK), ('S', GREEN), ('G', RED), ('*', BLUE)];
            let [r, g, b] = colours.iter().find(|pair| pair.0 == letter).map_or(WHITE, |p| p.1);
            [r, g, b, 255]
        };
        let rgba = rows.concat().chars().flat_map(pixel).collect();
        Self { width: rows[0].len() as u32, height: rows.len() as u32, rgba }
    }

    pub fn read(&self, layout: Option<Layout>) -> Result<Scan, Error> {
        scan(self.width, self.height, &self.rgba, layout)
    }

    pub fn scan(&self) -> Scan {
        self.read(None).unwrap()
    }

    pub fn at(&self, x: u32, y: u32) -> Rgb {
        let at = (y * self.width + x) as usize * 4;
        [self.rgba[at], self.rgba[at + 1], self.rgba[at + 2]]
    }

    /// Changes every colour level, given its pixel.
    pub fn map(mut self, mut change: impl FnMut(u32, u32, u8) -> u8) -> Self {
        for (at, pixel) in (0..).zip(self.rgba.chunks_mut(4)) {
            for level in &mut pixel[..3] {
                *level = change(at % self.width, at / self.width, *level);
            }
        }
        self
    }

    pub fn negative(self) -> Self {
        self.map(|_, _, level| !level)
    }

    /// Paints the share of each pixel that `cover` gives for its top left corner.
    fn paint(&mut self, bounds: [f64; 4], colour: Rgb, cover: impl Fn(f64, f64) -> f64) {
        let [left, top, right, bottom] = bounds;
        for y in top as u32..self.height.min(bottom.ceil() as u32) {
            for x in left as u32..self.width.min(right.ceil() as u32) {
                let share = cover(f64::from(x), f64::from(y)).clamp(0.0, 1.0);
                let at = (y * self.width + x) as usize * 4;
                for (level, paint) in self.rgba[at..].iter_mut().zip(colour) {
                    *level = (f64::from(*level) * (1.0 - share) + f64::from(paint) * share).round()
                        as u8;
                }
            }
        }
    }

    pub fn rect(&mut self, bounds: [f64; 4], colour: Rgb) {
        let [left, top, right, bottom] = bounds;
        let part = |at: f64, from: f64, to: f64| (to.min(at + 1.0) - from.max(at)).max(0.0);
        self.paint(bounds, colour, |x, y| part(x, left, right) * part(y, top, bottom));
    }

    /// A line with round ends, or a disc if they meet.
    pub fn line(&mut self, [ax, ay]: [f64; 2], [bx, by]: [f64; 2], width: f64, colour: Rgb) {
        let reach = width + 1.0;
        let bounds =
            [ax.min(bx) - reach, ay.min(by) - reach, ax.max(bx) + reach, ay.max(by) + reach];
        let (dx, dy) = (bx - ax, by - ay);
        self.paint(bounds, colour, |x, y| {
            let (x, y) = (x + 0.5 - ax, y + 0.5 - ay);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
            width / 2.0 + 0.5 - (x - along * dx).hypot(y - along * dy)
        });
    }
}
