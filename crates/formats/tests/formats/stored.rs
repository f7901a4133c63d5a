//! What holds for every format that stores a maze.

use mazurka_formats::*;
use mazurka_maze::*;
use proptest::{collection::vec, prelude::*};
use strum::VariantArray;

use crate::strategies::*;

fn maze(seed: u64) -> Puzzle {
    Recipe::new(Size::new(16, 16), seed).build(&mut ()).unwrap()
}

fn both_ways() -> Vec<Format> {
    Format::VARIANTS
        .iter()
        .copied()
        .filter(|format| format.is_readable() && format.is_writable())
        .collect()
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    for format in both_ways()
        .into_iter()
        .filter(|format| ![Format::Mzk, Format::Maz, Format::Pbm].contains(format))
    {
        let clean = String::from_utf8(written(&maze(1), format)).unwrap();
        for saved in as_saved(&clean) {
            let found = read(&saved, None)
                .map(|reading| reading.puzzle().clone())
                .map_err(|error| error.to_string());
            assert_eq!(found, Ok(puzzle(&clean)), "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn base64_may_be_wrapped() {
    let clean = written(&maze(1), Format::Lines64);
    assert_eq!(puzzle(clean.chunks(60).collect::<Vec<_>>().join(&b'\n')), puzzle(&clean));
}

#[test]
fn files_stored_by_earlier_releases_still_open() {
    let levels = puzzle("+---+---+\n| S   G |\n+---+---+\n");
    let sequence = read(include_bytes!("fixtures/v1.json"), None).unwrap().sequence;
    assert_eq!(sequence.puzzles()[0], levels);
    assert_eq!(sequence.destinations(0), [2]);
    let moves = |puzzle: &Puzzle| {
        (
            puzzle.board().tiling(),
            puzzle.board().cell_count(),
            puzzle.solve(Solver::Bfs, &mut ()).unwrap().moves(),
        )
    };
    assert_eq!(
        sequence.puzzles()[1..].iter().map(moves).collect::<Vec<_>>(),
        [
            (Tiling::Polar, 19, Some(14)),
            (Tiling::Square, 18, Some(6)),
            (Tiling::Hex, 14, Some(5)),
            (Tiling::Layers, 8, Some(5)),
            (Tiling::Square, 15, Some(2))
        ]
    );
}

#[test]
fn losses_are_those_that_reading_back_would_show() {
    let (mut marked, none): (_, [&str; 0]) = (maze(1), []);
    assert_eq!(losses(&marked.clone().into(), Format::Pbm), none);
    assert_eq!(losses(&marked.clone().into(), Format::Maz), ["the start and goals"]);
    marked.set_starts(vec![9, 3]).unwrap();
    assert_eq!(losses(&marked.clone().into(), Format::MovingAi), ["the start and goals"]);
    assert_eq!(losses(&marked.clone().into(), Format::Text), ["which start comes first"]);
    let mut looped = Sequence::from(maze(1));
    looped.set_destinations(0, &[0]).unwrap();
    assert_eq!(losses(&looped, Format::Blocks), ["the destinations"]);
    assert_eq!(losses(&looped, Format::Lines), none);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]
    #[test]
    fn a_damaged_file_is_refused_or_can_be_solved(
        format in prop::sample::select(both_ways()), edits in vec(any::<(usize, u8, bool)>(), 1..4), cut: Option<usize>,
    ) {
        static CLEAN: std::sync::LazyLock<std::collections::HashMap<Format, Vec<u8>>> =
            std::sync::LazyLock::new(|| both_ways().into_iter().map(|format| (format, written(&maze(2), format))).collect());
        let mut bytes = CLEAN[&format].clone();
        for (place, byte, early) in edits {
            let place = place % if early { 12 } else { bytes.len() };
            bytes[place] = if byte < 128 { byte } else { bytes[usize::from(byte) % bytes.len()] };
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut % bytes.len()));
        match read(&bytes, None) {
            Ok(reading) => {
                let mut puzzle = reading.puzzle().clone();
                let settled = settle_ends(&mut puzzle, reading.format).is_ok();
                prop_assert_eq!(settled, puzzle.solve(Solver::Bfs, &mut ()).is_ok());
            }
            Err(error) => prop_assert!(error.to_string().len() > 10),
        }
    }
}
