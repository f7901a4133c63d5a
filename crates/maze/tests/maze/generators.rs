use mazurka_maze::*;
use strum::VariantArray;

use crate::solvers::distances;

pub fn assert_spanning_tree(board: &Board, what: &str) {
    let doorways: u32 = (0..board.cell_count()).map(|cell| board.exits(cell).len()).sum();
    assert_eq!(doorways, 2 * (board.cell_count() - 1), "{what}");
    assert!(distances(board, 0).iter().all(Option::is_some), "{what}");
}

/// Builds a maze, checking that its events rebuild it and that watching changes nothing.
pub fn build_and_replay(recipe: &Recipe) -> Puzzle {
    let puzzle = recipe.build(&mut ()).unwrap();
    let board = puzzle.board();
    let mut open = vec![Sides::NONE; board.cell_count() as usize];
    let watched = recipe.build(&mut |event| {
        if let Event::Carve(cell, side) | Event::Wall(cell, side) = event {
            for (cell, side) in
                [(cell, side), (board.neighbour(cell, side), board.facing(cell, side))]
            {
                let sides = &mut open[cell as usize];
                *sides = if matches!(event, Event::Carve(..)) {
                    sides.with(side)
                } else {
                    sides.without(side)
                };
            }
        }
        Flow::Continue(())
    });
    assert_eq!(watched.unwrap(), puzzle, "{recipe:?}");
    assert!((0..board.cell_count()).map(|cell| board.exits(cell)).eq(open), "{recipe:?}");
    puzzle
}

#[test]
fn every_generator_makes_a_spanning_tree_that_its_events_rebuild() {
    for &algorithm in Algorithm::VARIANTS {
        for (seed, size) in (0..).zip(["1x1", "1x5", "5x1", "2x2", "7x3", "3x7", "16x16", "65x4"]) {
            let mut recipe = Recipe::new(size.parse().unwrap(), seed);
            recipe.algorithm = algorithm;
            assert_spanning_tree(build_and_replay(&recipe).board(), &format!("{recipe:?}"));
        }
    }
}

#[test]
fn a_deep_maze_needs_no_deep_stack() {
    let work = || {
        let maze = Algorithm::Backtracker.generate(Square::new(700, 700).unwrap(), 1);
        Solver::Dfs.solve(&maze, 0, &[700 * 700 - 1], &mut ()).moves()
    };
    let moves = std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join();
    assert!(moves.unwrap() > Some(10_000));
}

#[test]
fn impossible_sizes_are_refused() {
    assert!(matches!(Square::new(0, 5), Err(Error::Empty { .. })));
    assert!(matches!(Square::new(1_000_001, 1), Err(Error::TooLarge { .. })));
    assert!(matches!(Square::new(65_536, 65_536), Err(Error::TooLarge { .. })));
}
