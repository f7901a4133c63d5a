//! `mazurka stats`

use std::path::PathBuf;

use mazurka_jobs::StatsReport;

use super::Answer;
use crate::{flags::SourceFlags, report::print};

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
        let report = StatsReport::new(&self.source.one(&self.maze)?.puzzle);
        if self.json {
            print(serde_json::to_string(&report)?)?
        } else {
            print(report)?
        }
        Ok(Answer::Yes)
    }
}
