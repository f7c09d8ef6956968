//! Many games of one plan.

use anyhow::Result;
use jelly_vs_tower::{Ending, Plan, Tally};
use kata_console::seed::Seed;
use kata_console::threads::Threads;

use crate::dice::dice;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Balance {
    pub tally: Tally,
    pub first_loss: Option<u64>,
}

/// Plays so many games. `played` is called to report progress.
pub fn play(
    plan: &Plan,
    seed: &Seed,
    games: u64,
    threads: Threads,
    played: impl Fn(u64) + Sync,
) -> Result<Balance> {
    let piece = |indices: std::ops::Range<u64>| {
        let mut balance = Balance::default();
        for number in indices.start + 1..=indices.end {
            let finished = plan.start().finish(&mut dice(seed, number));
            balance.tally.add(finished.game());
            if finished.game().ending() == Some(Ending::Lost) {
                balance.first_loss.get_or_insert(number);
            }
            played(1);
        }
        Ok(balance)
    };
    threads.spread(games, piece, |early, late| Balance {
        tally: early.tally.merge(late.tally),
        first_loss: early.first_loss.or(late.first_loss),
    })
}
