//! Why a dataset could not be made.

/// Why a dataset could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Maze(#[from] mazurka_maze::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
