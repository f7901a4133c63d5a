use mazurka_maze::*;
use mazurka_views::*;

const EVERYTHING: [Stage; 3] = [Stage::Carve, Stage::Search, Stage::Path];

fn subject(recipe: &Recipe, solver: Solver) -> Subject {
    let mut subject = Subject::new(recipe.build(&mut ()).unwrap().into(), solver);
    subject.recipe = Some(recipe.clone());
    subject
}

fn film(subjects: &[Subject], stages: &[Stage]) -> Film {
    Film::new(Script::new(subjects, stages).unwrap(), &Look::default(), Framing::Video).unwrap()
}

#[test]
fn the_default_frame_has_ten_pixel_cells_black_walls_and_a_blue_path() {
    let mut film = film(&[subject(&Recipe::new(Size::new(2, 1), 0), Solver::Bfs)], &[Stage::Path]);
    film.show(2).unwrap();
    assert_eq!(film.size(), (40, 30));
    assert_eq!(film.palette(), [[255, 255, 255], [0, 0, 0], [0, 0, 255]]);
    let row = |y: usize| {
        film.pixels()[y * 40..][..40]
            .iter()
            .map(|&index| b" #o"[index as usize] as char)
            .collect::<String>()
    };
    assert_eq!(row(8), "                                        ");
    assert_eq!(row(9), "         #####################          ");
    assert_eq!(row(11), "         #                   #          ");
    assert_eq!(row(12), "         #  ooooooooooooooo  #          ");
    assert_eq!(row(17), row(11));
    assert_eq!(row(19), row(9));
}

/// Checks that each frame differs only inside its changed area, and equals one reached by a jump.
pub fn check_repainting(recipes: &[Recipe], solvers: &[Solver]) {
    let subjects: Vec<_> =
        recipes.iter().zip(solvers).map(|(recipe, &solver)| subject(recipe, solver)).collect();
    let (mut stepping, mut jumping) = (film(&subjects, &EVERYTHING), film(&subjects, &EVERYTHING));
    let (width, last) = (stepping.size().0, stepping.script().steps());
    stepping.show(0).unwrap();
    for step in 1..=last {
        let before = stepping.pixels().to_vec();
        let changed = stepping.show(step).unwrap();
        for (index, (old, new)) in (0..).zip(before.iter().zip(stepping.pixels())) {
            assert!(
                old == new
                    || changed.x.contains(&(index % width)) && changed.y.contains(&(index / width))
            );
        }
        if step % 13 == 0 || step == last {
            jumping.show(last).unwrap();
            jumping.show(step).unwrap();
            assert!(jumping.pixels() == stepping.pixels(), "step {step} of {recipes:?}");
        }
    }
    assert!(stepping.pixels().iter().all(|&index| usize::from(index) < stepping.palette().len()));
}

#[test]
fn repainting_what_changed_equals_painting_afresh() {
    let recipes = [Algorithm::Backtracker, Algorithm::Prim, Algorithm::Kruskal, Algorithm::Wilson]
        .map(|algorithm| {
            let mut recipe = Recipe::new(Size::new(6, 5), 3);
            recipe.algorithm = algorithm;
            recipe
        });
    check_repainting(&recipes, &[Solver::Dfs, Solver::Bfs, Solver::Astar, Solver::Bfs]);
}

#[test]
fn a_search_shows_its_stack_frontier_and_visited_cells() {
    let mut recipe = Recipe::new(Size::new(9, 9), 1);
    recipe.algorithm = Algorithm::Prim;
    for (solver, inks) in
        [(Solver::Dfs, [Ink::Stack, Ink::Visited]), (Solver::Bfs, [Ink::Frontier, Ink::Visited])]
    {
        let mut film = film(&[subject(&recipe, solver)], &[Stage::Search]);
        film.show(film.script().steps() * 3 / 4).unwrap();
        assert!(
            inks.iter().all(|&ink| film.pixels().iter().any(|&index| Ink::of_entry(index) == ink)),
            "{solver}"
        );
    }
}

#[test]
fn panels_count_their_own_steps() {
    let recipe = Recipe::new(Size::new(5, 1), 0);
    let mut film = film(
        &[subject(&recipe, Solver::Bfs), subject(&recipe, Solver::Dfs)],
        &[Stage::Search, Stage::Path],
    );
    film.show(u64::MAX).unwrap();
    assert!(
        film.captions()
            .map(|caption| caption.0)
            .eq(["bfs: 5 steps, path 4", "dfs: 5 steps, path 4"])
    );
}

#[test]
fn every_grid_algorithm_and_solver_can_be_filmed() {
    use strum::VariantArray;
    let pairs = Algorithm::VARIANTS.iter().zip(Tiling::VARIANTS.iter().rev().cycle());
    for ((&algorithm, &tiling), &solver) in pairs.zip(Solver::VARIANTS.iter().cycle()) {
        let mut recipe = Recipe::new(
            Size { width: 4, height: 4, depth: if tiling == Tiling::Layers { 2 } else { 1 } },
            1,
        );
        (recipe.algorithm, recipe.tiling, recipe.braid) = (algorithm, tiling, 0.3);
        recipe.weave = if tiling == Tiling::Cylinder { 1.0 } else { 0.0 };
        check_repainting(&[recipe], &[solver]);
    }
}
