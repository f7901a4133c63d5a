//! `--threads`

use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct ThreadFlag {
    /// Threads to work on [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadFlag {
    /// 0 stands for one for each processor.
    pub fn count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }

    /// Sizes the pool that the libraries work on. Call it once.
    pub fn apply(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count());
        pool.build_global().context("cannot start the threads")
    }
}
