//! Totals and averages over many battles.

#![expect(clippy::cast_precision_loss, reason = "averages are in floating point")]

use kata_estimate::Estimate;

use crate::{Battle, Outcome, Side};

/// The results of many finished battles. It sums integers, so their order changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: [u64; 2],
    draws: u64,
    turns: u64,
}

impl Tally {
    /// Counts a battle, if it has ended.
    pub fn add(&mut self, battle: &Battle) {
        match battle.outcome() {
            Some(Outcome::Won(side)) => self.wins[side.index()] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => return,
        }
        self.turns += u64::from(battle.turns_played());
    }

    /// The tally of both sets of battles.
    #[expect(clippy::needless_pass_by_value, reason = "a tally may come to hold lists")]
    pub fn merge(self, other: Self) -> Self {
        let wins = [0, 1].map(|side| self.wins[side] + other.wins[side]);
        Self { wins, draws: self.draws + other.draws, turns: self.turns + other.turns }
    }

    /// How many battles there were.
    pub fn battles(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// How many turns a battle took on average.
    pub fn mean_turns(&self) -> f64 {
        self.turns as f64 / self.battles().max(1) as f64
    }

    /// The share of battles that had this outcome.
    pub fn share(&self, outcome: Outcome) -> Estimate {
        match outcome {
            Outcome::Won(side) => self.estimate(self.wins[side.index()], 0),
            Outcome::Draw => self.estimate(self.draws, 0),
        }
    }

    /// A side's share of wins, plus half the share of draws.
    pub fn score(&self, side: Side) -> Estimate {
        self.estimate(self.wins[side.index()], self.draws)
    }

    /// The mean score, where `whole` battles score 1 and `halves` score ½. Halves vary less than
    /// wins and losses do, so with many of them the interval is wider than it need be.
    fn estimate(&self, whole: u64, halves: u64) -> Estimate {
        let battles = self.battles() as f64;
        let score = whole as f64 + halves as f64 / 2.0;
        kata_estimate::share(score / battles.max(1.0), battles)
    }
}
