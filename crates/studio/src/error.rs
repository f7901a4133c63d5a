//! Why a page could not be made, or a request met.

/// Why a page could not be made, or a task done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    /// What was asked for makes no sense, or is past a limit.
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Job(#[from] mazurka_jobs::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
