//! Chooses each puzzle by its measured difficulty.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use mazurka_maze::{
    Algorithm, Cell, Graph, Puzzle, Recipe, Size, Solver, TileMap, Tiling, derived_seed,
};
use mazurka_views::Outline;
use rayon::prelude::*;

use crate::{
    Chapter, Error, Spec, art,
    grid::{Kind, narrowest},
    layout::Area,
    refuse,
    trim::MILLIMETRE,
};

/// The mazes that are measured for each puzzle, and how often that is repeated to avoid a duplicate.
const CANDIDATES: u64 = 12;
const MOST_ROUNDS: u64 = 50;

/// With those that turn out too narrow.
const MOST_ATTEMPTS: u64 = 120;

/// A maze within this share of its target is taken at once.
const NEAR: f64 = 0.05;

/// The difficulty of a book's first puzzle, which takes a child a few seconds.
const EASIEST: f64 = 14.0;

pub(crate) struct Pick {
    pub recipe: Recipe,
    pub shape: Option<Outline>,
    /// What the chapter's lists gave it, which may not have fitted.
    pub wanted_grid: Tiling,
    pub wanted_shape: Option<Outline>,
    pub puzzle: Puzzle,
    pub path: Vec<Cell>,
    pub difficulty: f64,
    /// The narrowest gap, in millimetres.
    pub corridor: f64,
}

struct Chooser<'a> {
    spec: &'a Spec,
    area: Area,
    masks: HashMap<Outline, Arc<TileMap>>,
}

/// Every puzzle in the book's order, which within each chapter is that of difficulty.
pub(crate) fn puzzles(
    spec: &Spec,
    chapters: &[(Chapter, usize)],
    area: Area,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Pick>, Error> {
    let shapes: HashSet<Outline> =
        chapters.iter().flat_map(|it| it.0.shapes.iter().flatten().copied()).collect();
    let chooser = Chooser {
        spec,
        area,
        masks: shapes.into_par_iter().map(|it| (it, it.mask().into())).collect(),
    };
    let total = chapters.iter().map(|it| it.1).sum();
    let whole = spec.difficulty.map_or_else(|| chooser.usual_range(), Ok)?;
    let mut wanted = Vec::new();
    for (chapter, count) in chapters {
        for step in 0..*count {
            let own = chapter.difficulty.map(|range| along(range, step, *count));
            wanted.push((chapter, own.unwrap_or(along(whole, wanted.len(), total))));
        }
    }
    let done = AtomicUsize::new(0);
    let first_round = wanted.par_iter().enumerate().map(|(index, &(chapter, target))| {
        progress(done.fetch_add(1, Relaxed) as f64 / total as f64);
        chooser.nearest(chapter, index, target, 0)
    });
    let mut picks: Vec<Pick> =
        first_round.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;

    let mut seen = HashSet::new();
    for (index, (pick, &(chapter, target))) in picks.iter_mut().zip(&wanted).enumerate() {
        let mut rounds = 1..MOST_ROUNDS;
        while !seen.insert(walls_of(&pick.puzzle)) {
            let Some(round) = rounds.next() else {
                return refuse(
                    "difficulty",
                    "there are not so many different mazes that easy; raise the difficulty",
                );
            };
            *pick = chooser.nearest(chapter, index, target, round)?;
        }
    }
    // The usual chapters differ in nothing but difficulty, so they are sorted as one.
    let (runs, mut rest) = (
        if spec.chapters.is_empty() {
            vec![total]
        } else {
            chapters.iter().map(|it| it.1).collect()
        },
        &mut picks[..],
    );
    for run in runs.into_iter().filter_map(|count| rest.split_off_mut(..count)) {
        run.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    }
    Ok(picks)
}

/// Rising by a steady ratio would crowd the easy end, and by steady steps the hard end; this is between.
fn along([low, high]: [f64; 2], step: usize, count: usize) -> f64 {
    let share = if count > 1 { step as f64 / (count - 1) as f64 } else { 0.5 };
    (low.sqrt() + (high.sqrt() - low.sqrt()) * share).powi(2)
}

fn walls_of(puzzle: &Puzzle) -> (Tiling, Size, Vec<u8>) {
    let board = puzzle.board();
    let exits = (0..board.cell_count())
        .map(|cell| board.exits(cell).fold(0, |bits, side| bits | 1 << side));
    (board.tiling(), board.size(), exits.collect())
}

impl Chooser<'_> {
    /// Up to what the largest square maze on the page usually has. A worksheet keeps to the gentle part.
    fn usual_range(&self) -> Result<[f64; 2], Error> {
        let kind = self.kind(Recipe::new(Size::new(1, 1), 0), None)?;
        let measure =
            |seed| Ok(difficulty(&kind.build(kind.across[1].max(kind.across[0]), seed)?.1));
        let top = (0..CANDIDATES).map(measure).sum::<Result<f64, Error>>()? / CANDIDATES as f64;
        let top = if self.spec.worksheet { top.min(80.0) } else { top };
        Ok([if self.spec.worksheet { 0.7 * top } else { EASIEST.min(top) }, top])
    }

    fn kind(&self, recipe: Recipe, shape: Option<Outline>) -> Result<Kind, Error> {
        let mask = shape.map(|shape| self.masks[&shape].clone());
        Kind::new(recipe, mask, self.area, self.spec.corridor * MILLIMETRE)
    }

    /// The chapter's next grid and shape; or if that cannot be drawn large enough, a plainer one.
    fn kind_for(&self, chapter: &Chapter, index: usize) -> Result<(Kind, Option<Outline>), Error> {
        let grids = chapter
            .grids
            .iter()
            .cycle()
            .skip(index % chapter.grids.len())
            .take(chapter.grids.len());
        for &grid in grids {
            let suited: Vec<Algorithm> =
                chapter.algorithms.iter().copied().filter(|it| it.runs_on(grid)).collect();
            let algorithm =
                suited.get(index % suited.len().max(1)).copied().unwrap_or(chapter.algorithms[0]);
            let recipe = Recipe::new(Size::new(1, 1), 0)
                .algorithm(algorithm)
                .tiling(grid)
                .braid(chapter.braid)
                .weave(if grid == Tiling::Square { chapter.weave } else { 0.0 });
            for shape in
                [chapter.shapes[index % chapter.shapes.len()].filter(|_| !grid.has_rings()), None]
            {
                let kind = self.kind(recipe.clone(), shape)?;
                if kind.fits() {
                    return Ok((kind, shape));
                }
            }
        }
        refuse(
            "corridor",
            format!(
                "no maze fits with corridors of {} mm; put fewer on a page, or narrow them",
                self.spec.corridor
            ),
        )
    }

    /// Of a few mazes, each sized by how the last one measured, the one nearest to `target`.
    fn nearest(
        &self,
        chapter: &Chapter,
        index: usize,
        target: f64,
        round: u64,
    ) -> Result<Pick, Error> {
        let (mut kind, shape) = self.kind_for(chapter, index)?;
        let wanted_grid = chapter.grids[index % chapter.grids.len()];
        let wanted_shape = chapter.shapes[index % chapter.shapes.len()];
        let (mut across, mut best) = (2.0 * target.sqrt(), None::<Pick>);
        let miss = |difficulty: f64| (difficulty / target).ln().abs();
        for attempt in 0..MOST_ATTEMPTS {
            if best.as_ref().is_some_and(|it| attempt >= CANDIDATES || miss(it.difficulty) < NEAR) {
                break;
            }
            across = across.max(kind.across[0]).min(kind.across[1]);
            let seed = derived_seed(
                self.spec.seed.unwrap_or(0),
                index as u64,
                round * MOST_ATTEMPTS + attempt,
            );
            let (recipe, puzzle) = kind.build(across, seed)?;
            let pitch = art::pitch(art::bounds(&puzzle), self.area);
            let corridor = (narrowest(puzzle.board(), recipe.weave > 0.0) * pitch
                - art::wall(pitch))
                / MILLIMETRE;
            if corridor < self.spec.corridor {
                kind.across[1] = across * 0.97;
                continue;
            }
            let difficulty = difficulty(&puzzle);
            across *= (target / difficulty).powf(0.4);
            if best.as_ref().is_none_or(|best| miss(difficulty) < miss(best.difficulty)) {
                let path = puzzle.search(Solver::Bfs)?.path().unwrap_or_default().into();
                best = Some(Pick {
                    recipe,
                    shape,
                    wanted_grid,
                    wanted_shape,
                    puzzle,
                    path,
                    difficulty,
                    corridor,
                });
            }
        }
        best.map_or_else(
            || refuse("corridor", "no maze fits with corridors so wide; put fewer on a page"),
            Ok,
        )
    }
}

fn difficulty(puzzle: &Puzzle) -> f64 {
    puzzle.stats().solution.map_or(0.0, |solution| solution.difficulty).max(0.1)
}
