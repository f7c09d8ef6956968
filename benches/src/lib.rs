//! The jobs that are measured, and the baselines: each job done the plain way.

pub mod bingo_jobs;
pub mod call_numbers;
pub mod grid_scan;
pub mod job;
pub mod plain_roll;
