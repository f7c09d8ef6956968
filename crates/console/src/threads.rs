//! Spreads numbered jobs over threads.

use std::ops::Range;

use anyhow::{Context, Result};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Enough pieces of work to keep every thread busy and a progress bar moving.
const PIECES: u64 = 1000;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Threads {
    /// How many threads to work on; this changes no result [default: one for each core]
    #[arg(long, value_parser = threads)]
    threads: Option<usize>,
}

fn threads(text: &str) -> Result<usize, &'static str> {
    let count = crate::args::count(text).ok().filter(|&count| count <= 1024);
    count.ok_or("expected a whole number from 1 to 1,024")
}

impl Threads {
    pub fn new(threads: usize) -> Self {
        Self { threads: Some(threads) }
    }

    /// Does the jobs from 0 up to `jobs`, a range at a time, and merges the results in order.
    pub fn spread<T: Default + Send>(
        self,
        jobs: u64,
        work: impl Fn(Range<u64>) -> Result<T> + Sync,
        merge: impl Fn(T, T) -> T + Sync,
    ) -> Result<T> {
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        let pool = pool.build().context("cannot start the threads")?;
        let size = jobs.div_ceil(PIECES).max(1);
        let pieces: Vec<Range<u64>> = (0..jobs.div_ceil(size))
            .map(|index| index * size..jobs.min((index + 1) * size))
            .collect();
        // Threads take one range at a time, so that they all finish at about the same time.
        let results = pieces.into_par_iter().with_max_len(1).map(&work);
        pool.install(|| results.try_reduce(T::default, |all, more| Ok(merge(all, more))))
    }
}
