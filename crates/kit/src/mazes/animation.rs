//! The settings for what a film shows.

use mazurka_maze::{Outcome, Solver};
use mazurka_views::{Script, Stage};

use super::{
    Maze,
    capacity::Purpose,
    solution::why_no_path,
    source::{Pending, Source},
};
use crate::{Error, Problem, settings::settings, task::Task};

/// The most mazes or solvers side by side.
const MAX_PANELS: usize = 4;

settings! {
    /// What a film shows.
    pub(crate) struct Animation {
        /// A maze file, - for standard input, or a size to generate [default: 19x20]
        maze: Option<crate::Subject> => operand();
        /// What to show, separated by commas
        show: Vec<crate::Stage> = vec![Stage::Path] => value("STAGES"), list();
        /// The solver; up to four, separated by commas, run side by side
        solver: Vec<crate::Solver> = vec![Solver::Bfs] => value("NAME"), list();
    }
    groups {
        source: Source with source_setters => explaining("algorithm", SIDE_BY_SIDE);
    }
    setters animation_setters $
}

const SIDE_BY_SIDE: &str =
    "The generator; up to four, separated by commas, run side by side [default: backtracker]";

settings! {
    /// How fast a film goes.
    pub(crate) struct Pace {
        /// Frames a second; each shows one step, unless ‹duration› is set
        fps: f64 = 10.0 => value("N"), within(0.01, 1000.0);
        /// Fit the whole animation into this many seconds
        duration: Option<f64> => value("SECONDS"), within(0.01, 1e6);
    }
    setters pace_setters $
}

/// A film whose settings have passed their checks.
pub(crate) struct Casting {
    mazes: Vec<Pending>,
    solvers: Vec<Solver>,
    stages: Vec<Stage>,
}

/// What a film shows, and how its searches came out.
pub(crate) struct Story {
    /// None if only a path was to be shown, and there is none.
    pub script: Option<Script>,
    pub is_solved: bool,
    /// Why searches failed.
    pub failures: Vec<String>,
}

impl Animation {
    pub fn prepare(&self, task: &Task, purpose: Purpose) -> Result<Casting, Error> {
        let mazes = self.source.each(task, self.maze.as_ref(), purpose, MAX_PANELS)?;
        let (count, solvers) = (mazes.len(), self.solver.len());
        if solvers == 0 {
            return Err(Error::setting("solver", Problem::Missing, "‹solver› is needed"));
        } else if count != solvers && count > 1 && solvers > 1 {
            let message = format!(
                "{count} algorithms do not pair up with {solvers} solvers; give one of either, or the same number"
            );
            return Err(Error::conflict("solver", message));
        }
        Ok(Casting { mazes, solvers: self.solver.clone(), stages: self.show.clone() })
    }
}

impl Casting {
    /// Makes the mazes, and runs each algorithm once to count its steps.
    pub fn story(self, task: &Task) -> Result<Story, Error> {
        let Self { mazes, solvers, stages } = self;
        let mazes: Vec<Maze> =
            mazes.into_iter().map(|maze| maze.make(task)).collect::<Result<_, _>>()?;
        let script = script(&mazes, &solvers, &stages)?;
        task.go_on()?;
        let is_solved = script.outcomes().iter().any(|outcome| outcome.path().is_some());
        let is_empty = !is_solved && stages.iter().all(|&stage| stage == Stage::Path);
        let advice = if is_empty { "; add ‹show› search to see the attempt" } else { "" };
        let runs = script.outcomes().iter().zip(solvers.iter().cycle());
        let mut failures: Vec<String> = runs
            .filter(|(outcome, _)| outcome.path().is_none())
            .map(|(outcome, &solver)| why_no_path(solver, *outcome == Outcome::GaveUp) + advice)
            .collect();
        failures.dedup();
        Ok(Story { script: (!is_empty).then_some(script), is_solved, failures })
    }
}

/// A panel for each maze or solver.
fn script(mazes: &[Maze], solvers: &[Solver], stages: &[Stage]) -> Result<Script, Error> {
    let sequence = mazes[0].sequence();
    let route = sequence.single().is_none().then(|| sequence.route()).transpose()?;
    let panel = |panel: usize| {
        let (maze, solver) = (&mazes[panel % mazes.len()], solvers[panel % solvers.len()]);
        let mut subject = match &route {
            Some(route) => mazurka_views::Subject::along(route, solver),
            None => mazurka_views::Subject::new(maze.puzzle().clone().into(), solver),
        };
        subject.recipe = maze.recipe.clone();
        if let Some(recipe) = maze.recipe().filter(|_| mazes.len() > 1) {
            let solver =
                if solvers.len() > 1 { format!(", {}", subject.name) } else { String::new() };
            subject.name = format!("{}{solver}", recipe.algorithm);
        }
        subject
    };
    let panels: Vec<_> = (0..mazes.len().max(solvers.len())).map(panel).collect();
    Ok(Script::new(&panels, stages)?)
}
