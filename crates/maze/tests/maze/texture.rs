//! Each generator's statistics, against published values.

use std::collections::HashMap;

use mazurka_maze::*;
use strum::VariantArray;

fn dead_end_percent(mazes: u64, make: impl Fn(u64) -> Board) -> f64 {
    let count =
        |board: Board| (0..board.cell_count()).filter(|&cell| board.exits(cell).len() == 1).count();
    (0..mazes).map(make).map(count).sum::<usize>() as f64 / mazes as f64 / 100.0
}

#[test]
fn dead_end_shares_are_the_known_ones() {
    for (name, known) in [
        ("backtracker", 10.01),
        ("binary-tree", 25.01),
        ("sidewinder", 27.71),
        ("wilson", 29.33),
        ("aldous-broder", 29.33),
        ("kruskal", 30.57),
        ("prim", 35.60),
    ] {
        let algorithm: Algorithm = name.parse().unwrap();
        let found = dead_end_percent(100, |seed| {
            algorithm.generate(Square::new(100, 100).unwrap(), seed).into()
        });
        assert!((found - known).abs() < 0.15, "{name}: {found}");
    }
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    let chi_squared = |algorithm: Algorithm| {
        let mut counts = HashMap::new();
        for seed in 0..192_000 {
            *counts.entry(algorithm.generate(Square::new(3, 3).unwrap(), seed)).or_insert(0.0) +=
                1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum::<f64>()
    };
    assert!(chi_squared(Algorithm::Wilson) < 290.0);
    assert!(chi_squared(Algorithm::AldousBroder) < 290.0);
    assert!(chi_squared(Algorithm::Kruskal) > 4000.0);
}

#[test]
fn a_growing_tree_takes_its_texture_from_its_policy() {
    let grow = |policy: &str, seed| {
        let recipe = Recipe::new(Size::new(100, 100), seed)
            .algorithm(Algorithm::GrowingTree)
            .policy(policy.parse().unwrap());
        recipe.build(&mut ()).unwrap().board().clone()
    };
    let share = |policy| dead_end_percent(10, |seed| grow(policy, seed));
    assert!((share("newest") - 10.0).abs() < 0.5);
    assert!(share("oldest") < 5.0 && share("random") > 25.0);
    assert!((12.0..25.0).contains(&share("newest:1,random:1")));
    crate::generators::assert_spanning_tree(&grow("middle:2, Oldest=1,random", 1), "a mixture");
    assert!("newest:0".parse::<Policy>().is_err() && "tallest".parse::<Policy>().is_err());
}

#[test]
fn a_bias_tilts_every_generator_its_way() {
    for &algorithm in Algorithm::VARIANTS.iter().filter(|it| it.is_perfect()) {
        let eastward = |bias| {
            let recipe = Recipe::new(Size::new(40, 40), 1).algorithm(algorithm).bias(bias);
            let puzzle = recipe.build(&mut ()).unwrap();
            (0..1600).filter(|&cell| puzzle.board().exits(cell).contains(Square::EAST)).count()
        };
        assert!(
            eastward(0.7) > 950 && eastward(-0.7) < 650,
            "{algorithm}: {} {}",
            eastward(0.7),
            eastward(-0.7)
        );
    }
}
