//! Seeded photos of known mazes on a page on a table, and a judge of what is read from them.

use std::f64::consts::TAU;

use fastrand::Rng;
use image::{RgbImage, RgbaImage, codecs::jpeg::JpegEncoder};
use mazurka_maze::{
    Algorithm, Cell, Graph, Point, Puzzle, Recipe, Size, Solver, Spot, Stretch, Tiling,
};
use mazurka_scan::{Layout, Scan};

/// Pixels along a side of the page. The maze takes the middle of it.
const PAGE: usize = 1200;
const NOWHERE: Cell = Cell::MAX;

const TROUBLES: [&str; 8] =
    ["shadow", "glare", "blur", "noise", "ruled", "squared", "doubled", "unjoined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The path is right, and the cells and walls were recovered.
    Cells,
    /// The path is right.
    Right,
    Refused,
    /// A wrong path, with no doubt that has a rival.
    Wrong,
}

pub struct Shot {
    pub picture: RgbaImage,
    /// Its grid, ends and troubles.
    pub words: String,
    puzzle: Puzzle,
    view: View,
    /// The cell at each pixel of the page.
    cells: Vec<Cell>,
}

fn between(random: &mut Rng, least: f64, most: f64) -> f64 {
    least + random.f64() * (most - least)
}

fn on(stretch: Stretch, part: f64) -> Point {
    let Some((hub, turn)) = stretch.arc else {
        return [0, 1]
            .map(|axis| stretch.from[axis] + (stretch.to[axis] - stretch.from[axis]) * part);
    };
    let (x, y, (sin, cos)) =
        (stretch.from[0] - hub[0], stretch.from[1] - hub[1], (turn * part).sin_cos());
    [hub[0] + x * cos - y * sin, hub[1] + x * sin + y * cos]
}

/// From the photo to the page: a turn, a perspective and a curl.
struct View {
    middle: Point,
    zoom: f64,
    turn: (f64, f64),
    tilt: Point,
    curl: Point,
}

impl View {
    fn page(&self, [x, y]: Point) -> Point {
        let [x, y] = [(x - self.middle[0]) / self.zoom, (y - self.middle[1]) / self.zoom];
        let depth = 1.0 + self.tilt[0] * x + self.tilt[1] * y;
        let [x, y] = [
            (x * self.turn.1 - y * self.turn.0) / depth,
            (x * self.turn.0 + y * self.turn.1) / depth,
        ];
        [x + self.curl[0] * x * x * x, y + self.curl[1] * x * x]
            .map(|along| (along + 1.0) * PAGE as f64 / 2.0)
    }
}

/// The ink on a page, as the share of each primary that it takes away.
struct Page(Vec<[f32; 3]>);

impl Page {
    fn line(&mut self, [a, b]: [Point; 2], width: f64, ink: [f32; 3]) {
        let range = |axis: usize| {
            (a[axis].min(b[axis]) - width - 1.0) as usize
                ..((a[axis].max(b[axis]) + width + 2.0) as usize).min(PAGE)
        };
        let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
        for (x, y) in range(1).flat_map(|y| range(0).map(move |x| (x, y))) {
            let (across, down) = (x as f64 - a[0], y as f64 - a[1]);
            let part = ((across * dx + down * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
            let far = ((across - part * dx).powi(2) + (down - part * dy).powi(2)).sqrt();
            let share = (width / 2.0 + 0.5 - far).clamp(0.0, 1.0) as f32;
            (0..3).for_each(|primary| {
                self.0[y * PAGE + x][primary] =
                    self.0[y * PAGE + x][primary].max(ink[primary] * share)
            });
        }
    }

    /// None off the page.
    fn at(&self, [x, y]: Point) -> Option<[f32; 3]> {
        let is_on = |along: f64| (0.0..(PAGE - 1) as f64).contains(&along);
        (is_on(x) && is_on(y)).then(|| {
            let (at, across, down) =
                (y as usize * PAGE + x as usize, x.fract() as f32, y.fract() as f32);
            let row = |at: usize, primary: usize| {
                self.0[at][primary] * (1.0 - across) + self.0[at + 1][primary] * across
            };
            [0, 1, 2]
                .map(|primary| row(at, primary) * (1.0 - down) + row(at + PAGE, primary) * down)
        })
    }
}

/// A maze, and the name for how its ends are shown.
fn maze(random: &mut Rng, seed: u64) -> (Puzzle, &'static str) {
    let tiling = [Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Polar, Tiling::Upsilon]
        [seed as usize % 5];
    let side = random.u32(6..=22);
    let size = match tiling {
        Tiling::Polar => Size::new(side / 2 + 1, side / 2 + 1),
        Tiling::Triangle => Size::new(side + 3, side * 3 / 5 + 1),
        _ => Size::new(side, side + random.u32(0..5) - 2),
    };
    let mut recipe = Recipe::new(size, seed);
    recipe.tiling = tiling;
    recipe.algorithm = *random
        .choice(&[Algorithm::Backtracker, Algorithm::Wilson, Algorithm::Prim, Algorithm::Kruskal])
        .unwrap();
    let mut puzzle = recipe.generate().unwrap();
    let shown = match *random.choice(&["gaps", "gaps", "arrows", "marks"]).unwrap() {
        "arrows" if tiling == Tiling::Polar => "room",
        other => other,
    };
    let ends =
        if random.bool() { [Spot::TopLeft, Spot::BottomRight] } else { [Spot::Left, Spot::Right] };
    puzzle
        .place_ends(Some(ends[0]), &[if shown == "room" { Spot::Centre } else { ends[1] }])
        .unwrap();
    if shown != "marks" {
        puzzle.open_ends();
    }
    (puzzle, shown)
}

impl Shot {
    /// The photo is `width` pixels by three quarters of that.
    pub fn taken(seed: u64, width: u32) -> Self {
        let random = &mut Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let (puzzle, shown) = maze(random, seed);
        let troubles = [TROUBLES[seed as usize / 5 % 8], *random.choice(&TROUBLES).unwrap()];
        let (page, cells) = drawn(random, &puzzle, shown, troubles);
        let (long, short) = (f64::from(width), f64::from(width * 3 / 4));
        let mut view = View {
            middle: [long * between(random, 0.46, 0.54), short * between(random, 0.48, 0.52)],
            zoom: short * between(random, 0.44, 0.5),
            turn: between(random, -0.35, 0.35).sin_cos(),
            tilt: [between(random, -0.1, 0.1), between(random, -0.16, 0.16)],
            curl: [between(random, 0.0, 0.08), between(random, -0.06, 0.06)],
        };
        // The whole maze is in the picture.
        let rim = (0..=50)
            .map(|step| f64::from(step) / 50.0)
            .flat_map(|it| [[it, 0.0], [it, 1.0], [0.0, it], [1.0, it]]);
        let rim: Vec<Point> = rim.map(|[x, y]| [x * long, y * short]).collect();
        while rim
            .iter()
            .any(|&it| view.page(it).iter().all(|along| (along / PAGE as f64 - 0.5).abs() < 0.39))
        {
            view.zoom *= 0.97;
        }
        let picture = exposed(random, &page, &view, width, troubles);
        let words = format!(
            "{} {} {shown} {} {}",
            puzzle.board().tiling(),
            puzzle.board().size(),
            troubles[0],
            troubles[1]
        );
        Self { picture, words, puzzle, view, cells }
    }

    pub fn judge(&self, scan: Option<&Scan>) -> Verdict {
        let Some(scan) = scan else { return Verdict::Refused };
        let outcome = scan.puzzle().search(Solver::Bfs).ok();
        let Some(path) = outcome.as_ref().and_then(|it| it.path()) else { return Verdict::Refused };
        if scan.doubts(scan.puzzle(), path).iter().any(|doubt| doubt.has_rival) {
            return Verdict::Refused;
        }
        let (read, truth) = (scan.puzzle().board(), self.puzzle.board());
        let exits = |board: &mazurka_maze::Board| {
            (0..board.cell_count()).map(|cell| board.exits(cell).len()).sum::<u32>()
        };
        let has_cells = (read.tiling(), read.cell_count(), exits(read))
            == (truth.tiling(), truth.cell_count(), exits(truth));
        match self.is_solution(&scan.pixels(path)) {
            true if has_cells && scan.layout() == Layout::Lattice => Verdict::Cells,
            true => Verdict::Right,
            false => Verdict::Wrong,
        }
    }

    /// Whether a line goes from one end to the other, and only ever from a cell to one that is open to it.
    fn is_solution(&self, line: &[(u32, u32)]) -> bool {
        let points = line.array_windows().flat_map(|&[(ax, ay), (bx, by)]| {
            let stretch = Stretch::line([ax, ay].map(f64::from), [bx, by].map(f64::from));
            (0..=32).map(move |step| on(stretch, f64::from(step) / 32.0))
        });
        let cell = |point: Point| {
            let [x, y] = self.view.page(point).map(|along| (along.round() as usize).min(PAGE - 1));
            self.cells[y * PAGE + x]
        };
        let mut cells: Vec<Cell> = points.map(cell).filter(|&cell| cell != NOWHERE).collect();
        cells.dedup();
        let (board, ends) =
            (self.puzzle.board(), [self.puzzle.starts()[0], self.puzzle.goals()[0]]);
        let is_joined = |&[a, b]: &[Cell; 2]| board.exit_to(a, b).is_some();
        let found = [cells.first(), cells.last()];
        cells.array_windows().all(is_joined) && ends.iter().all(|end| found.contains(&Some(end)))
    }
}

/// The page, and the cell at each of its pixels.
fn drawn(random: &mut Rng, puzzle: &Puzzle, shown: &str, troubles: [&str; 2]) -> (Page, Vec<Cell>) {
    let (board, mut page) = (puzzle.board(), Page(vec![[0.0; 3]; PAGE * PAGE]));
    let extent = board.extent();
    let cell = PAGE as f64 * 0.72 / extent[0].max(extent[1]);
    let place = |point: Point| {
        [0, 1].map(|axis| (point[axis] - extent[axis] / 2.0) * cell + PAGE as f64 / 2.0)
    };
    let (step, rule) = (between(random, 22.0, 45.0), between(random, 0.15, 0.3) as f32);
    for along in (1..60).map(|line| f64::from(line) * step) {
        let lines = [[[0.0, along], [PAGE as f64, along]], [[along, 0.0], [along, PAGE as f64]]];
        let count = if troubles.contains(&"squared") {
            2
        } else {
            usize::from(troubles.contains(&"ruled"))
        };
        lines[..count]
            .iter()
            .for_each(|&line| page.line(line, 1.6, [rule, rule * 0.85, rule * 0.55]));
    }
    let pen = (cell * between(random, 0.05, 0.16)).max(3.0);
    let ink = *random.choice(&[[0.9; 3], [0.9; 3], [0.72; 3], [0.88, 0.82, 0.5]]).unwrap();
    let (is_doubled, is_unjoined) = (troubles.contains(&"doubled"), troubles.contains(&"unjoined"));
    let mut cells = vec![NOWHERE; PAGE * PAGE];
    for at in 0..board.cell_count() {
        let face = board.face(at);
        for side in face.sides() {
            let stretch = face.side(side);
            let (steps, centre) = ((cell * 2.5) as u32, place(face.centre()));
            for edge in
                (0..=steps).map(|step| place(on(stretch, f64::from(step) / f64::from(steps))))
            {
                for [x, y] in (0..steps)
                    .map(|step| on(Stretch::line(centre, edge), f64::from(step) / f64::from(steps)))
                {
                    cells[(y + 0.5) as usize * PAGE + (x + 0.5) as usize] = at;
                }
            }
            let is_twin = board.sides(at).contains(side) && board.neighbour(at, side) < at;
            if is_twin || puzzle.open_sides(at).contains(side) {
                continue;
            }
            // A pen stops short by up to an eighth of a cell, and a second stroke strays as far.
            let length =
                (stretch.from[0] - stretch.to[0]).hypot(stretch.from[1] - stretch.to[1]) * cell;
            let mut short = || {
                if is_unjoined && random.u8(..4) == 0 {
                    (random.f64() * cell / 8.0 + pen / 2.0) / length
                } else {
                    0.0
                }
            };
            let (first, last) = (short(), 1.0 - short());
            for stroke in 0..1 + u32::from(is_doubled && random.bool()) {
                let stray =
                    [(); 4].map(|()| between(random, -1.0, 1.0) * cell / 9.0 * f64::from(stroke));
                let point = |step: u32| {
                    let (part, [x, y]) = (
                        f64::from(step) / 4.0,
                        place(on(stretch, first + (last - first) * f64::from(step) / 4.0)),
                    );
                    [
                        x + stray[0] + (stray[1] - stray[0]) * part,
                        y + stray[2] + (stray[3] - stray[2]) * part,
                    ]
                };
                (0..4).for_each(|step| page.line([point(step), point(step + 1)], pen, ink));
            }
        }
    }
    let mut paints = [
        [0.1, 0.85, 0.85],
        [0.85, 0.3, 0.75],
        [0.9, 0.65, 0.1],
        [0.05, 0.45, 0.95],
        [0.4, 0.85, 0.2],
    ];
    random.shuffle(&mut paints);
    for (index, end) in [puzzle.starts()[0], puzzle.goals()[0]].into_iter().enumerate() {
        let centre = place(board.face(end).centre());
        if shown == "marks" {
            page.line([centre; 2], cell * 0.45, paints[index]);
        } else if let Some(&(_, side)) =
            puzzle.gaps().iter().find(|gap| gap.0 == end).filter(|_| shown == "arrows")
        {
            let door = place(board.face(end).side(side).middle());
            let way = [0, 1].map(|axis| {
                (door[axis] - centre[axis]) / (door[0] - centre[0]).hypot(door[1] - centre[1])
            });
            let out = |far: f64, aside: f64| {
                [
                    door[0] + (way[0] * far - way[1] * aside) * cell,
                    door[1] + (way[1] * far + way[0] * aside) * cell,
                ]
            };
            let (tip, tail, barb) = if index == 0 { (0.5, 1.2, 0.75) } else { (1.2, 0.5, 0.95) };
            for from in [out(tail, 0.0), out(barb, 0.2), out(barb, -0.2)] {
                page.line([from, out(tip, 0.0)], pen, ink);
            }
        }
    }
    (page, cells)
}

fn exposed(
    random: &mut Rng,
    page: &Page,
    view: &View,
    width: u32,
    troubles: [&str; 2],
) -> RgbaImage {
    let (has, height) = (|trouble: &str| troubles.contains(&trouble), width * 3 / 4);
    let table = *random
        .choice(&[[0.5f32, 0.33, 0.2], [0.15, 0.15, 0.17], [0.72, 0.7, 0.66], [0.2, 0.3, 0.45]])
        .unwrap();
    let (light, slope) = (
        between(random, 195.0, 235.0),
        [between(random, -0.12, 0.12), between(random, -0.12, 0.12)],
    );
    let warmth = between(random, 0.85, 1.0) as f32;
    let (edge, softness, shade) =
        ((random.f64() * TAU).sin_cos(), between(random, 0.01, 0.2), between(random, 0.35, 0.7));
    let (spot, spread, shine) = (
        [between(random, -0.4, 0.4), between(random, -0.4, 0.4)],
        between(random, 0.15, 0.35),
        between(random, 0.4, 0.85),
    );
    let (has_shadow, has_glare) = (has("shadow"), has("glare"));
    let sharp = RgbImage::from_fn(width, height, |x, y| {
        let [u, v] = [
            (f64::from(x) - view.middle[0]) / view.zoom,
            (f64::from(y) - view.middle[1]) / view.zoom,
        ];
        let grain =
            |[x, y]: Point| 1.0 + 0.08 * ((y * 0.21 + x * 0.01).rem_euclid(2.0) - 1.0).abs() as f32;
        let place = view.page([x, y].map(f64::from));
        let colour = page
            .at(place)
            .map_or_else(|| table.map(|it| it * grain(place)), |ink| ink.map(|it| 1.0 - it));
        let dark = if has_shadow {
            ((u * edge.0 + v * edge.1 - spot[1]) / softness + 0.5).clamp(0.0, 1.0) * (1.0 - shade)
        } else {
            0.0
        };
        let lit = (light * (1.0 + slope[0] * u + slope[1] * v) * (1.0 - dark)) as f32;
        let glare = if has_glare {
            (shine * (-((u - spot[0]).powi(2) + (v - spot[1]).powi(2)) / spread.powi(2)).exp())
                as f32
        } else {
            0.0
        };
        let tinted = [colour[0], colour[1] * (0.5 + warmth / 2.0), colour[2] * warmth];
        tinted.map(|it| (it * lit * (1.0 - glare) + 270.0 * glare) as u8).into()
    });
    let blur =
        if has("blur") { between(random, 1.3, 2.2) } else { 0.7 } * f64::from(width) / 1280.0;
    let mut picture = image::imageops::fast_blur(&sharp, blur as f32);
    let noise = if has("noise") { between(random, 7.0, 14.0) } else { 2.0 } as f32;
    for pixel in picture.pixels_mut() {
        let [a, b, c, ..] = random.u32(..).to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0);
        pixel.0 = pixel.0.map(|level| (f32::from(level) + (a + b + c) * noise) as u8);
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, random.u8(70..93)).encode_image(&picture).unwrap();
    image::load_from_memory(&file).unwrap().into_rgba8()
}
