//! `mazurka new`

use mazurka_maze::Size;

use super::Answer;
use crate::flags::{LookFlags, OutputFlags, SourceFlags};

/// Generate a maze
#[derive(clap::Args)]
#[command(mut_arg("from", |flag| flag.hide(true)), after_help = "\
Examples:
  mazurka new 12x8
  mazurka new 30x20 --algorithm wilson --seed 7 -o maze.png
  mazurka new 10x10 --to blocks")]
pub struct New {
    /// Columns x rows
    #[arg(default_value = "19x20")]
    size: Size,

    #[command(flatten)]
    output: OutputFlags,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl New {
    pub fn run(self) -> anyhow::Result<Answer> {
        let destination = self.output.open()?;
        let sources = self.source.generate(self.size, 1)?;
        destination.write(&sources[0].puzzle, &[], &self.look.look())?;
        Ok(Answer::Yes)
    }
}
