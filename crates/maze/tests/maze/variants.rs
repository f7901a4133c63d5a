use mazurka_maze::*;

use crate::generators::{assert_spanning_tree, build_and_replay};

fn with(size: &str, seed: u64, change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut recipe = Recipe::new(size.parse().unwrap(), seed);
    change(&mut recipe);
    recipe
}

fn drawn(rows: &[&str]) -> Option<std::sync::Arc<TileMap>> {
    let is_inside = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b'#';
    Some(TileMap::from_fn(rows[0].len() as u32, rows.len() as u32, is_inside).unwrap().into())
}

#[test]
fn a_full_braid_has_no_dead_ends() {
    let stats = |braid| build_and_replay(&with("30x30", 1, |recipe| recipe.braid = braid)).stats();
    assert_eq!((stats(1.0).dead_ends, stats(0.0).loops), (0, 0));
    assert!((25..60).contains(&stats(0.5).dead_ends));
}

#[test]
fn a_labyrinth_of_any_size_is_one_path_through_every_cell() {
    for (width, height) in (1..9).flat_map(|width| (1..9).map(move |height| (width, height))) {
        let puzzle = build_and_replay(&with(&format!("{width}x{height}"), 3, |recipe| {
            recipe.unicursal = true
        }));
        assert_spanning_tree(puzzle.board(), "a labyrinth");
        assert_eq!(puzzle.stats().solution.unwrap().moves, width * height - 1);
    }
}

#[test]
fn both_passages_run_straight_through_every_crossing() {
    let puzzle = build_and_replay(&with("20x20", 1, |recipe| recipe.weave = 0.5));
    let (board, table) = (puzzle.board(), puzzle.board().table().unwrap());
    assert!(table.crossings().len() > 50);
    for crossing in table.crossings() {
        let (over, under) = table.crossing_at(crossing.cell).unwrap();
        let (level, upright) = if crossing.level { (over, under) } else { (under, over) };
        assert!(
            board.exits(level).eq([Square::EAST, Square::WEST])
                && board.exits(upright).eq([Square::NORTH, Square::SOUTH])
        );
        assert_eq!(board.position(over), board.position(under));
    }
}

#[test]
fn a_weave_never_cuts_a_narrow_mask() {
    let plus = drawn(&["..#..", "..#..", "#####", "..#..", "..#.."]);
    assert_spanning_tree(
        build_and_replay(&with("5x5", 1, |recipe| (recipe.mask, recipe.weave) = (plus, 1.0)))
            .board(),
        "a plus",
    );
}

#[test]
fn the_only_loops_that_rooms_make_are_inside_them() {
    let puzzle = build_and_replay(&with("30x30", 2, |recipe| recipe.rooms = 6));
    let open = |cell, side| puzzle.board().exits(cell).contains(side);
    let around_a_post =
        |&cell: &u32| open(cell, 1) && open(cell, 2) && open(cell + 31, 0) && open(cell + 31, 3);
    let stats = puzzle.stats();
    assert!(stats.loops >= 6 && stats.regions == 1);
    assert_eq!((0..900).filter(around_a_post).count() as u32, stats.loops);
}

#[test]
fn a_mask_in_parts_is_reported_or_bridged_by_the_fewest_cells() {
    let mut recipe =
        with("9x3", 1, |recipe| recipe.mask = drawn(&["##.....##", "##..#..##", "##.....##"]));
    assert!(
        recipe
            .build(&mut ())
            .unwrap_err()
            .to_string()
            .starts_with("the mask is in 3 parts (one at 0,0, another at 7,0)")
    );
    recipe.bridge = true;
    assert_eq!(build_and_replay(&recipe).board().cell_count(), 13 + 4);
    recipe.mask = drawn(&["."]);
    assert_eq!(recipe.build(&mut ()), Err(Error::EmptyMask));
}

#[test]
fn ends_can_be_named() {
    let mut puzzle = with("7x5", 4, |_| {}).build(&mut ()).unwrap();
    let goals = ["Top-Right", "bottom-left", "center", "1,1"].map(|name| name.parse().unwrap());
    puzzle.place_ends(Some(Spot::BottomRight), &goals).unwrap();
    assert_eq!((puzzle.starts(), puzzle.goals()), (&[34][..], &[6, 28, 17, 8][..]));
    puzzle.open_ends();
    assert_eq!(puzzle.gaps(), [(6, Square::EAST), (28, Square::SOUTH), (34, Square::EAST)]);
    puzzle.place_ends(Some(Spot::Farthest), &[Spot::Farthest]).unwrap();
    assert_eq!(puzzle.stats().solution.unwrap().moves, puzzle.stats().longest_path);
}

#[test]
fn a_board_is_flat_unless_it_has_crossings_or_layers() {
    let facts = |tiling: Tiling, weave| {
        let recipe = Recipe::new(tiling.usual_size(), 1).tiling(tiling).weave(weave);
        let puzzle = recipe.build(&mut ()).unwrap();
        (puzzle.board().is_woven(), puzzle.board().is_flat())
    };
    assert_eq!(facts(Tiling::Square, 0.0), (false, true));
    assert_eq!(facts(Tiling::Hex, 0.0), (false, true));
    assert_eq!(facts(Tiling::Square, 1.0), (true, false));
    assert_eq!(facts(Tiling::Layers, 0.0), (false, false));
}
