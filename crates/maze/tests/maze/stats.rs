use mazurka_maze::*;
use strum::VariantArray;

use crate::{generators::recipe, solvers::distances};

#[test]
fn a_small_map_has_the_counts_that_can_be_seen() {
    let rows = ["S...#.", "#.#.##", "#...#.", "#.###.", "#..G#."];
    let mut puzzle = Puzzle::new(
        TileMap::from_fn(6, 5, |x, y| rows[y as usize].as_bytes()[x as usize] != b'#').unwrap(),
    );
    puzzle.place_ends(Some(Spot::TopLeft), &[Spot::At(Position::new(3, 4))]).unwrap();
    let stats = puzzle.stats();
    assert_eq!(
        [stats.cells, stats.dead_ends, stats.straights, stats.bends, stats.junctions],
        [17, 4, 7, 3, 2]
    );
    assert_eq!([stats.loops, stats.regions, stats.longest_path], [1, 3, 8]);
    let solution = stats.solution.unwrap();
    assert_eq!([solution.moves, solution.turns, solution.branches], [7, 2, 2]);
    // The loop is two branches, which meet at depths 3 and 2.
    assert!((solution.difficulty - (0.7 + 4f64.log2() + 3f64.log2())).abs() < 1e-9);
}

#[test]
fn the_longest_path_is_the_greatest_distance_between_any_two_cells() {
    for (&tiling, seed) in Tiling::VARIANTS.iter().cycle().zip(0..24) {
        let mut recipe = recipe(tiling, seed);
        recipe.braid = (seed / 8) as f64 / 2.0;
        let puzzle = recipe.build(&mut ()).unwrap();
        let all = (0..puzzle.board().cell_count()).flat_map(|cell| distances(puzzle.board(), cell));
        let stats = puzzle.stats();
        assert_eq!(
            (Some(stats.longest_path as usize), stats.longest_path_exact),
            (all.max().unwrap(), true)
        );
    }
}
