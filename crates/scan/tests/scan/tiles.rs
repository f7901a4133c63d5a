//! Pictures with a pixel to a tile.

use mazurka_maze::{Puzzle, TileMap};
use mazurka_scan::Layout;
use proptest::prelude::*;

use crate::{
    picture::{Picture, seeded},
    style::{Style, marked, maze},
};

const EVEN: [&str; 8] = [
    "## #######",
    "#      # #",
    "# #### # #",
    "#   ##   #",
    "### ## ###",
    "#   #    #",
    "# ### ## #",
    "##### ####",
];

const PIXELS: Style = Style { pitch: [2.0; 2], wall: 1.0, margin: 0.0, ..Style::PLAIN };

fn tiles(rows: &[&str]) -> Puzzle {
    let is_floor = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] != b'#';
    Puzzle::new(TileMap::from_fn(rows[0].len() as u32, rows.len() as u32, is_floor).unwrap())
}

#[test]
fn a_map_of_even_size_with_thick_walls_is_tiles() {
    let scan = Picture::of(&EVEN).scan();
    assert_eq!((scan.layout(), scan.puzzle()), (Layout::Tiles, &tiles(&EVEN)));
}

#[test]
fn a_white_border_means_white_walls() {
    assert_eq!(*Picture::of(&EVEN).negative().scan().puzzle(), tiles(&EVEN));
}

#[test]
fn a_margin_is_dropped() {
    let mut rows = EVEN.map(|row| format!("  {row}  ")).to_vec();
    rows.insert(0, " ".repeat(14));
    rows.push(" ".repeat(14));
    let picture = Picture::of(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(*picture.scan().puzzle(), tiles(&EVEN));
}

#[test]
fn luminance_below_128_is_wall() {
    let mut picture = Picture::of(&EVEN);
    picture.rgba[..8].copy_from_slice(&[127, 127, 127, 255, 128, 128, 128, 255]);
    let scan = picture.scan();
    assert_eq!([0, 1].map(|tile| scan.puzzle().board().is_floor(tile)), [false, true]);
}

#[test]
fn coloured_pixels_are_marks_and_floor() {
    let rows = ["#S#####", "#***# #", "###*# #", "#  ***#", "#####G#"];
    assert_eq!(*Picture::of(&rows).scan().puzzle(), marked(tiles(&rows), 1, 33));
}

#[test]
fn tiles_can_be_forced_on_a_lattice() {
    let picture = Style::PLAIN.draw(&maze(3, 3, 1, 0.0, true));
    let scan = picture.read(Some(Layout::Tiles)).unwrap();
    assert_eq!((scan.layout(), scan.puzzle().board().size().width), (Layout::Tiles, 50));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_maze_at_a_pixel_to_a_tile_reads_back_in_either_polarity(
        (width, height) in (3..30u32, 3..30u32),
        seed: u64,
        open: bool,
        negative: bool,
    ) {
        let puzzle = maze(width, height, seed, 0.0, open);
        let picture = PIXELS.draw(&puzzle);
        let scan = if negative { picture.negative() } else { picture }.scan();
        prop_assert!(Some(scan.puzzle()) == puzzle.to_tiles().as_ref(), "{:?}", scan.layout());
    }

    #[test]
    fn with_a_margin_it_is_a_lattice(side in 4..30u32, seed: u64, open: bool, margin in 1..9u8) {
        let puzzle = maze(side, side, seed, 0.0, open);
        let scan = Style { margin: f64::from(margin), ..PIXELS }.draw(&puzzle).scan();
        prop_assert!(*scan.puzzle() == puzzle, "read as {:?}", scan.layout());
    }

    #[test]
    fn any_walled_map_reads_back(
        (width, height) in (8..24usize, 8..24usize),
        walls in prop::collection::vec(prop::bool::weighted(0.4), 24 * 24),
    ) {
        let is_wall = |x, y| x % (width - 1) == 0 || y % (height - 1) == 0 || walls[y * 24 + x];
        let row = |y| (0..width).map(|x| if is_wall(x, y) { '#' } else { ' ' }).collect();
        let rows: Vec<String> = (0..height).map(row).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        prop_assert!(*Picture::of(&rows).scan().puzzle() == tiles(&rows), "{rows:#?}");
    }
}
