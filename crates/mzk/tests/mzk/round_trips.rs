//! Whatever is written reads back the same.

use mazurka_maze::*;
use mazurka_mzk::{decode, encode};
use proptest::prelude::*;

use crate::{
    examples::made,
    strategies::{self, seeded},
};

fn survives(sequence: impl Into<Sequence>) -> bool {
    let sequence = sequence.into();
    decode(&encode(&sequence).unwrap()).unwrap() == sequence
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_square_walls_survive(board in strategies::square()) {
        prop_assert!(survives(Puzzle::new(board)));
    }

    #[test]
    fn any_tiling_mask_and_weave_survives(board in strategies::table()) {
        prop_assert!(survives(Puzzle::new(board)));
    }

    #[test]
    fn any_tile_map_survives(board in strategies::tiles()) {
        prop_assert!(survives(Puzzle::new(board)));
    }

    #[test]
    fn marks_survive_in_order_with_the_costs(puzzle in strategies::puzzle()) {
        prop_assert!(survives(puzzle));
    }

    #[test]
    fn sequences_survive_with_their_destinations(sequence in strategies::sequence()) {
        prop_assert!(survives(sequence));
    }
}

#[test]
fn centre_goals_keep_their_order() {
    for goals in [vec![5, 6, 9, 10], vec![9, 5, 10, 6], vec![5, 6, 9]] {
        let mut puzzle = made(Size::new(4, 4), |recipe| recipe);
        puzzle.set_goals(goals).unwrap();
        assert!(survives(puzzle));
    }
}

#[test]
fn crossings_joined_by_stairs_survive() {
    let layers = Table::new(Tiling::Layers, Size { width: 3, height: 3, depth: 2 }).unwrap();
    let crossings = [4, 13].map(|cell| Crossing { cell, level: true });
    assert!(survives(Puzzle::new(Maze::new(layers.woven(crossings.to_vec()).unwrap()))));
}

#[test]
fn the_longest_row_and_column_survive() {
    for (width, height) in [(limits::MAX_SIDE, 1), (1, limits::MAX_SIDE)] {
        assert!(survives(Puzzle::new(Maze::new(Square::new(width, height).unwrap()))));
    }
}

#[test]
fn a_maze_with_no_outer_wall_survives() {
    assert!(survives(Puzzle::from_walls(Square::new(40, 30).unwrap(), |_, _, _| false)));
}

#[test]
fn ten_thousand_small_mazes_survive() {
    let mazes = (0..10_000).map(|seed| made(Size::new(4, 4), |recipe| recipe.seed(seed)));
    assert!(survives(Sequence::new(mazes.collect()).unwrap()));
}
