//! Turns steps finished on any thread into progress that never goes back.

use std::sync::{Mutex, PoisonError};

use crate::Progress;

pub(super) struct Tally<'a> {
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
