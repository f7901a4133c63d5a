//! Points, and a little arithmetic on them. The centres of pixels are at whole numbers.

pub(crate) type Point = [f64; 2];

pub(crate) fn at(x: u32, y: u32) -> Point {
    [x, y].map(f64::from)
}

/// The nearest pixel. One past the left or the top is far past the right or the bottom.
pub(crate) fn pixel([x, y]: Point) -> (u32, u32) {
    let whole = |along: f64| if along >= -0.5 { (along + 0.5) as u32 } else { u32::MAX };
    (whole(x), whole(y))
}

pub(crate) fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub(crate) fn cross(a: Point, b: Point) -> f64 {
    a[0] * b[1] - a[1] * b[0]
}

pub(crate) fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub(crate) fn scaled(a: Point, by: f64) -> Point {
    [a[0] * by, a[1] * by]
}

/// `from`, moved by `far` times `way`.
pub(crate) fn along(from: Point, way: Point, far: f64) -> Point {
    [from[0] + way[0] * far, from[1] + way[1] * far]
}

pub(crate) fn mix(a: Point, b: Point, part: f64) -> Point {
    along(a, minus(b, a), part)
}

pub(crate) fn length(a: Point) -> f64 {
    dot(a, a).sqrt()
}

pub(crate) fn apart(a: Point, b: Point) -> f64 {
    length(minus(a, b))
}

pub(crate) fn unit(a: Point) -> Point {
    scaled(a, 1.0 / length(a).max(1e-12))
}

pub(crate) fn direction(angle: f64) -> Point {
    [angle.cos(), angle.sin()]
}

/// `a`, turned by the angle whose [`direction`] is given.
pub(crate) fn turned(a: Point, [cos, sin]: Point) -> Point {
    [a[0] * cos - a[1] * sin, a[0] * sin + a[1] * cos]
}

pub(crate) fn mean(points: impl IntoIterator<Item = Point>) -> Point {
    let (sum, count) = points
        .into_iter()
        .fold(([0.0; 2], 0.0), |(sum, count), it| (along(sum, it, 1.0), count + 1.0));
    scaled(sum, 1.0 / f64::max(count, 1.0))
}
