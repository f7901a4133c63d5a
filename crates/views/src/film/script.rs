//! What a film shows, act by act, and how many steps each act takes.

use std::sync::Arc;

use mazurka_maze::{Cell, Event, Flow, Graph, Outcome, Puzzle, Recipe, Route, Solver};

use crate::{Error, MAX_CELLS_DRAWN};

/// A part of a maze's story. It parses from, and displays as, its name on the command line.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Stage {
    /// The maze being built.
    Carve,
    /// The solver at work.
    Search,
    /// The solution being drawn.
    Path,
}

/// What one panel of a film is about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Subject {
    /// The maze, with its start and goals.
    pub puzzle: Arc<Puzzle>,
    /// The recipe that made the maze, if its carving is to be shown.
    pub recipe: Option<Recipe>,
    /// Who solves it.
    pub solver: Solver,
    /// The panel's caption.
    pub name: String,
    /// In a sequence, the legs after the first, and whether the last of them finishes.
    onward: (Vec<Arc<Puzzle>>, bool),
}

impl Subject {
    /// A panel named for its solver.
    pub fn new(puzzle: Arc<Puzzle>, solver: Solver) -> Self {
        Self { puzzle, recipe: None, solver, name: solver.to_string(), onward: (vec![], true) }
    }

    /// A panel that follows a route through a sequence, cutting to each leg in turn.
    pub fn along(route: &Route, solver: Solver) -> Self {
        let mut legs: Vec<_> = route.legs.iter().map(|leg| Arc::new(leg.puzzle.clone())).collect();
        let first = legs.remove(0);
        Self { onward: (legs, route.finishes), ..Self::new(first, solver) }
    }

    /// Sets [`puzzle`](field@Self::puzzle).
    #[must_use]
    pub fn puzzle(self, puzzle: Arc<Puzzle>) -> Self {
        Self { puzzle, ..self }
    }

    /// Sets [`recipe`](field@Self::recipe).
    #[must_use]
    pub fn recipe(self, recipe: Option<Recipe>) -> Self {
        Self { recipe, ..self }
    }

    /// Sets [`solver`](field@Self::solver).
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Sets [`name`](field@Self::name).
    #[must_use]
    pub fn name(self, name: String) -> Self {
        Self { name, ..self }
    }
}

/// What one panel does in one act.
#[derive(Clone, Debug)]
pub(super) enum Action {
    Carve(Recipe),
    Search(Solver),
    Path(Arc<[Cell]>),
}

#[derive(Clone, Debug)]
pub(super) struct Take {
    pub puzzle: Arc<Puzzle>,
    pub action: Action,
    pub steps: u64,
}

impl Take {
    /// Runs its algorithm, if it has one. The events are the same every time.
    pub fn run(&self, mut observer: &mut dyn FnMut(Event) -> Flow) {
        // Each has already run once without error, when its steps were counted.
        match &self.action {
            Action::Carve(recipe) => drop(recipe.build(&mut observer)),
            Action::Search(solver) => drop(self.puzzle.solve(*solver, &mut observer)),
            Action::Path(_) => {}
        }
    }
}

/// The panels play their takes together, and the quick ones wait for the slow.
#[derive(Clone, Debug)]
pub(super) struct Act {
    pub takes: Vec<Take>,
    pub steps: u64,
}

/// A film's content. Making one runs each algorithm once, keeping only its count of steps.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) names: Vec<String>,
    pub(super) acts: Vec<Act>,
    outcomes: Vec<Outcome>,
}

impl Script {
    /// One to four subjects side by side. Stages play in their natural order; none means the path.
    pub fn new(subjects: &[Subject], stages: &[Stage]) -> Result<Self, Error> {
        if !(1..=4).contains(&subjects.len()) {
            return Err(Error::Panels(subjects.len()));
        }
        let legs = subjects.iter().map(|subject| 1 + subject.onward.0.len()).max().unwrap_or(1);
        // The carving, then a search and a path for each leg.
        let (mut acts, mut outcomes) = (vec![vec![]; 1 + 2 * legs], vec![]);
        for subject in subjects {
            let puzzles = || [&subject.puzzle].into_iter().chain(&subject.onward.0);
            let cells =
                puzzles().map(|puzzle| u64::from(puzzle.board().cell_count())).max().unwrap_or(0);
            if cells > MAX_CELLS_DRAWN {
                return Err(Error::TooManyCells { cells, max: MAX_CELLS_DRAWN, what: "a film" });
            }
            if stages.contains(&Stage::Carve) {
                let recipe = subject.recipe.clone().ok_or(Error::NoCarving)?;
                // One more step shows the finished maze with its working cleared away.
                let mut steps = 1;
                recipe.build(&mut counter(&mut steps))?;
                acts[0].push(Take {
                    puzzle: subject.puzzle.clone(),
                    action: Action::Carve(recipe),
                    steps,
                });
            }
            let mut ending = None;
            for (pair, puzzle) in acts[1..].chunks_mut(2).zip(puzzles().cycle()) {
                let take = |action, steps| Take { puzzle: puzzle.clone(), action, steps };
                let mut steps = 0;
                let outcome = puzzle.solve(subject.solver, &mut counter(&mut steps))?;
                if stages.contains(&Stage::Search) {
                    pair[0].push(take(Action::Search(subject.solver), steps));
                }
                if stages.contains(&Stage::Path) || stages.is_empty() {
                    let path = outcome.path().unwrap_or_default();
                    pair[1].push(take(Action::Path(path.into()), path.len() as u64));
                }
                ending =
                    ending.filter(|before: &Outcome| before.path().is_none()).or(Some(outcome));
            }
            outcomes.push(ending.filter(|_| subject.onward.1).unwrap_or(Outcome::NoPath));
        }
        let acts = acts.into_iter().filter(|takes| !takes.is_empty());
        let acts = acts.map(|takes: Vec<Take>| Act {
            steps: takes.iter().fold(1, |most, take| take.steps.max(most)),
            takes,
        });
        let names = subjects.iter().map(|subject| subject.name.clone()).collect();
        Ok(Self { names, acts: acts.collect(), outcomes })
    }

    /// How each panel's search ends; in a sequence, its first leg that fails or else its last.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The number of steps from the first picture to the last.
    pub fn steps(&self) -> u64 {
        self.acts.iter().map(|act| act.steps).sum()
    }

    /// The step to show when `share` of a film's time, from 0 to 1, has passed. Acts get time by
    /// the square root of their steps, so that a short path is still seen after a long search.
    pub fn step_at(&self, share: f64) -> u64 {
        let weight = |act: &Act| (act.steps as f64).sqrt();
        let mut time = share * self.acts.iter().map(weight).sum::<f64>();
        let mut step = 0;
        for act in &self.acts {
            step += ((time / weight(act)).clamp(0.0, 1.0) * act.steps as f64).round() as u64;
            time -= weight(act);
        }
        step
    }
}

fn counter(steps: &mut u64) -> impl FnMut(Event) -> Flow {
    |event| {
        *steps += u64::from(matches!(event, Event::Step(_)));
        Flow::Continue(())
    }
}
