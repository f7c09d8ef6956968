//! Finds a strong plan for a level, and measures the level's slack with it.

mod candidate;
mod search;
mod slack;

use std::cmp::Reverse;
use std::ops::Range;

use anyhow::Result;
use jelly_vs_tower::{Level, Plan, Point, Stage, Tally};
use kata_console::seed::Seed;
use kata_console::threads::Threads;

pub use self::slack::{GAMES_FOR_A_LOSS, MOST_PERCENT};
use crate::balance;

/// How many searches there are, each from a random plan. It does not depend on the threads, so
/// they change no result.
const SEARCHES: u64 = 8;

/// Only so many slots are tried: those that reach the most road.
const MOST_SLOTS: usize = 40;

pub struct Solved {
    pub plan: Plan,
    /// Games of the plan, with dice that the search did not use.
    pub tally: Tally,
    /// The highest percentage of the jellies' health at which the plan wins.
    pub toughest: u32,
}

impl Solved {
    /// Whether the plan wins the level as it is.
    pub fn wins(&self) -> bool {
        self.toughest >= 100
    }
}

/// So many games that a search takes some seconds, whatever the level's size.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
pub fn usual_games(stage: &Stage) -> u64 {
    const JELLY_STEPS: f64 = 1e9;
    let to_gate = stage.map().gate().distance;
    let mut steps = 0.0;
    for wave in stage.waves() {
        steps += f64::from(wave.delay);
        for group in &wave.groups {
            steps += f64::from(group.count) * (to_gate / group.speed + f64::from(wave.gap) + 1.0);
        }
    }
    (JELLY_STEPS / steps).clamp(100.0, 40_000.0) as u64
}

/// Searches for about so many games. `played` is called to report progress.
pub fn solve(
    stage: &Stage,
    seed: &Seed,
    games: u64,
    threads: Threads,
    played: impl Fn(u64) + Sync,
) -> Result<Solved> {
    let slots = best_slots(stage);
    let seed_of = |part: &str| Seed::new(&format!("{}/{part}", seed.text()));
    let finalists = |searches: Range<u64>| {
        let candidates = searches.flat_map(|number| {
            search::climb(stage, &slots, &seed_of(&number.to_string()), games / SEARCHES, &played)
        });
        let rated = candidates.map(|candidate| {
            let plan = candidate.plan(stage);
            let checks = (games / 2000).clamp(2, 20);
            (slack::toughest(&plan, stage, &seed_of("final"), checks), plan)
        });
        Ok(rated.collect::<Vec<(u32, Plan)>>())
    };
    let finalists = threads.spread(SEARCHES, finalists, |early, late| [early, late].concat())?;
    let best = finalists.into_iter().min_by_key(|&(toughest, _)| Reverse(toughest));
    let (_, plan) = best.expect("each search gives a plan");

    // A shorter search may find a worse plan, but must not measure it less well.
    let checks = (usual_games(stage) / 100).clamp(100, 400);
    let tally = balance::play(&plan, seed, checks, threads, |_| ())?.tally;
    Ok(Solved { toughest: slack::toughest(&plan, stage, seed, checks), plan, tally })
}

/// The slots that reach the road, from the one that reaches most of it.
fn best_slots(stage: &Stage) -> Vec<usize> {
    const SAMPLES: u32 = 1000;
    let map = stage.map();
    let step = map.gate().distance / f64::from(SAMPLES);
    let road: Vec<Point> =
        (0..=SAMPLES).map(|index| map.road().at(f64::from(index) * step)).collect();
    let range = Level::ALL.map(|level| stage.range(level)).into_iter().fold(0.0, f64::max);
    // A slot is in reach of the road between two samples only if it is within a step of one.
    let reach = |slot: &Point| road.iter().filter(|at| at.distance(*slot) <= range + step).count();
    let mut slots: Vec<(usize, usize)> = map.slots().iter().map(reach).enumerate().collect();
    slots.retain(|&(_, reach)| reach > 0);
    slots.sort_by_key(|&(_, reach)| Reverse(reach));
    slots.into_iter().take(MOST_SLOTS).map(|(slot, _)| slot).collect()
}
