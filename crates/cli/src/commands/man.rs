//! `mazurka man`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_mangen::roff::{Roff, roman};
use mazurka_jobs::Output;

use super::Answer;
use crate::report::{counted, note};

/// Write a man page for each command
#[derive(clap::Args)]
#[command(after_help = "\
With -o ~/.local/share/man/man1, `man mazurka-new` finds them on most systems.

Examples:
  mazurka man
  mazurka man -o share/man/man1")]
pub struct Man {
    /// The folder to write them in
    #[arg(short, long, value_name = "DIR", default_value = "man1")]
    output: PathBuf,
}

impl Man {
    pub fn run(self) -> Result<Answer> {
        let folder = &self.output;
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        let mut top = crate::Mazurka::command().disable_help_subcommand(true);
        top.build();
        let mut pages = Vec::new();
        add_pages(&top, folder, &mut pages)?;
        let count = counted(pages.len(), "page");
        Output::commit_all(pages)?;
        note(format_args!("wrote {}: {count}", folder.display()));
        Ok(Answer::Yes)
    }
}

fn add_pages(command: &Command, folder: &Path, pages: &mut Vec<Output>) -> Result<()> {
    let page = clap_mangen::Man::new(command.clone().after_help(None))
        .source(concat!("Mazurka ", env!("CARGO_PKG_VERSION")));
    let mut out = Output::create(&folder.join(page.get_filename()))?;
    page.render(&mut out)
        .and_then(|()| examples(command).to_writer(&mut out))
        .map_err(|cause| out.error(cause))?;
    pages.push(out);
    command.get_subcommands().try_for_each(|inner| add_pages(inner, folder, pages))
}

/// The end of `--help`, with its lines kept as they are.
fn examples(command: &Command) -> Roff {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in help.lines().filter(|line| *line != "Examples:") {
        section.text([roman(line.trim_start())]);
    }
    section
}
