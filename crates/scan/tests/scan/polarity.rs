//! Walls are told from passages by how they are drawn, and never by which reading has a route.

use mazurka_maze::{Board, Graph, Puzzle, TileMap};
use mazurka_scan::Layout;
use proptest::prelude::*;

use crate::{
    picture::{Picture, seeded, solution},
    style::{Style, marked, maze},
};

/// A perfect maze with two entrances, and a wall across the route between them.
fn blocked(width: u32, height: u32, seed: u64, step: usize) -> Puzzle {
    let open = maze(width, height, seed, 0.0, true);
    let route = solution(&marked(open.clone(), 0, open.board().cell_count() - 1)).unwrap();
    let (Board::Square(mut walls), step) = (open.board().clone(), step % (route.len() - 1)) else {
        unreachable!()
    };
    walls.set_open(route[step], open.board().exit_to(route[step], route[step + 1]).unwrap(), false);
    let mut puzzle = Puzzle::new(walls);
    puzzle.set_gaps(open.gaps().to_vec()).unwrap();
    puzzle
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_maze_with_no_route_is_read_as_it_is_drawn(
        (width, height) in (4..18u32, 4..14u32),
        (seed, step, negative) in any::<(u64, usize, bool)>(),
        (pitch, share) in (6..20u32, 0.0..0.55),
        margin in 0..24u32,
    ) {
        let (puzzle, pitch) = (blocked(width, height, seed, step), f64::from(pitch));
        let wall = f64::max(1.0, f64::floor(pitch * share));
        let style = Style { pitch: [pitch; 2], wall, margin: margin.into(), ..Style::PLAIN };
        let picture = style.draw(&puzzle);
        let scan = if negative { picture.negative() } else { picture }.scan();
        prop_assert!(*scan.puzzle() == puzzle, "{:?} of {}", scan.layout(), scan.puzzle().board().size());
    }

    #[test]
    fn a_maze_with_no_outer_wall_keeps_its_dark_walls(
        (width, height) in (9..24u32, 9..24u32),
        seed: u64,
    ) {
        let walled = maze(width, height, seed, 0.0, false).to_tiles().unwrap();
        let is_floor = |x, y| walled.board().is_floor((y + 1) * (2 * width + 1) + x + 1);
        let (across, down) = (2 * width - 1, 2 * height - 1);
        let row = |y| (0..across).map(|x| if is_floor(x, y) { ' ' } else { '#' }).collect();
        let rows: Vec<String> = (0..down).map(row).collect();
        let scan = Picture::of(&rows.iter().map(String::as_str).collect::<Vec<_>>()).scan();
        let expected = Puzzle::new(TileMap::from_fn(across, down, is_floor).unwrap());
        prop_assert!(scan.layout() == Layout::Tiles && *scan.puzzle() == expected, "{rows:#?}");
    }
}
