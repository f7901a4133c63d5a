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
