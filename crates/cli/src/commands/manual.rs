//! `completions` and `man`, which describe the command line itself.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, value_parser};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, roman};
use mazurka_kit::{Disk, Error, Files, counted};

use super::{Answer, Command};
use crate::report::note;

fn output(placeholder: &'static str, default: &'static str, help: &'static str) -> Arg {
    let flag = Arg::new("output").short('o').long("output").value_parser(value_parser!(PathBuf));
    flag.value_name(placeholder).default_value(default).help(help)
}

fn output_of(matches: &ArgMatches) -> &Path {
    matches.get_one::<PathBuf>("output").expect("it has a default")
}

/// Puts none of `files` in place until all are written.
fn save(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
    let failure = |path: &Path, cause| Error::Write { name: path.display().to_string(), cause };
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        let mut draft = Disk.create(path).map_err(|cause| failure(path, cause))?;
        draft
            .write_all(bytes)
            .and_then(|()| draft.flush())
            .map_err(|cause| failure(path, cause))?;
        drafts.push((path, draft));
    }
    drafts
        .into_iter()
        .try_for_each(|(path, draft)| draft.commit().map_err(|cause| failure(path, cause)))
}

pub const COMPLETIONS: Command = Command {
    define: || {
        let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
        clap::Command::new("completions")
            .about("Print a script that completes commands and flags in a shell")
            .arg(shell.required(true).ignore_case(true).help("The shell"))
            .arg(output("FILE", "-", "The file to write, or - for standard output"))
            .after_help(
                "\
To load it each time, put this in the shell's start-up file:
  bash          source <(mazurka completions bash)
  zsh           source <(mazurka completions zsh)
  fish          mazurka completions fish | source
  PowerShell    mazurka completions powershell | Out-String | Invoke-Expression

Examples:
  mazurka completions bash
  mazurka completions zsh -o _mazurka",
            )
    },
    run: |matches| {
        let (shell, mut script) =
            (*matches.get_one::<Shell>("shell").expect("it is required"), Vec::new());
        clap_complete::generate(shell, &mut crate::definition(), "mazurka", &mut script);
        save(&[(output_of(matches).into(), script)])?;
        Ok(Answer::Yes)
    },
};

pub const MAN: Command = Command {
    define: || {
        clap::Command::new("man")
            .about("Write a man page for each command")
            .arg(output("DIR", "man1", "The folder to write them in"))
            .after_help(
                "\
With -o ~/.local/share/man/man1, `man mazurka-new` finds them on most systems.

Examples:
  mazurka man
  mazurka man -o share/man/man1",
            )
    },
    run: man,
};

fn man(matches: &ArgMatches) -> Result<Answer> {
    let (folder, mut pages) = (output_of(matches), Vec::new());
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot write {}", folder.display()))?;
    let mut top = crate::definition().disable_help_subcommand(true);
    top.build();
    add_pages(&top, folder, &mut pages)?;
    save(&pages)?;
    note(format_args!("wrote {}: {}", folder.display(), counted(pages.len(), "page")));
    Ok(Answer::Yes)
}

fn add_pages(
    command: &clap::Command,
    folder: &Path,
    pages: &mut Vec<(PathBuf, Vec<u8>)>,
) -> io::Result<()> {
    let page = clap_mangen::Man::new(command.clone().after_help(None))
        .source(concat!("Mazurka ", env!("CARGO_PKG_VERSION")));
    let mut text = Vec::new();
    page.render(&mut text)?;
    examples(command).to_writer(&mut text)?;
    pages.push((folder.join(page.get_filename()), text));
    command.get_subcommands().try_for_each(|inner| add_pages(inner, folder, pages))
}

/// The end of `--help`, with its lines kept as they are.
fn examples(command: &clap::Command) -> Roff {
    let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut section = Roff::new();
    section.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in help.lines().filter(|line| *line != "Examples:") {
        section.text([roman(line.trim_start())]);
    }
    section
}
