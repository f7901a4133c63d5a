//! `mazurka solve`

use std::path::{Path, PathBuf};

use mazurka_jobs::{Export, ScenarioReport, Solution, SolveReport};
use mazurka_maze::Solver;

use super::Answer;
use crate::{
    flags::{LookFlags, OutputFlags, SourceFlags, ThreadFlag, values::variants},
    report::{check_json_is_alone, counted, note, print, print_as, remark, why_no_path},
};

/// Find a path through a maze
#[derive(clap::Args)]
#[command(mut_arg("threads", |flag| flag.help("Threads for --scenarios [default: one for each processor]")), after_help = "\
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

    /// Find the 8-connected length of each problem in a Moving AI .scen file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "start", "goal", "output", "to"])]
    scenarios: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadFlag,

    /// Draw a maze that was read from a picture afresh, not on that picture
    #[arg(long)]
    redraw: bool,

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
        if let Some(scenarios) = &self.scenarios {
            return self.run_scenarios(scenarios);
        }
        let drawn = !self.json || self.output.output.is_some() || self.output.to.is_some();
        check_json_is_alone(self.json && drawn, self.output.path())?;
        let destination = drawn.then(|| self.output.open(self.look.look())).transpose()?;
        let purpose = destination.as_ref().map(|it| it.purpose()).unwrap_or_default();
        let source = self.source.meant_for(purpose).one(&self.maze)?;
        let solution = Solution::find(&source.sequence, self.solver)?;
        if let Some(mut destination) = destination {
            destination.style.original =
                source.reading.and_then(|reading| reading.original).filter(|_| !self.redraw);
            let style = &destination.style;
            if style.original.is_some()
                && style.look.cell.is_some()
                && destination.to == Some(Export::Png)
            {
                remark("the path is drawn on the picture itself; --cell needs --redraw");
            }
            destination.write(&source.sequence, Some(&solution))?;
        }
        if self.json {
            print(serde_json::to_string(&SolveReport::new(&source.sequence, &solution))?)?;
        }
        let Some(moves) = solution.moves() else {
            note(why_no_path(self.solver, solution.gave_up()));
            return Ok(Answer::No);
        };
        if !self.json {
            let teleports = Some(solution.teleports()).filter(|&count| count > 0);
            let teleports = teleports
                .map_or(String::new(), |count| format!(" and {}", counted(count, "teleport")));
            note(format_args!("solved in {}{teleports}", counted(moves, "move")));
        }
        Ok(Answer::Yes)
    }

    fn run_scenarios(&self, scenarios: &Path) -> anyhow::Result<Answer> {
        let reading = self.source.read(&self.maze)?;
        let threads = self.threads.count();
        let report = ScenarioReport::run(reading.puzzle().board(), scenarios, threads)?;
        print_as(self.json, &report)?;
        let (matching, lengths) = (report.matching(), report.lengths());
        note(format_args!(
            "{matching} of {} match the file's own",
            counted(lengths.len(), "length")
        ));
        Ok(if lengths.contains(&None) { Answer::No } else { Answer::Yes })
    }
}
