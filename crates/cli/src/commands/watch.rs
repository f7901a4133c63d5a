//! `mazurka watch`

use mazurka_views::{Film, Framing};

use super::Answer;
use crate::flags::{AnimationFlags, LookFlags};

/// Play a maze's animation in the terminal
#[derive(clap::Args)]
#[command(mut_arg("heat", |flag| flag.hide(true)), after_help = "\
Keys: space pauses, left and right step, + and - change speed, r restarts, e ends, q quits.

Examples:
  mazurka watch --show carve,search,path --fps 60
  mazurka watch 18x18 --solver bfs,dfs --show search,path")]
pub struct Watch {
    #[command(flatten)]
    animation: AnimationFlags,

    #[command(flatten)]
    look: LookFlags,
}

impl Watch {
    pub fn run(self) -> anyhow::Result<Answer> {
        let script = self
            .animation
            .script(mazurka_jobs::Purpose::Film { format: None, cell: self.look.look().cell })?;
        let Some(answer) = self.animation.answer(&script) else { return Ok(Answer::No) };
        let speed = self
            .animation
            .duration
            .map_or(self.animation.fps, |seconds| script.steps() as f64 / seconds);
        mazurka_terminal::watch(&mut Film::new(script, &self.look.look(), Framing::Bare)?, speed)?;
        Ok(answer)
    }
}
