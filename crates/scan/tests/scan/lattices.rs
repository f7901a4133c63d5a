//! Square mazes come back with the walls that they were drawn with.

use image::{codecs::jpeg::JpegEncoder, imageops};
use mazurka_maze::{Graph, Puzzle};
use mazurka_scan::Layout;
use proptest::prelude::*;

use crate::{
    picture::{BLACK, BLUE, GREEN, Picture, RED, Rgb, WHITE, seeded, solution},
    style::{Style, marked, maze},
};

const COLOURS: [(Rgb, Rgb); 7] = [
    (BLACK, WHITE),
    (WHITE, BLACK),
    ([0, 255, 0], BLACK),
    ([200, 0, 0], WHITE),
    ([40, 40, 40], [150, 150, 150]),
    ([170, 170, 170], WHITE),
    ([20, 40, 140], [255, 230, 120]),
];

fn mazes() -> impl Strategy<Value = Puzzle> {
    (4..16u32, 4..16u32, any::<u64>(), prop::sample::select(&[0.0, 0.0, 0.5]), any::<bool>())
        .prop_map(|(width, height, seed, braid, open)| maze(width, height, seed, braid, open))
}

fn styles() -> impl Strategy<Value = Style> {
    let stretch = prop_oneof![Just(1.0), 1.0..2.0];
    let margin = prop_oneof![Just(0.0), 0.0..30.0];
    (6.0..24.0, stretch, 0.05..0.55, margin, prop::sample::select(&COLOURS)).prop_map(
        |(pitch, stretch, share, margin, (ink, paper)): (f64, f64, f64, f64, _)| Style {
            pitch: [pitch * stretch, pitch],
            wall: (pitch * share).max(1.0),
            margin,
            ink,
            paper,
        },
    )
}

fn through_jpeg(picture: &Picture, quality: u8) -> Picture {
    let (width, height, mut bytes) = (picture.width, picture.height, Vec::new());
    let image = image::RgbaImage::from_raw(width, height, picture.rgba.clone()).unwrap();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&image).unwrap();
    Picture { width, height, rgba: image::load_from_memory(&bytes).unwrap().to_rgba8().into_raw() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_pitch_wall_margin_and_colours_read_back(puzzle in mazes(), style in styles()) {
        let scan = style.draw(&puzzle).scan();
        prop_assert!(*scan.puzzle() == puzzle, "read as {:?}", scan.layout());
    }

    #[test]
    fn jpeg_noise_changes_no_wall(puzzle in mazes(), style in styles(), quality in 50..95u8) {
        let scan = through_jpeg(&style.draw(&puzzle), quality).scan();
        prop_assert!(*scan.puzzle() == puzzle, "read as {:?}", scan.layout());
    }

    #[test]
    fn a_tile_maze_scaled_by_any_factor_is_a_lattice(
        puzzle in mazes(),
        factor in 2.0..9.0,
        filter in prop::sample::select(&[imageops::Nearest, imageops::Triangle, imageops::Lanczos3]),
    ) {
        let tiles = Style { pitch: [2.0; 2], wall: 1.0, margin: 0.0, ..Style::PLAIN }.draw(&puzzle);
        let [width, height] = [tiles.width, tiles.height].map(|n| (f64::from(n) * factor) as u32);
        let image = image::RgbaImage::from_raw(tiles.width, tiles.height, tiles.rgba).unwrap();
        let rgba = imageops::resize(&image, width, height, filter).into_raw();
        let scan = Picture { width, height, rgba }.scan();
        prop_assert!(*scan.puzzle() == puzzle, "read as {:?}", scan.layout());
    }

    #[test]
    fn tiny_mazes_keep_their_size(
        (width, height) in (1..6u32, 1..4u32),
        seed: u64,
        open: bool,
        wall in 1.0..8.0,
        margin in 0.0..20.0,
    ) {
        let puzzle = maze(width, height, seed, 0.0, open);
        let scan = Style { wall, margin, ..Style::PLAIN }.draw(&puzzle).scan();
        prop_assert!(*scan.puzzle() == puzzle, "read as {:?}", scan.puzzle().board().size());
    }

    #[test]
    fn marks_are_ends_and_a_drawn_path_is_no_wall(puzzle in mazes(), goal in 1..16u32) {
        let (puzzle, style) = (marked(puzzle, 0, goal), Style::PLAIN);
        let mut picture = style.draw(&puzzle);
        let centre = |cell| style.centre(&puzzle, cell);
        for pair in solution(&puzzle).unwrap().windows(2) {
            picture.line(centre(pair[0]), centre(pair[1]), 3.0, BLUE);
        }
        picture.line(centre(0), centre(0), 9.0, GREEN);
        picture.line(centre(goal), centre(goal), 9.0, RED);
        prop_assert!(*picture.scan().puzzle() == puzzle);
    }
}

#[test]
fn a_title_arrows_and_a_frame_are_left_out() {
    let (puzzle, style) = (maze(9, 7, 3, 0.0, true), Style::PLAIN);
    let mut picture = style.draw(&puzzle);
    for letter in 0..14 {
        let x = 20.0 + 13.0 * f64::from(letter);
        picture.line([x, 170.0], [x, 180.0], 2.0, BLACK);
        picture.line([x, 170.0], [x + 7.0, 170.0], 2.0, BLACK);
    }
    for from in [[49.0, 20.0], [45.0, 37.0], [53.0, 37.0]] {
        picture.line(from, [49.0, 43.0], 1.5, BLACK);
    }
    assert_eq!(*picture.scan().puzzle(), puzzle);
    let is_frame = |x, y| x < 6 || y < 6 || x > 220 || y > 188;
    let framed = picture.map(|x, y, level| if is_frame(x, y) { 30 } else { level });
    assert_eq!(*framed.scan().puzzle(), puzzle);
}

#[test]
fn a_margin_of_the_walls_colour_is_not_a_corridor() {
    let (puzzle, style) = (maze(9, 7, 3, 0.0, false), Style { wall: 8.0, ..Style::PLAIN });
    let is_margin = |x, y| !(40..192).contains(&x) || !(40..160).contains(&y);
    let picture = style.draw(&puzzle).map(|x, y, level| if is_margin(x, y) { 0 } else { level });
    assert_eq!(*picture.scan().puzzle(), puzzle);
}

#[test]
fn walls_on_a_transparent_background_are_seen_whether_black_or_white() {
    let puzzle = maze(8, 6, 1, 0.0, true);
    for level in [0, 255] {
        let mut picture = Style::PLAIN.draw(&puzzle);
        for pixel in picture.rgba.chunks_mut(4) {
            pixel.copy_from_slice(&[level, level, level, !pixel[0]]);
        }
        assert_eq!(*picture.scan().puzzle(), puzzle);
    }
}

#[test]
fn coloured_inner_walls_in_a_black_border_are_walls() {
    let (puzzle, style) = (maze(8, 8, 1, 0.0, false), Style { ink: [255, 0, 0], ..Style::PLAIN });
    let mut picture = style.draw(&puzzle);
    let border = Style { pitch: [128.0; 2], ..Style::PLAIN };
    border.draw_walls(&maze(1, 1, 0, 0.0, false), &mut picture);
    assert_eq!(*picture.scan().puzzle(), puzzle);
}

#[test]
fn a_solution_in_the_walls_colour_does_not_make_a_finer_lattice() {
    let puzzle = maze(8, 8, 3, 0.0, false);
    let last = puzzle.board().cell_count() - 1;
    let mut picture = Style::PLAIN.draw(&puzzle);
    for pair in solution(&marked(puzzle.clone(), 0, last)).unwrap().windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|cell| Style::PLAIN.centre(&puzzle, cell));
        picture.line(from, to, 2.0, BLACK);
    }
    assert_eq!(picture.scan().layout(), Layout::Freeform);
}
