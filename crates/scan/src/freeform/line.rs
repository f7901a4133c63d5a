//! Drawing a path of pixels. A shortest path hugs the walls, so it is treated as an elastic band
//! that the walls push away and that may never cross one.

use super::{
    Freeform,
    distance::{self, UNIT},
};
use crate::{
    canvas::Canvas,
    mask::Mask,
    rect::{Rect, Span},
};

/// A place in the picture, with the centres of pixels at whole numbers.
type Point = [f64; 2];

const ROUNDS: usize = 40;

impl Freeform {
    pub fn draw(&self, path: &[(u32, u32)], canvas: &mut Canvas) {
        let passage = f64::from(self.passage);
        let path: Vec<Point> = path.iter().map(|&(x, y)| [x, y].map(f64::from)).collect();
        let mut band = thinned(&self.walls, &path, (self.passage as usize / 5).max(1));
        relax(&self.walls, &mut band, passage);
        let radius = (passage / 8.0).max(0.7);
        for (at, &from) in band.iter().enumerate() {
            stroke(&self.walls, [from, *band.get(at + 1).unwrap_or(&from)], radius, canvas);
        }
    }
}

fn mix(a: Point, b: Point, part: f64) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * part)
}

fn length(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// Whether the straight line from `a` to `b` is on the floor, and slips through no corner.
fn is_clear(walls: &Mask, a: Point, b: Point) -> bool {
    let steps = (length(a, b) * 1.5) as u32 + 1;
    let pixel = |point: Point| point.map(|at| (at + 0.5) as u32);
    let mut last = pixel(a);
    (1..=steps).all(|step| {
        let [x, y] = pixel(mix(a, b, f64::from(step) / f64::from(steps)));
        let [last_x, last_y] = std::mem::replace(&mut last, [x, y]);
        !(walls.at(x, y) || walls.at(last_x, y) && walls.at(x, last_y))
    })
}

/// Points of `path` up to `stride` apart, each in sight of the next.
fn thinned(walls: &Mask, path: &[Point], stride: usize) -> Vec<Point> {
    let mut band: Vec<Point> = path.first().copied().into_iter().collect();
    let mut at = 0;
    while at + 1 < path.len() {
        let mut ahead = (at + 1..path.len().min(at + stride + 1)).rev();
        at = ahead.find(|&next| is_clear(walls, path[at], path[next])).unwrap_or(at + 1);
        band.push(path[at]);
    }
    band
}

fn relax(walls: &Mask, band: &mut [Point], passage: f64) {
    let distances = distance::from_ink(walls);
    let last = [walls.width, walls.height].map(|side| f64::from(side - 1));
    let inside = |point: Point| [0, 1].map(|axis| point[axis].clamp(0.0, last[axis]));
    // Past half a passage, a wall has no more push.
    let clearance = |point: Point| {
        let [x, y] = inside(point).map(|at| (at + 0.5) as u32);
        (f64::from(distances[walls.index(x, y)]) / f64::from(UNIT)).min(passage * 0.6)
    };
    let pushed = |[x, y]: Point| {
        // Looking no farther than the nearest wall keeps the far side of it out of sight.
        let look = (clearance([x, y]) / 2.0).max(1.0);
        let push = |a, b| (clearance(a) - clearance(b)) / (2.0 * look) * passage / 12.0;
        inside([x + push([x + look, y], [x - look, y]), y + push([x, y + look], [x, y - look])])
    };
    for _ in 0..ROUNDS {
        for at in 1..band.len().saturating_sub(1) {
            let (before, after) = (band[at - 1], band[at + 1]);
            let (here, smoothed) = (band[at], mix(band[at], mix(before, after, 0.5), 0.5));
            let is_free =
                |&to: &Point| [before, here, after].iter().all(|&p| is_clear(walls, p, to));
            // At a wall's end, smoothing pulls the band into the wall and the push must act alone.
            band[at] = [smoothed, here].into_iter().map(pushed).find(is_free).unwrap_or(here);
        }
    }
}

/// A line with round ends and soft edges, on the floor alone.
fn stroke(walls: &Mask, [a, b]: [Point; 2], radius: f64, canvas: &mut Canvas) {
    let span = |axis: usize| {
        Span::new(a[axis].min(b[axis]) as u32, a[axis].max(b[axis]) as u32 + 1)
            .grown(radius as u32 + 2)
    };
    let square = length(a, b).powi(2).max(f64::EPSILON);
    for (x, y) in (Rect { x: span(0), y: span(1) }).points().filter(|&(x, y)| !walls.at(x, y)) {
        let point = [x, y].map(f64::from);
        let along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
        let nearest = mix(a, b, (along / square).clamp(0.0, 1.0));
        canvas.blend(x, y, (radius + 0.75 - length(point, nearest)).min(1.0));
    }
}
