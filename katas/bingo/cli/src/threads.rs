//! Spreads a simulation over threads.

use anyhow::{Context, Result};
use bingo::{Simulation, Tally};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Enough pieces of work to keep every thread busy and a progress bar moving.
const PIECES: u64 = 1000;

/// Plays every game, on so many threads or on every core. `played` hears how many more are done.
pub fn play(
    simulation: &Simulation,
    threads: Option<usize>,
    played: impl Fn(u64) + Sync,
) -> Result<Tally> {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .build()
        .context("cannot start the threads")?;
    let size = simulation.batches().div_ceil(PIECES);
    let piece = |index: u64| {
        simulation.play(index * size..(index + 1) * size).inspect(|tally| played(tally.games()))
    };
    let indexes: Vec<u64> = (0..simulation.batches().div_ceil(size)).collect();
    // One at a time, so that no thread is left alone with a long run of them.
    let pieces = indexes.into_par_iter().with_max_len(1).map(piece);
    Ok(pool.install(|| pieces.try_reduce(Tally::default, |all, more| Ok(all.merge(more))))?)
}
