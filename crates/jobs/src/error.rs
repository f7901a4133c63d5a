//! Why a job failed. Errors about a file name it.

use std::io;

/// Why a job failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
    #[error("{name}: {cause}")]
    Content { name: String, cause: mazurka_formats::Error },
    #[error("{name}: {cause}")]
    Pack { name: String, cause: mazurka_pack::Error },
    #[error("{name}: {cause}")]
    Model { name: String, cause: mazurka_mesh::Error },
    #[error("{name}: {cause}")]
    Pieces { name: String, cause: mazurka_pieces::Error },
    #[error(transparent)]
    Link(mazurka_pack::Error),
    /// The options make no sense together, or are out of range.
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
    #[error(transparent)]
    View(#[from] mazurka_views::Error),
    #[error(transparent)]
    Shader(#[from] mazurka_shader::Error),
    #[error(transparent)]
    Minify(#[from] mazurka_minify::Error),
    #[error(transparent)]
    Intro(#[from] mazurka_intro::Error),
    #[error(transparent)]
    Book(#[from] mazurka_book::Error),
    #[error(transparent)]
    Level(#[from] mazurka_levels::Error),
    #[error(transparent)]
    Draw(mazurka_draw::Error),
    #[error(transparent)]
    Video(mazurka_video::Error),
}

impl Error {
    /// Whether the reader of a pipe went away, which is no cause for a message.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<mazurka_kit::Error> for Error {
    fn from(error: mazurka_kit::Error) -> Self {
        use mazurka_kit::{Error as Kit, spelling};
        match error {
            Kit::Read { name, cause } => Self::Read { name, cause },
            Kit::Write { name, cause } => Self::Write { name, cause },
            Kit::Content { name, cause } => Self::Content { name, cause },
            Kit::Pack { name, cause } => Self::Pack { name, cause },
            Kit::Model { name, cause } => Self::Model { name, cause },
            Kit::Pieces { name, cause } => Self::Pieces { name, cause },
            Kit::Link(cause) => Self::Link(cause),
            Kit::Maze(cause) => Self::Maze(cause),
            Kit::View(cause) => Self::View(cause),
            Kit::Shader(cause) => Self::Shader(cause),
            Kit::Minify(cause) => Self::Minify(cause),
            Kit::Intro(cause) => Self::Intro(cause),
            Kit::Book(cause) => Self::Book(cause),
            Kit::Level(cause) => Self::Level(cause),
            Kit::Draw(cause) => Self::Draw(cause),
            Kit::Video(cause) => Self::Video(cause),
            other => Self::Request(spelling::respell(&other.to_string(), spelling::flag)),
        }
    }
}
