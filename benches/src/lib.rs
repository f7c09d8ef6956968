//! The baselines: each job done the plain way, to measure the rules crates against.

pub mod grid_scan;
pub mod plain_roll;
