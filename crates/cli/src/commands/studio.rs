//! `mazurka studio`

use std::process::Command;

use anyhow::{Context, Result};

use super::Answer;
use crate::report::{note, print};

/// Make mazes, shaders and models in your browser, from a local server
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka studio
  mazurka studio --port 8123")]
pub struct Studio {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,

    /// How the server runs each task in a process of its own
    #[arg(long, hide = true)]
    task: Option<String>,
}

impl Studio {
    pub fn run(self) -> Result<Answer> {
        if let Some(task) = &self.task {
            mazurka_studio::work(task)?;
            return Ok(Answer::Yes);
        }
        let program = std::env::current_exe()?;
        let studio = mazurka_studio::Studio::bind(self.port).with_context(|| {
            format!("cannot use port {}; choose another with --port", self.port)
        })?;
        print(studio.address())?;
        note("open that address in a browser; Ctrl-C stops the studio");
        studio.serve(move || {
            let mut command = Command::new(&program);
            command.args(["studio", "--task"]);
            command
        })?;
        Ok(Answer::Yes)
    }
}
