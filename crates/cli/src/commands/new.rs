//! `mazurka new`

use mazurka_maze::Size;

use super::Answer;
use crate::flags::{LookFlags, OutputFlags, SourceFlags};

/// Generate a maze
#[derive(clap::Args)]
#[command(mut_arg("from", |flag| flag.hide(true)), mut_arg("pick", |flag| flag.hide(true)), after_help = "\
Examples:
  mazurka new 12x8
  mazurka new 30x20 --algorithm wilson --seed 7 -o maze.png
  mazurka new 12 --grid polar --openings -o round.pdf
  mazurka new --mask heart --grid hex --heat -o heart.svg
  mazurka new 20x20 --weave 0.6 --theme night -o weave.png")]
pub struct New {
    /// Columns x rows [default: 19x20, or what suits the grid or the mask]
    size: Option<Size>,

    #[command(flatten)]
    output: OutputFlags,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl New {
    pub fn run(self) -> anyhow::Result<Answer> {
        let destination = self.output.open(self.look.look())?;
        let sources = self.source.meant_for(destination.purpose()).generate(self.size, 1)?;
        destination.write(&sources[0].sequence, None)?;
        Ok(Answer::Yes)
    }
}
