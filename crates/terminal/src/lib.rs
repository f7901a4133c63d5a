#![doc = include_str!("../README.md")]

mod play;
mod screen;
mod session;
mod viewport;
mod watch;

pub use play::play;
pub use session::restore;
pub use watch::watch;

/// Why a screen could not be shown.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("standard output is not a terminal")]
    NotATerminal,
    #[error("the terminal failed: {0}")]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    View(#[from] mazurka_views::Error),
}
