//! The command line. It fills one of the kit's requests from the arguments, and words the report.

mod commands;
mod flags;
mod guesses;
mod report;
mod signals;

use std::process::ExitCode;

use commands::Answer;

const AFTER_HELP: &str = "\
Examples:
  mazurka new 12x8
  mazurka solve 40x30 -o solved.png
  mazurka movie --show carve,search,path --duration 20 -o lesson.gif

Exit codes: 0 for success, 1 when the answer is no, 2 for an error.";

fn definition() -> clap::Command {
    let top = clap::Command::new("mazurka")
        .about("Takes a maze from a seed to a movie to a tiny executable")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .after_help(AFTER_HELP);
    commands::with_subcommands(top, commands::ALL)
}

fn main() -> ExitCode {
    let matches = definition().try_get_matches().unwrap_or_else(|error| {
        let (top, name) = (definition(), std::env::args_os().nth(1).unwrap_or_default());
        guesses::improve(error, top.find_subcommand(name).unwrap_or(&top)).exit()
    });
    signals::handle();
    match commands::dispatch(commands::ALL, &matches) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if error.downcast_ref().is_some_and(mazurka_kit::Error::is_closed_pipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            report::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
