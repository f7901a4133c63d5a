//! `mazurka completions`

use std::path::PathBuf;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use mazurka_jobs::Output;

use super::Answer;

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
To load it each time, put this in the shell's start-up file:
  bash          source <(mazurka completions bash)
  zsh           source <(mazurka completions zsh)
  fish          mazurka completions fish | source
  PowerShell    mazurka completions powershell | Out-String | Invoke-Expression

Examples:
  mazurka completions bash
  mazurka completions zsh -o _mazurka")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,

    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Completions {
    pub fn run(self) -> Result<Answer> {
        // The generator panics if a write fails, so it gets memory to write to.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Mazurka::command(), "mazurka", &mut script);
        Output::create(&self.output)?.filled(&script)?.commit()?;
        Ok(Answer::Yes)
    }
}
