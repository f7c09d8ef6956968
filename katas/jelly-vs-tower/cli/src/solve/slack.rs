//! How much tougher a level's jellies could be before a plan stops winning.

use jelly_vs_tower::{Ending, Health, Plan, Stage};
use kata_console::seed::Seed;

use crate::dice::dice;

/// The most health that is tried, as a percentage of the level's own.
pub const MOST_PERCENT: u32 = 1000;

/// A plan wins a level if it loses at most one game in so many.
pub const GAMES_FOR_A_LOSS: u64 = 20;

/// The stage with this percentage of each jelly's health, to the nearest point.
pub fn with_health(stage: &Stage, percent: u32) -> Stage {
    let mut setup = stage.setup();
    for group in setup.waves.iter_mut().flat_map(|wave| &mut wave.groups) {
        let points = (u64::from(group.health.points()) * u64::from(percent) + 50) / 100;
        group.health = Health::new(points.try_into().unwrap_or(i32::MAX)).unwrap_or(Health::ONE);
    }
    Stage::new(setup).expect("no limit depends on health")
}

/// The highest percentage of health at which the plan wins in a seed's first games, found by
/// bisection. It is 0 if the plan never wins.
pub fn toughest(plan: &Plan, stage: &Stage, seed: &Seed, games: u64) -> u32 {
    let wins_at = |percent: u32| {
        let plan = Plan::new(&with_health(stage, percent), plan.steps().iter().copied());
        let plan = plan.expect("only the jellies' health differs");
        let is_lost = |number: &u64| {
            plan.start().finish(&mut dice(seed, *number)).game().ending() == Some(Ending::Lost)
        };
        let allowed = usize::try_from(games / GAMES_FOR_A_LOSS).unwrap_or(usize::MAX);
        (1..=games).filter(is_lost).nth(allowed).is_none()
    };
    // The level as it is comes first, so that the answer is on the right side of 100.
    let (mut wins, mut loses) = if wins_at(100) { (100, MOST_PERCENT + 1) } else { (0, 100) };
    while loses - wins > 1 {
        let middle = u32::midpoint(wins, loses);
        if wins_at(middle) { wins = middle } else { loses = middle }
    }
    wins
}
