//! The threads that compile and draw. Where none will start, the calling thread does the work.

use mazurka_glsl::stack::with_stack;
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

/// The compiler recurses through calls too, and so goes deeper than any one function's tree.
const STACK_BYTES: usize = 4 * mazurka_glsl::limits::STACK_BYTES;

pub(crate) fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    with_stack(STACK_BYTES, work)
}

/// The threads that draw, if they could be started.
pub(crate) struct Pool(Option<ThreadPool>);

impl Pool {
    /// With a `count` of 0, there is a thread for each processor.
    pub fn new(count: usize) -> Self {
        Self(ThreadPoolBuilder::new().num_threads(count).build().ok())
    }

    /// Calls `draw` with each band of `length` words and its number. Bands that are drawn in turn
    /// share what `prepare` makes.
    pub fn for_each_band<State, Fault: Send>(
        &self,
        words: &mut [u32],
        length: usize,
        prepare: impl Fn() -> State + Send + Sync,
        draw: impl Fn(&mut State, (usize, &mut [u32])) -> Result<(), Fault> + Send + Sync,
    ) -> Result<(), Fault> {
        match &self.0 {
            Some(pool) => pool.install(|| {
                words.par_chunks_mut(length).enumerate().try_for_each_init(prepare, draw)
            }),
            // A parallel iterator would start rayon's global pool, which panics if it gets no threads.
            None => {
                let mut state = prepare();
                words.chunks_mut(length).enumerate().try_for_each(|band| draw(&mut state, band))
            }
        }
    }
}
