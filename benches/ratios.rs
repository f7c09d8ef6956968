//! Every job beside its baselines. It fails if a ratio or a size is missed.

use std::process::ExitCode;

use kata_benches::{bingo_jobs, duel_jobs, jelly_jobs, report};

fn main() -> ExitCode {
    let contests =
        bingo_jobs::contests().chain(jelly_jobs::contests()).chain(duel_jobs::contests());
    if report::run(contests) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
