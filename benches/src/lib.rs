//! The jobs that are measured, and the baselines: each job done the plain way.

pub mod bingo_jobs;
pub mod call_numbers;
mod card_jobs;
pub mod duel_jobs;
pub mod grid_scan;
pub mod jelly_jobs;
pub mod job;
pub mod memoised_holds;
pub mod plain_roll;
pub mod report;
pub mod twelve_lines;
