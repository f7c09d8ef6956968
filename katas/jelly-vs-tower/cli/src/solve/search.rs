//! One search for a strong plan, by hill climbing.
//!
//! It makes small changes to a plan, and keeps each that does no worse. Each time that the plan
//! wins, the jellies get a little more health. So the search goes on past the first win.

use std::ops::Range;

use jelly_vs_tower::{Ending, Game, Post, Stage};
use kata_console::seed::Seed;

use super::candidate::Candidate;
use super::slack::{MOST_PERCENT, with_health};
use crate::dice::dice;

/// Every plan is tried with the dice of these games, so that luck does not tell them apart.
const TRIAL_GAMES: Range<u64> = 1..3;

/// How well a plan did in the trial games.
#[derive(Clone, Copy, Default)]
struct Trial {
    losses: u32,
    score: f64,
}

/// Searches for about so many games, and gives the last plan that won and the plan that it ended on.
/// `played` is called to report progress.
pub fn climb(
    stage: &Stage,
    slots: &[usize],
    seed: &Seed,
    games: u64,
    played: impl Fn(u64),
) -> Vec<Candidate> {
    let mut rng = seed.rng(u64::MAX);
    let mut percent = 100;
    let mut tougher = stage.clone();
    let mut current = Candidate::random(stage, slots, &mut rng);
    let mut to_beat = 0.0;
    let mut next = current.clone();
    let mut last_winner = None;
    let games_a_trial = TRIAL_GAMES.end - TRIAL_GAMES.start;
    for _ in 0..games / games_a_trial {
        let trial = try_out(&next, &tougher, seed);
        played(games_a_trial);
        if trial.score >= to_beat {
            current = next;
            to_beat = trial.score;
        }
        if trial.losses == 0 && percent < MOST_PERCENT {
            last_winner = Some(current.clone());
            percent += percent / 25;
            tougher = with_health(stage, percent);
            next = current.clone();
            to_beat = 0.0;
        } else {
            next = current.changed(stage, &mut rng);
        }
    }
    last_winner.into_iter().chain([current]).collect()
}

fn try_out(candidate: &Candidate, stage: &Stage, seed: &Seed) -> Trial {
    let plan = candidate.plan(stage);
    let mut trial = Trial::default();
    for number in TRIAL_GAMES {
        let played = plan.start().finish(&mut dice(seed, number));
        trial.losses += u32::from(played.game().ending() == Some(Ending::Lost));
        trial.score += score(played.game());
    }
    trial
}

/// The share of the jellies that were killed, plus the share of their health that was taken. A win
/// adds more than any loss can score.
#[expect(clippy::cast_precision_loss, reason = "a score need not be exact")]
fn score(game: &Game) -> f64 {
    let groups = || game.stage().waves().iter().flat_map(|wave| &wave.groups);
    let jellies: f64 = groups().map(|group| f64::from(group.count)).sum();
    let health: f64 =
        groups().map(|group| f64::from(group.count) * f64::from(group.health.points())).sum();
    let posts = || game.posts().chain(game.former_posts());
    let kills: u32 = posts().map(Post::kills).sum();
    let damage: u64 = posts().map(Post::damage).sum();
    let win = if game.ending() == Some(Ending::Won) { 4.0 } else { 0.0 };
    win + f64::from(kills) / jellies + damage as f64 / health
}
