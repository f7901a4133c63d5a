//! What a request runs in: its files, who watches it, and any tighter limits.

use crate::{Disk, Files, Notice};

/// Watches a task, and can cancel it. It may be called from any thread.
pub trait Monitor: Sync {
    /// Told how far the slow part has come.
    fn progress(&self, _progress: Progress) {}

    /// Told of each notice as it arises, so that none is lost if the task then fails.
    fn notice(&self, _notice: &Notice) {}

    /// Told of each file just before it is read, even one that is missing.
    fn reading(&self, _name: &std::path::Path) {}

    /// Asked at each report of progress and before an output is put in place. If it says yes, the task ends with
    /// [`Error::Cancelled`](crate::Error::Cancelled).
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Monitor for () {}

/// How far a task has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The units that are done.
    pub done: u64,
    /// The units in all.
    pub total: u64,
    /// What they are, such as `frames` or `percent`.
    pub unit: &'static str,
}

/// Where a request finds its files, and who watches it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub(crate) files: &'a dyn Files,
    pub(crate) monitor: &'a dyn Monitor,
    pub(crate) max_cells_made: u64,
    pub(crate) max_cells_read: u64,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Context<'a> {
    /// Files on disk, with nobody watching.
    pub fn new() -> Self {
        Self { files: &Disk, monitor: &(), max_cells_made: u64::MAX, max_cells_read: u64::MAX }
    }

    /// Reads and writes these files instead.
    #[must_use]
    pub fn files(self, files: &'a dyn Files) -> Self {
        Self { files, ..self }
    }

    /// Reports to this monitor.
    #[must_use]
    pub fn monitor(self, monitor: &'a dyn Monitor) -> Self {
        Self { monitor, ..self }
    }

    /// Refuses to make, or to work on a file with, more cells than these. A server uses it to stay quick.
    #[must_use]
    pub fn max_cells(self, made: u64, read: u64) -> Self {
        Self { max_cells_made: made, max_cells_read: read, ..self }
    }
}
