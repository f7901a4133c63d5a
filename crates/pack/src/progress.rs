//! How a search says how far it has come.

use std::sync::{Mutex, PoisonError};

/// Told, from any thread, how much of a search is done: from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f64) + Sync);

/// Reports the progress of one stage as that of the whole, where it takes from `start` to `end`.
pub(crate) fn stage(progress: Progress, start: f64, end: f64) -> impl Fn(f64) + Sync {
    move |done| progress(start + (end - start) * done)
}

/// Turns steps finished on any thread into progress that never goes back.
pub(crate) struct Tally<'a> {
    done: Mutex<usize>,
    steps: usize,
    progress: Progress<'a>,
}

impl<'a> Tally<'a> {
    pub fn new(steps: usize, progress: Progress<'a>) -> Self {
        Self { done: Mutex::new(0), steps, progress }
    }

    pub fn add(&self) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += 1;
        (self.progress)(*done as f64 / self.steps as f64);
    }
}
