//! The jobs that are measured, and the baselines: each job done the plain way.

pub mod bingo_jobs;
pub mod call_numbers;
pub mod duel_jobs;
pub mod grid_scan;
pub mod jelly_jobs;
pub mod job;
pub mod memoised_holds;
pub mod plain_roll;

/// Every contest, each set up only when it is reached.
pub fn contests() -> impl Iterator<Item = job::Contest> {
    bingo_jobs::contests().chain(jelly_jobs::contests()).chain(duel_jobs::contests())
}
