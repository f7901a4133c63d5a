//! `mazurka solve`

use std::path::{Path, PathBuf};

use anyhow::ensure;
use mazurka_jobs::SolveReport;
use mazurka_maze::Solver;

use super::Answer;
use crate::{
    flags::{LookFlags, OutputFlags, SourceFlags, values::variants},
    report::{counted, note, print, why_no_path},
};

/// Find a path through a maze
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka new 12x8 -o maze.txt
  mazurka solve maze.txt
  mazurka solve maze.txt --start 3,2 --goal 11,0 --json
  mazurka solve 40x30 --solver astar -o solved.png")]
pub struct Solve {
    /// A maze file, - for standard input, or a size to generate
    maze: PathBuf,

    /// The solver
    #[arg(long, value_name = "NAME", default_value = "bfs", value_parser = variants::<Solver>())]
    solver: Solver,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    output: OutputFlags,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Answer> {
        let drawn = !self.json || self.output.output.is_some() || self.output.to.is_some();
        ensure!(
            !(self.json && drawn && self.output.path() == Path::new("-")),
            "--json needs standard output to itself; send the drawing to a file with -o"
        );
        let destination = drawn.then(|| self.output.open()).transpose()?;
        let puzzle = self.source.one(&self.maze)?.puzzle;
        let outcome = puzzle.solve(self.solver, &mut ())?;
        if let Some(destination) = destination {
            destination.write(&puzzle, outcome.path().unwrap_or_default(), &self.look.look())?;
        }
        if self.json {
            print(serde_json::to_string(&SolveReport::new(&puzzle, &outcome))?)?;
        }
        let Some(moves) = outcome.moves() else {
            note(why_no_path(self.solver, &outcome));
            return Ok(Answer::No);
        };
        if !self.json {
            note(format_args!("solved in {}", counted(moves, "move")));
        }
        Ok(Answer::Yes)
    }
}
