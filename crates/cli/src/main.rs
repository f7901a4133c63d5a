//! The command line: parse arguments, call a library, report.

mod commands;
mod flags;
mod guesses;
mod overwriting;
mod report;
mod signals;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Takes a maze from a seed to a movie to a tiny executable
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  mazurka new 12x8
  mazurka solve 40x30 -o solved.png
  mazurka movie --show carve,search,path --duration 20 -o lesson.gif

Exit codes: 0 for success, 1 when the answer is no, 2 for an error."
)]
struct Mazurka {
    #[command(subcommand)]
    command: commands::Command,
}

fn parse() -> Result<Mazurka, clap::Error> {
    Mazurka::try_parse().map_err(|error| {
        let (top, name) = (Mazurka::command(), std::env::args_os().nth(1).unwrap_or_default());
        guesses::improve(error, top.find_subcommand(name).unwrap_or(&top))
    })
}

fn main() -> ExitCode {
    let command = parse().unwrap_or_else(|error| error.exit()).command;
    signals::handle();
    mazurka_jobs::protect_inputs(None);
    match command.run() {
        Ok(commands::Answer::Yes) => ExitCode::SUCCESS,
        Ok(commands::Answer::No) => ExitCode::from(1),
        Err(error) if error.downcast_ref().is_some_and(mazurka_jobs::Error::is_closed_pipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
