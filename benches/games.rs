//! Jelly vs Tower's and the dice duel's jobs, beside their baselines.

use kata_benches::{duel_jobs, jelly_jobs, report};

fn main() {
    report::run(jelly_jobs::contests().chain(duel_jobs::contests()));
}
