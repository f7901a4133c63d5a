use std::collections::HashSet;

use mazurka_maze::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use strum::VariantArray;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn open_room(width: u32, height: u32, starts: &[Cell], goals: &[Cell]) -> Puzzle {
    let mut puzzle = Puzzle::new(TileMap::from_fn(width, height, |_, _| true).unwrap());
    puzzle.set_starts(starts.to_vec()).unwrap();
    puzzle.set_goals(goals.to_vec()).unwrap();
    puzzle
}

/// Each leg's maze and moves, and whether they finish.
fn legs(sequence: &Sequence, solver: Solver) -> (Vec<(usize, Option<usize>)>, bool) {
    let route = sequence.route().unwrap();
    let leg = |leg: &Leg| (leg.maze, leg.puzzle.solve(solver, &mut ()).unwrap().moves());
    (route.legs.iter().map(leg).collect(), route.finishes)
}

#[test]
fn a_first_goal_leads_on_and_another_finishes() {
    let rooms = |goals: &[Cell]| {
        Sequence::new(vec![open_room(9, 1, &[2], goals), open_room(4, 1, &[0], &[3])]).unwrap()
    };
    assert_eq!(legs(&rooms(&[0, 8]), Solver::Bfs), (vec![(0, Some(2)), (1, Some(3))], true));
    assert_eq!(legs(&rooms(&[0, 6]), Solver::Bfs), (vec![(0, Some(4))], true));
}

#[test]
fn a_cycle_of_teleports_has_no_way_out() {
    let mut sequence = Sequence::new(vec![open_room(3, 1, &[0], &[2]); 2]).unwrap();
    sequence.set_destinations(1, &[0]).unwrap();
    assert_eq!(legs(&sequence, Solver::Bfs), (vec![(0, Some(2)), (1, Some(2))], false));
    assert_eq!(Game::new(sequence).unwrap().way_out(), None);
}

#[test]
fn every_solver_walks_round_a_goal_that_would_teleport_it() {
    let mut sequence =
        Sequence::new(vec![open_room(3, 2, &[0], &[1, 2]), open_room(2, 1, &[0], &[1])]).unwrap();
    sequence.set_destinations(0, &[0, 1]).unwrap();
    for &solver in Solver::VARIANTS {
        assert_eq!(legs(&sequence, solver), (vec![(0, Some(4)), (1, Some(1))], true), "{solver}");
    }
}

#[test]
fn a_two_way_teleport_does_not_bounce() {
    let mut sequence = Sequence::from(open_room(9, 1, &[0, 1, 7], &[1, 7]));
    sequence.set_destinations(0, &[2, 1]).unwrap();
    let mut game = Game::new(sequence).unwrap();
    let mut walk = |direction| (game.step(direction), game.place().cell);
    assert_eq!(
        [Direction::East, Direction::East, Direction::East, Direction::West].map(&mut walk),
        [(true, 7), (true, 8), (false, 8), (true, 1)]
    );
}

#[test]
fn appending_renumbers_destinations() {
    let mut looped = Sequence::from(open_room(3, 1, &[0, 1], &[2]));
    looped.set_destinations(0, &[1]).unwrap();
    let mut sequence = looped.clone();
    sequence.append(looped);
    assert_eq!([sequence.destinations(0), sequence.destinations(1)], [[1], [3]]);
    assert_eq!(sequence.set_destinations(0, &[4]), Err(Error::NoSuchStart { start: 4, count: 4 }));
    assert_eq!(
        sequence.set_destinations(0, &[0, 0]),
        Err(Error::DestinationCount { given: 2, goals: 1 })
    );
}

/// The fewest moves to finish, and the places reached, found by trying every key everywhere.
fn by_playing(game: Game) -> (Option<u64>, usize) {
    let (mut seen, mut games) = (HashSet::from([game.place()]), vec![game]);
    let (mut next, mut best) = (0, None);
    while let Some(game) = games.get(next).cloned() {
        best = best.or(game.is_finished().then_some(game.moves()));
        for &direction in Direction::VARIANTS {
            let mut game = game.clone();
            if game.step(direction) && (game.is_finished() || seen.insert(game.place())) {
                games.push(game);
            }
        }
        next += 1;
    }
    (best, seen.len())
}

#[test]
fn the_keys_reach_every_cell_of_every_grid() {
    for &tiling in Tiling::VARIANTS {
        let recipe =
            Recipe::new(tiling.usual_size(), 3).tiling(tiling).algorithm(Algorithm::Kruskal);
        let mut puzzle = recipe.build(&mut ()).unwrap();
        puzzle.set_goals(vec![]).unwrap();
        let cells = puzzle.board().cell_count() as usize;
        assert_eq!(by_playing(Game::new(puzzle.into()).unwrap()).1, cells, "{tiling}");
    }
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn the_route_is_as_short_as_the_best_game(
        mazes in vec((vec(0..8u32, 1..4), vec((0..8u32, 0..99usize), 1..4), any::<bool>()), 1..4),
    ) {
        let room = |(starts, goals, _): &(Vec<Cell>, Vec<(Cell, usize)>, bool)| {
            open_room(4, 2, starts, &goals.iter().map(|goal| goal.0).collect::<Vec<_>>())
        };
        let mut sequence = Sequence::new(mazes.iter().map(room).collect()).unwrap();
        let starts: usize = mazes.iter().map(|maze| maze.0.len()).sum();
        for (index, maze) in mazes.iter().enumerate().filter(|maze| maze.1.2) {
            sequence.set_destinations(index, &maze.1.iter().map(|goal| goal.1 % starts).collect::<Vec<_>>()).unwrap();
        }
        let game = Game::new(sequence.clone()).unwrap();
        let best = by_playing(game.clone()).0.map(|moves| moves as usize);
        prop_assert_eq!(game.way_out().map(|way| way.len()), best);
        let (legs, finishes) = legs(&sequence, Solver::Bfs);
        prop_assert_eq!(legs.iter().map(|leg| leg.1.filter(|_| finishes)).sum::<Option<usize>>(), best);
    }
}
