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

pub(crate) fn refuse<T>(why: impl Into<String>) -> Result<T, Error> {
    Err(Error::Request(why.into()))
}

/// For `map_err`, with any error that a job can have.
pub(crate) fn job(error: impl Into<mazurka_jobs::Error>) -> Error {
    Error::Job(error.into())
}

/// For `map_err`, with an error whose message is all that matters.
pub(crate) fn worded(error: impl ToString) -> Error {
    Error::Request(error.to_string())
}
