//! Costs, terrain and fields. The `pathfinding` crate judges the solvers.

use mazurka_maze::*;
use proptest::{
    prelude::*,
    sample::{Index, select},
};
use strum::VariantArray;

use crate::generators::recipe;

fn onward(puzzle: &Puzzle, cell: Cell) -> Vec<(Cell, u64)> {
    let near = puzzle.board().exits(cell).map(|side| puzzle.board().neighbour(cell, side));
    near.map(|other| (other, puzzle.cost(other).into())).collect()
}

fn visits(puzzle: &Puzzle, solver: Solver) -> usize {
    let mut count = 0;
    let mut see = |event| {
        count += usize::from(matches!(event, Event::Visit(_)));
        Flow::Continue(())
    };
    puzzle.solve(solver, &mut see).unwrap();
    count
}

fn field(seed: u64) -> Recipe {
    Recipe::new(Size::new(40, 30), seed).algorithm(Algorithm::Field)
}

/// Any grid, with loops or as tiles, with any costs and several goals.
fn costly() -> impl Strategy<Value = Puzzle> {
    let costs = prop::collection::vec(prop_oneof![4 => 1..10u16, 1 => 1..=Cost::MAX], 1..60);
    let ends = prop::collection::vec(any::<Index>(), 2..5);
    (select(Tiling::VARIANTS), 0..1000u64, costs, ends).prop_map(|(tiling, seed, costs, ends)| {
        let recipe = match seed % 3 {
            0 => recipe(tiling, seed).algorithm(Algorithm::Field),
            1 if tiling == Tiling::Torus => recipe(tiling, seed).braid(0.5).weave(0.6),
            _ => recipe(tiling, seed).braid(0.8),
        };
        let cells = recipe.build(&mut ()).unwrap();
        let mut puzzle =
            cells.to_tiles().filter(|_| tiling == Tiling::Square && seed % 2 == 0).unwrap_or(cells);
        let (board, count) = (puzzle.board(), puzzle.board().cell_count());
        let floor: Vec<Cell> = (0..count).filter(|&cell| board.is_floor(cell)).collect();
        let mut ends: Vec<Cell> = ends.iter().map(|end| *end.get(&floor)).collect();
        puzzle.set_goals(ends.split_off(1)).unwrap();
        puzzle.set_starts(ends).unwrap();
        puzzle.set_costs(costs.into_iter().cycle().take(count as usize).collect()).unwrap();
        puzzle
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_solvers_that_weigh_costs_find_the_cheapest_path(puzzle in costly()) {
        let (start, is_goal) = (puzzle.starts()[0], |cell: &Cell| puzzle.goals().contains(cell));
        let (_, least) = pathfinding::prelude::dijkstra(&start, |&it| onward(&puzzle, it), is_goal).unwrap();
        for solver in [Solver::Dijkstra, Solver::Astar, Solver::Bidirectional, Solver::Greedy] {
            let outcome = puzzle.solve(solver, &mut ()).unwrap();
            let path = outcome.path().unwrap();
            prop_assert!(path[0] == start && is_goal(&path[path.len() - 1]), "{solver}");
            prop_assert!(path.windows(2).all(|it| puzzle.board().exit_to(it[0], it[1]).is_some()));
            prop_assert_eq!(solver.weighs_costs(), solver != Solver::Greedy);
            prop_assert!(solver == Solver::Greedy || puzzle.path_cost(path) == least, "{solver}");
        }
    }

    #[test]
    fn a_flood_reaches_each_cell_at_its_least_cost(puzzle in costly()) {
        let expected = pathfinding::prelude::dijkstra_all(&puzzle.starts()[0], |&it| onward(&puzzle, it));
        let flood = puzzle.cells_by_cost();
        prop_assert_eq!(flood.len(), expected.len() + 1);
        prop_assert!(flood.is_sorted_by_key(|it| it.1));
        prop_assert!(flood[1..].iter().all(|(cell, cost)| expected[cell].1 == *cost));
    }
}

#[test]
fn on_a_field_each_solver_shows_its_character() {
    let fields: Vec<Puzzle> =
        (0..20).map(|seed| field(seed).terrain(0.3).build(&mut ()).unwrap()).collect();
    let work = |solver| fields.iter().map(|it| visits(it, solver)).sum::<usize>();
    let cost = |solver| {
        let path = |it: &Puzzle| it.path_cost(it.solve(solver, &mut ()).unwrap().path().unwrap());
        fields.iter().map(path).sum::<u64>()
    };
    assert!(
        work(Solver::Greedy) < work(Solver::Astar)
            && 3 * work(Solver::Astar) < 2 * work(Solver::Dijkstra)
    );
    assert!(work(Solver::Bidirectional) < work(Solver::Dijkstra));
    assert!(
        cost(Solver::Dijkstra) < cost(Solver::Bfs) && cost(Solver::Dijkstra) < cost(Solver::Greedy)
    );
}

#[test]
fn terrain_covers_its_share_in_patches_and_leaves_the_walls_alone() {
    let (plain, costly) =
        (field(3).build(&mut ()).unwrap(), field(3).terrain(0.25).build(&mut ()).unwrap());
    assert!(plain.board() == costly.board() && plain.costs().is_none());
    let count = |cost| costly.costs().unwrap().iter().filter(|&&it| it == cost).count();
    assert_eq!([1, MUD, WATER].map(count), [900, 180, 120]);
    // Costs scattered at random would change between neighbours about 480 times.
    let changes = (1..1200).filter(|&cell| costly.cost(cell) != costly.cost(cell - 1)).count();
    assert!(changes < 240, "{changes}");
}

#[test]
fn impossible_costs_are_refused() {
    let mut puzzle = Recipe::new(Size::new(2, 1), 1).build(&mut ()).unwrap();
    assert_eq!(puzzle.set_costs(vec![1]), Err(Error::CostCount { given: 1, cells: 2 }));
    assert!(matches!(puzzle.set_costs(vec![1, 0]), Err(Error::FreeCell(at)) if at.x == 1));
    assert!(puzzle.lay_terrain(f64::NAN, 1).is_err());
    puzzle.set_costs(vec![1, 1]).unwrap();
    assert_eq!(puzzle.costs(), None);
}
