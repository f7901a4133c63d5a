//! Generating and solving, against the `amaze` crate.

use amaze::{
    generators::{Eller4, Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4},
    preamble::{BfsSolver, GridCoord2D, MazeSolver},
};
use mazurka_maze::{Algorithm, Solver, Square};

use crate::measure::{heading, seconds, side_by_side};

const SIDE: usize = 1000;
const ROUNDS: u64 = 11;

fn grid() -> Square {
    Square::new(SIDE as u32, SIDE as u32).unwrap()
}

fn row(name: &str, target: u32, (ours, theirs): (f64, f64)) {
    let per_cell = 1e9 / (SIDE * SIDE) as f64;
    println!(
        "| {name} | {:.1} | {:.0} | {:.1}x | {target}x |",
        ours * per_cell,
        theirs * per_cell,
        theirs / ours
    );
}

fn generator<Peer: MazeGenerator2D>(algorithm: Algorithm, target: u32) {
    let ours = |seed| seconds(|| algorithm.generate(grid(), seed));
    let theirs = |seed| seconds(|| Peer::new_from_seed(seed).generate(SIDE, SIDE));
    row(&algorithm.to_string(), target, side_by_side(ROUNDS, ours, theirs));
}

pub fn run() {
    heading("1000x1000, against amaze 0.4.1", "Job | Ours, ns a cell | amaze | Speed-up | Target");
    generator::<RecursiveBacktracker4>(Algorithm::Backtracker, 8);
    generator::<Prim4>(Algorithm::Prim, 10);
    generator::<Kruskal4>(Algorithm::Kruskal, 7);
    generator::<Eller4>(Algorithm::Eller, 15);

    // Both solve the very same walls.
    let mazes: Vec<_> = (0..=ROUNDS)
        .map(|seed| RecursiveBacktracker4::new_from_seed(seed).generate(SIDE, SIDE))
        .collect();
    let ours = |seed: u64| {
        let mut maze = mazurka_maze::Maze::new(grid());
        for (x, y) in (0..SIDE * SIDE).map(|cell| (cell % SIDE, cell / SIDE)) {
            let walls = mazes[seed as usize][GridCoord2D::new(x, y)];
            let cell = grid().cell(x as u32, y as u32);
            maze.set_open(cell, Square::EAST, !walls.contains(amaze::room4::Wall4::EAST));
            maze.set_open(cell, Square::SOUTH, !walls.contains(amaze::room4::Wall4::SOUTH));
        }
        seconds(|| {
            Solver::Bfs.solve(&maze, 0, &[(SIDE * SIDE - 1) as u32], &mut ()).moves().unwrap()
        })
    };
    let corners = (GridCoord2D::new(0, 0), GridCoord2D::new(SIDE - 1, SIDE - 1));
    let theirs = |seed: u64| {
        seconds(|| BfsSolver.solve(&mazes[seed as usize], corners.0, corners.1).unwrap())
    };
    row("bfs", 4, side_by_side(ROUNDS, ours, theirs));
}
