//! Bingo's jobs, beside their baselines.

use kata_benches::{bingo_jobs, report};

fn main() {
    report::run(bingo_jobs::contests());
}
