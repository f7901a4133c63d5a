//! `mazurka play`

use std::path::PathBuf;

use anyhow::{Context, Result};
use mazurka_jobs::PlayReport;
use mazurka_maze::{Direction, Game};

use super::Answer;
use crate::{
    flags::{LookFlags, SourceFlags},
    report::print_as,
};

/// Walk through a maze or a sequence in the terminal
#[derive(clap::Args)]
#[command(mut_arg("heat", |flag| flag.hide(true)), after_help = "\
Keys: arrows or WASD move, the digits move as they lie on a number pad, > and < take stairs,
h gives a hint, f turns fog on or off, r restarts, q quits.

Examples:
  mazurka play 30x20 --fog
  mazurka play 4x1 --keys ddd")]
pub struct Play {
    /// A maze file, - for standard input, or a size to generate
    #[arg(default_value = "19x10")]
    maze: PathBuf,

    /// Hide what has not been seen
    #[arg(long)]
    fog: bool,

    /// Play these moves, with no screen, and print the outcome
    #[arg(long, value_name = "WASD")]
    keys: Option<String>,

    /// Print the outcome as JSON
    #[arg(long, requires = "keys")]
    json: bool,

    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl Play {
    pub fn run(self) -> Result<Answer> {
        let on_screen = mazurka_jobs::Purpose::Film { format: None, cell: self.look.look().cell };
        let purpose = if self.keys.is_none() { on_screen } else { Default::default() };
        let began = Game::new(self.source.meant_for(purpose).one(&self.maze)?.sequence)?;
        let mut ended = began.clone();
        match &self.keys {
            Some(keys) => {
                for (index, key) in keys.chars().enumerate().filter(|(_, key)| !key.is_whitespace())
                {
                    ended.step(Direction::of_key(key).with_context(|| {
                        format!(
                            "--keys has {key:?} at character {}; use w, a, s, d, digits, < or >",
                            index + 1
                        )
                    })?);
                }
            }
            None => ended = mazurka_terminal::play(&began, &self.look.look(), self.fog)?,
        }
        print_as(self.json, &PlayReport::new(&began, &ended))?;
        Ok(if ended.is_finished() || self.keys.is_none() { Answer::Yes } else { Answer::No })
    }
}
