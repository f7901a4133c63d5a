//! Gives recursive work a deep stack, on systems that have threads.

use std::{panic::resume_unwind, thread};

/// Runs `work` on a thread with a stack of `bytes`, or on the caller's stack if no thread will start.
pub fn with_stack<T: Send>(bytes: usize, work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(bytes).spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}
