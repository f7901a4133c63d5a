//! `mazurka stats`

use std::path::PathBuf;

use mazurka_jobs::StatsReport;

use super::Answer;
use crate::{flags::SourceFlags, report::print_as};

/// Count a maze's dead ends, junctions and loops, and measure its solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka stats 100x100 --algorithm wilson
  mazurka stats 20x20 --grid hex --braid 0.5 --json")]
pub struct Stats {
    /// A maze file, - for standard input, or a size to generate
    maze: PathBuf,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    source: SourceFlags,
}

impl Stats {
    pub fn run(self) -> anyhow::Result<Answer> {
        let sequence = self.source.one(&self.maze)?.sequence;
        let [puzzle] = sequence.puzzles() else {
            anyhow::bail!(
                "this is a sequence; choose a maze with --pick, from 0 to {}",
                sequence.puzzles().len() - 1
            );
        };
        print_as(self.json, &StatsReport::new(puzzle))?;
        Ok(Answer::Yes)
    }
}
