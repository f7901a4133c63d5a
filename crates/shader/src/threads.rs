//! The threads that compile and draw.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Error;

/// The compiler recurses through calls too, and so goes deeper than any one function's tree.
const STACK_BYTES: usize = 4 * mazurka_glsl::limits::STACK_BYTES;

/// With a `count` of 0, there is a thread for each processor.
pub(crate) fn pool(count: usize) -> Result<ThreadPool, Error> {
    start(ThreadPoolBuilder::new().num_threads(count))
}

pub(crate) fn with_deep_stack<T: Send>(
    work: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    start(ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES))?.install(work)
}

fn start(threads: ThreadPoolBuilder) -> Result<ThreadPool, Error> {
    threads.build().map_err(|error| Error::Threads(error.to_string()))
}
