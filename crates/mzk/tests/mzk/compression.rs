//! Files stay small. The bounds are for these sizes, at which the model is still learning.

use mazurka_maze::*;
use mazurka_mzk::encode;

use crate::examples::{enlarged, made, ring};

fn bytes(puzzle: &Puzzle) -> usize {
    encode(&puzzle.clone().into()).unwrap().len()
}

fn bits_per_cell(puzzle: &Puzzle) -> f64 {
    8.0 * bytes(puzzle) as f64 / f64::from(puzzle.board().cell_count())
}

#[test]
fn square_mazes_come_close_to_their_entropy() {
    use Algorithm::*;
    for (algorithm, most) in [(Backtracker, 1.24), (Prim, 1.61), (Kruskal, 1.70), (Wilson, 1.70)] {
        let bits = bits_per_cell(&made(Size::new(300, 300), |recipe| recipe.algorithm(algorithm)));
        assert!(bits <= most, "{algorithm}: {bits}");
    }
}

/// The entropy of a uniform spanning tree is 2.330 bits a cell with six neighbours, 1.165 with
/// three, and 1.683 with four.
#[test]
fn uniform_mazes_on_other_grids_come_close_to_their_entropy() {
    use Tiling::*;
    for (tiling, most) in [(Hex, 2.38), (Triangle, 1.20), (Torus, 1.74)] {
        let bits = bits_per_cell(&made(Size::new(150, 150), |recipe| {
            recipe.tiling(tiling).algorithm(Algorithm::Wilson)
        }));
        assert!(bits <= most, "{tiling}: {bits}");
    }
}

#[test]
fn contest_marks_cost_at_most_two_bytes() {
    let bare = Puzzle::new(Algorithm::Backtracker.generate(Square::new(16, 16).unwrap(), 1));
    let mut marked = bare.clone();
    marked.set_starts(vec![240]).unwrap();
    marked.set_goals(vec![119, 120, 135, 136]).unwrap();
    assert!(bytes(&marked) <= bytes(&bare) + 2);
    assert!(bytes(&marked) <= 64, "{}", bytes(&marked));
}

#[test]
fn a_drawing_at_any_corridor_width_costs_about_what_its_maze_does() {
    let maze = made(Size::new(60, 50), |recipe| recipe);
    for corridor in [1, 2, 7] {
        let (drawn, thin) = (bytes(&enlarged(&maze, corridor)), bytes(&maze));
        assert!(drawn <= thin + 12, "{corridor}: {drawn} against {thin}");
    }
}

#[test]
fn a_smooth_shape_costs_under_a_byte_a_row() {
    let bytes = bytes(&Puzzle::new(ring(300)));
    assert!(bytes < 300, "{bytes}");
}

#[test]
fn mazes_in_a_sequence_gain_from_those_before() {
    let maze = |seed| made(Size::new(10, 10), |recipe| recipe.seed(seed));
    let together = encode(&Sequence::new((0..200).map(maze).collect()).unwrap()).unwrap().len();
    let payloads_apart: usize = (0..200).map(|seed| bytes(&maze(seed)) - 9).sum();
    assert!(together < payloads_apart * 2 / 3, "{together} against {payloads_apart}");
}
