//! Spreads a simulation over threads.

use anyhow::Result;
use bingo::{Simulation, Tally};
use kata_console::threads::Threads;

/// Plays every game. `played` is called with each count of newly finished games.
pub fn play(
    simulation: &Simulation,
    threads: Threads,
    played: impl Fn(u64) + Sync,
) -> Result<Tally> {
    let piece = |batches| Ok(simulation.play(batches).inspect(|tally| played(tally.games()))?);
    threads.spread(simulation.batches(), piece, Tally::merge)
}
