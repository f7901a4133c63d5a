//! The `threads` setting.

use crate::settings::settings;

settings! {
    /// How many threads a task may use.
    pub(crate) struct Threads {
        /// Threads to work on [default: one for each processor]
        threads: Option<u16> => value("N"), within(1.0, 1024.0);
    }
    setters thread_setters $
}

impl Threads {
    /// 0 stands for one for each processor.
    pub fn count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    #[cfg(any(feature = "datasets", feature = "packers", feature = "print"))]
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        on_threads(self.count(), work)
    }
}

/// Does `work` on a pool of `count` threads. With 0, it keeps to any pool that the caller is on. Where the system
/// gives no thread, as in a browser, the caller's own does it all.
#[cfg(feature = "threads")]
pub fn on_threads<T: Send>(count: usize, work: impl FnOnce() -> T + Send) -> T {
    if count == 0 && rayon::current_thread_index().is_some() {
        return work();
    }
    match rayon::ThreadPoolBuilder::new().num_threads(count).build() {
        Ok(pool) => pool.install(work),
        Err(_) => {
            // A thread stays in its pool for good, so the pool is kept. This fails only if it is in one already.
            std::mem::forget(
                rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build(),
            );
            work()
        }
    }
}
