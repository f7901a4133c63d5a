//! Drawing a path of pixels. A shortest path hugs the walls, so it is treated as an elastic band
//! that the walls push away and that may never cross one.

use crate::{
    mask::Mask,
    plane::{Point, along, apart, at, minus, mix, pixel, turned, unit},
    sketch::Sketch,
};

const ROUNDS: usize = 40;

/// A smooth line down the middle of the passages that a path of the sketch's pixels takes.
pub(crate) fn line(sketch: &Sketch, path: &[(u32, u32)]) -> Vec<Point> {
    let path: Vec<Point> = path.iter().map(|&(x, y)| at(x, y)).collect();
    let stride = (sketch.figure.gauge.passage as usize / 5).max(1);
    let mut band = thinned(&sketch.figure.walls, &path, stride);
    relax(sketch, &mut band);
    band
}

/// Whether the straight line from `a` to `b` is on the floor, and slips through no corner.
fn is_clear(walls: &Mask, a: Point, b: Point) -> bool {
    let steps = (apart(a, b) * 1.5) as u32 + 1;
    let mut last = pixel(a);
    (1..=steps).all(|step| {
        let (x, y) = pixel(mix(a, b, f64::from(step) / f64::from(steps)));
        let (last_x, last_y) = std::mem::replace(&mut last, (x, y));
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

fn relax(sketch: &Sketch, band: &mut [Point]) {
    let (walls, passage) = (&sketch.figure.walls, sketch.figure.gauge.passage);
    let last = [walls.width, walls.height].map(|side| f64::from(side - 1));
    let inside = |point: Point| [0, 1].map(|axis| point[axis].clamp(0.0, last[axis]));
    // Past half a passage, a wall has no more push.
    let clearance = |point: Point| sketch.room_at(pixel(inside(point))).min(passage * 0.6);
    // A push along the band would gather its points in the widest places, and leave none in the doors.
    let pushed = |point: Point, across: Point| {
        // Looking no farther than the nearest wall keeps the far side of it out of sight.
        let look = (clearance(point) / 2.0).max(1.0);
        let slope = (clearance(along(point, across, look))
            - clearance(along(point, across, -look)))
            / (2.0 * look);
        inside(along(point, across, slope * passage / 12.0))
    };
    for _ in 0..ROUNDS {
        for at in 1..band.len().saturating_sub(1) {
            let (before, after) = (band[at - 1], band[at + 1]);
            let (here, smoothed) = (band[at], mix(band[at], mix(before, after, 0.5), 0.5));
            let across = turned(unit(minus(after, before)), [0.0, 1.0]);
            let is_free =
                |&to: &Point| [before, here, after].iter().all(|&p| is_clear(walls, p, to));
            // At a wall's end, smoothing pulls the band into the wall and the push must act alone.
            band[at] = [smoothed, here]
                .into_iter()
                .map(|it| pushed(it, across))
                .find(is_free)
                .unwrap_or(here);
        }
    }
}
