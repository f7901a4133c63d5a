//! The commands, one to a file.

mod book;
mod completions;
mod convert;
mod cube;
mod dataset;
mod intro;
mod link;
mod man;
mod minify;
mod model;
mod movie;
mod new;
mod pack;
mod page;
mod piece;
mod play;
mod render;
mod solve;
mod stats;
mod studio;
mod synth;
mod watch;

/// How a command that worked came out.
pub enum Answer {
    Yes,
    No,
}

#[derive(clap::Subcommand)]
pub enum Command {
    New(new::New),
    Solve(solve::Solve),
    Stats(stats::Stats),
    Convert(convert::Convert),
    Movie(movie::Movie),
    Watch(watch::Watch),
    Play(play::Play),
    Book(book::Book),
    Dataset(dataset::Dataset),
    Render(render::Render),
    Synth(synth::Synth),
    Minify(minify::Minify),
    Pack(pack::Pack),
    Link(link::Link),
    Intro(intro::Intro),
    Page(page::Page),
    Studio(studio::Studio),
    Model(model::Model),
    Piece(piece::Piece),
    Cube(cube::Cube),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self) -> anyhow::Result<Answer> {
        match self {
            Self::New(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Synth(command) => command.run(),
            Self::Minify(command) => command.run(),
            Self::Pack(command) => command.run(),
            Self::Link(command) => command.run(),
            Self::Intro(command) => command.run(),
            Self::Page(command) => command.run(),
            Self::Studio(command) => command.run(),
            Self::Model(command) => command.run(),
            Self::Piece(command) => command.run(),
            Self::Cube(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Dataset(command) => command.run(),
            Self::Movie(command) => command.run(),
            Self::Watch(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
