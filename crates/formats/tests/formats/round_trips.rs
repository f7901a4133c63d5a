//! Whatever is written is read back, with no format named.

use mazurka_formats::*;
use mazurka_maze::*;
use proptest::{collection::vec, prelude::*};
use strum::VariantArray;

use crate::strategies::*;

/// Any size from one cell up, perhaps with a mask, rooms, loops and openings.
fn generated() -> impl Strategy<Value = Puzzle> {
    let side = || prop_oneof![1..4u32, 1..20u32];
    let mask = prop::option::weighted(0.6, (1..7u32, 1..7u32, vec(prop::bool::weighted(0.7), 36)));
    ((side(), side()), mask, any::<(u64, [bool; 3])>()).prop_filter_map(
        "the mask leaves fewer than two cells",
        |((width, height), mask, (seed, [has_rooms, is_braided, is_open]))| {
            let mut recipe = Recipe::new(Size::new(width, height), seed);
            recipe.mask = mask.map(|(width, height, noise)| {
                TileMap::from_fn(width, height, |x, y| noise[(y * 6 + x) as usize]).unwrap().into()
            });
            recipe.bridge = true;
            recipe.rooms = if has_rooms { 4 } else { 0 };
            recipe.braid = if is_braided { 0.5 } else { 0.0 };
            let mut puzzle = recipe.build(&mut ()).ok()?;
            if is_open {
                puzzle.open_ends();
            }
            (puzzle.board().cell_count() > 1).then_some(puzzle)
        },
    )
}

fn path(puzzle: &Puzzle) -> Vec<(i64, i64)> {
    let outcome = puzzle.solve(Solver::Bfs, &mut ()).unwrap();
    let places: Vec<_> =
        outcome.path().unwrap().iter().map(|&it| puzzle.board().position(it)).collect();
    let from_start = |at: u32, start: u32| i64::from(at) - i64::from(start);
    places.iter().map(|at| (from_start(at.x, places[0].x), from_start(at.y, places[0].y))).collect()
}

fn walls(puzzle: &Puzzle) -> Vec<(Position, Sides)> {
    let board = puzzle.board();
    (0..board.cell_count()).map(|cell| (board.position(cell), puzzle.open_sides(cell))).collect()
}

fn read_back(original: &Puzzle, format: Format) -> Option<(Puzzle, String)> {
    let mut bytes = Vec::new();
    match write(original, format, &[], &mut bytes) {
        Err(mazurka_formats::Error::CannotHold { .. }) => return None,
        other => other.unwrap(),
    }
    let text = format!("as {format}:\n{}", String::from_utf8_lossy(&bytes));
    let reading = read(&bytes, None).unwrap_or_else(|why| panic!("{why}, {text}"));
    Some((reading.puzzle().clone(), text))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, max_shrink_iters: 200, ..seeded() })]

    #[test]
    fn a_generated_maze_comes_back_from_every_format(original in generated()) {
        let formats = Format::VARIANTS.iter().filter(|it| it.is_readable() && it.is_writable());
        for &format in formats {
            let Some((again, text)) = read_back(&original, format) else { continue };
            if matches!(again.board(), Board::Tiles(_)) {
                prop_assert!(again.board() == original.to_tiles_with_rooms().unwrap().board(), "{}", text);
            } else if original.board().table().is_some() && format.is_drawing() {
                // A drawing does not show a mask's margins, so places count from the start.
                prop_assert_eq!(path(&again), path(&original), "{}", text);
            } else {
                prop_assert!(walls(&again) == walls(&original), "{}", text);
            }
        }
    }

    #[test]
    fn any_number_of_gaps_in_one_wall_come_back(
        mut original in square_puzzle(), side in 0..4u8, open in vec(prop::bool::weighted(0.7), 81),
    ) {
        let board = original.board();
        let is_gap = |&cell: &Cell| open[cell as usize] && board.outer_sides(cell).contains(side);
        let gaps = (0..board.cell_count()).filter(is_gap).map(|cell| (cell, side)).collect();
        original.set_gaps(gaps).unwrap();
        for format in [Format::Text, Format::Mouse, Format::Box, Format::Blocks, Format::Num, Format::Pbm] {
            let (again, text) = read_back(&original, format).unwrap();
            let again = again.to_square_with_rooms().unwrap();
            prop_assert!(walls(&again) == walls(&original), "{}", text);
        }
    }

    #[test]
    fn any_tile_map_comes_back_from_a_pbm(original in tile_puzzle()) {
        prop_assert!(puzzle(written(&original, Format::Pbm)).board() == original.board());
    }
}

#[test]
fn a_mask_is_read_from_a_drawing_so_no_path_goes_round_the_outside() {
    let drawing = "\
+---+           +---+
| S               G |
+   +           +   +
|   |           |   |
+   +---+---+---+   +
|                   |
+---+---+---+---+---+
";
    let masked = puzzle(drawing);
    assert_eq!((masked.board().cell_count(), masked.gaps().len()), (9, 2));
    assert_eq!(masked.solve(Solver::Bfs, &mut ()).unwrap().moves(), Some(8));
}

#[test]
fn a_room_has_no_pillars_and_a_short_loop_among_longer_ones_keeps_its_post() {
    let room = "+-+-+-+-+\n|     | |\n+ + + + +\n|       |\n+-+-+-+-+\n";
    assert_eq!(blocks(room), "#########\n#     # #\n#     # #\n#       #\n#########\n");
    assert_eq!(puzzle(blocks(room)).to_square_with_rooms(), Some(puzzle(room)));
    let loops = "+-+-+-+-+\n|       |\n+ + +-+ +\n|       |\n+-+-+-+-+\n";
    assert_eq!(blocks(loops), "#########\n#       #\n# # ### #\n#       #\n#########\n");
}

#[test]
fn a_drawing_of_layers_is_refused_by_name() {
    let mut recipe = Recipe::new(Size { width: 3, height: 3, depth: 2 }, 1);
    recipe.tiling = Tiling::Layers;
    let text = written(&recipe.build(&mut ()).unwrap(), Format::Text);
    assert!(complaint(text).contains("a drawing of layers cannot be read"));
}

#[test]
fn a_drawing_that_has_lost_its_end_is_still_refused() {
    let maze = Puzzle::new(Algorithm::Sidewinder.generate(Square::new(20, 9).unwrap(), 1));
    for format in [Format::Text, Format::Box, Format::Blocks] {
        let text = String::from_utf8(written(&maze, format)).unwrap();
        let cut: String = text.split_inclusive('\n').take(9).collect();
        assert!(complaint(&cut).contains("cut short"), "{cut}");
    }
}
