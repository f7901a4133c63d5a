use mazurka_formats::{Format, write};
use mazurka_maze::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn written(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(puzzle, format, &[], &mut bytes).unwrap();
    bytes
}

/// Any inner walls, a closed border, and a start and goal that differ.
pub fn square_puzzle() -> impl Strategy<Value = Puzzle> {
    (2..10u32, 1..10u32, vec(any::<bool>(), 400), any::<u32>()).prop_map(
        |(width, height, walls, mark)| {
            let mut walls = walls.into_iter();
            let mut puzzle = Puzzle::from_walls(Square::new(width, height).unwrap(), |_, _, _| {
                walls.next().unwrap()
            });
            let start = mark % (width * height);
            puzzle.set_gaps(vec![]).unwrap();
            puzzle.set_starts(vec![start]).unwrap();
            puzzle.set_goals(vec![(start + 1) % (width * height)]).unwrap();
            puzzle
        },
    )
}
