//! Flags for what `movie` and `watch` show.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazurka_maze::{Outcome, Solver};
use mazurka_views::{Script, Stage, Subject};

use super::{
    Source, SourceFlags,
    values::{number, variants},
};
use crate::{
    commands::Answer,
    report::{note, why_no_path},
};

#[derive(clap::Args)]
#[command(mut_arg("algorithm", |flag| flag.help("The generator; up to four, separated by commas, run side by side [default: backtracker]")))]
pub struct AnimationFlags {
    /// A maze file, - for standard input, or a size to generate [default: 19x20]
    maze: Option<PathBuf>,

    /// What to show, separated by commas
    #[arg(long, value_name = "STAGES", value_delimiter = ',', default_value = "path", value_parser = variants::<Stage>())]
    show: Vec<Stage>,

    /// The solver; up to four, separated by commas, run side by side
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "bfs", value_parser = variants::<Solver>())]
    solver: Vec<Solver>,

    /// Frames a second; each shows one step, unless --duration is set
    #[arg(long, value_name = "N", default_value = "10", value_parser = number(0.01, 1000.0))]
    pub fps: f64,

    /// Fit the whole animation into this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = number(0.01, 1e6))]
    pub duration: Option<f64>,

    #[command(flatten)]
    source: SourceFlags,
}

impl AnimationFlags {
    /// The script, with a panel for each algorithm or solver.
    pub fn script(&self, purpose: mazurka_jobs::Purpose) -> Result<Script> {
        let source = self.source.meant_for(purpose);
        let sources = match &self.maze {
            Some(maze) => source.each(maze, 4)?,
            None => source.generate(None, 4)?,
        };
        let (mazes, solvers) = (sources.len(), self.solver.len());
        ensure!(
            mazes == solvers || mazes == 1 || solvers == 1,
            "{mazes} algorithms do not pair up with {solvers} solvers; give one of either, or the same number"
        );
        let route = sources[0]
            .sequence
            .single()
            .is_none()
            .then(|| sources[0].sequence.route())
            .transpose()?;
        let subject = |panel: usize| {
            let (Source { sequence, recipe, .. }, solver) =
                (&sources[panel % mazes], self.solver[panel % solvers]);
            let mut subject = match &route {
                Some(route) => Subject::along(route, solver),
                None => Subject::new(sequence.puzzles()[0].clone().into(), solver),
            };
            subject.recipe = recipe.clone();
            if let Some(recipe) = recipe.as_ref().filter(|_| mazes > 1) {
                let solver =
                    if solvers > 1 { format!(", {}", subject.name) } else { String::new() };
                subject.name = format!("{}{solver}", recipe.algorithm);
            }
            subject
        };
        Ok(Script::new(&(0..mazes.max(solvers)).map(subject).collect::<Vec<_>>(), &self.show)?)
    }

    /// Whether a path was found; none if there is nothing to show without one.
    pub fn answer(&self, script: &Script) -> Option<Answer> {
        let only_path = self.show.iter().all(|&stage| stage == Stage::Path);
        let solved = script.outcomes().iter().any(|outcome| outcome.path().is_some());
        let advice =
            if only_path && !solved { "; add --show search to see the attempt" } else { "" };
        let failures = script
            .outcomes()
            .iter()
            .zip(self.solver.iter().cycle())
            .filter(|(outcome, _)| outcome.path().is_none());
        let mut reasons: Vec<String> = failures
            .map(|(outcome, &solver)| why_no_path(solver, *outcome == Outcome::GaveUp))
            .collect();
        reasons.dedup();
        reasons.iter().for_each(|reason| note(format_args!("{reason}{advice}")));
        if solved { Some(Answer::Yes) } else { (!only_path).then_some(Answer::No) }
    }
}
