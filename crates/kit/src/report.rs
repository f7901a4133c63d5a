//! What comes back from a request: its outcome, and what was read, written, assumed and left undone.

use std::{fmt, ops::Deref, path::PathBuf};

use serde::Serialize;

/// What a request did. It dereferences to its outcome.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report<T> {
    /// What the request gave.
    pub outcome: T,
    /// The files that it read.
    pub read: Vec<PathBuf>,
    /// The files that it wrote.
    pub written: Vec<Written>,
    /// What it has to say, in order.
    pub notices: Vec<Notice>,
}

impl<T> Report<T> {
    /// What was asked for and not done, or may be wrong.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.notices.iter().filter_map(|notice| match notice {
            Notice::Warning(text) => Some(text.as_str()),
            _ => None,
        })
    }
}

impl<T> Deref for Report<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.outcome
    }
}

/// A file that was put in place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Written {
    /// Its name, or `-` for standard output.
    pub path: PathBuf,
    /// Its length.
    pub bytes: u64,
}

/// Something that a task has to say. Its text may name settings: see [`spelling`](crate::spelling).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notice {
    /// No seed was given, and this one was drawn.
    Seed(u64),
    /// What the task took for granted or chose, such as an input's format.
    Assumed(String),
    /// Something that the user may want to know.
    Note(String),
    /// Something that was lost, or may be wrong.
    Warning(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed(seed) => write!(out, "seed {seed}"),
            Self::Assumed(text) => out.write_str(text),
            Self::Note(text) => write!(out, "note: {text}"),
            Self::Warning(text) => write!(out, "warning: {text}"),
        }
    }
}

/// `count` with its noun, such as `1 move` or `2 moves`.
pub fn counted(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
