//! Perfect play, found by backward induction from the last turn.

use std::fmt;
use std::sync::Arc;

use thiserror::Error;

use super::positions::Positions;
use super::solver::{GuardChances, Table};
use super::turn_options::{Rating, TurnOptions};
use crate::holds::Holds;
use crate::{Battle, Choice, Effect, Hero, HeroId, Outcome, Refusal, Side, Strategy};

/// Perfect play for both sides of one pairing, from any state.
///
/// Each side maximises its chance to win plus half its chance to draw. That score is each
/// choice's worth. Of equal moves it takes the one with fewer draws and then more damage, so that a
/// side that cannot lose still tries to end the battle.
#[derive(Clone)]
pub struct Solution {
    holds: Holds,
    options_by_side: [TurnOptions; 2],
    guards: [GuardChances; 2],
    /// For each number of turns played, the expectations of the side that played the last of them.
    tables: Vec<Arc<Table>>,
}

/// Two heroes can stand in too many positions for the solver.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "{} against {} cannot be solved: their healths and poisons make {positions} positions, and the most is {most}",
    heroes[0], heroes[1], most = Solution::MAX_POSITIONS
)]
#[non_exhaustive]
pub struct TooLargeError {
    /// The heroes' ids.
    pub heroes: [HeroId; 2],
    /// How many positions there are.
    pub positions: u64,
}

/// How likely each outcome is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// The first side's chance to win, less the second's.
    lead: f64,
    draw: f64,
}

impl Forecast {
    /// The chance of an outcome.
    pub fn of(self, outcome: Outcome) -> f64 {
        match outcome {
            Outcome::Won(side) => (self.score(side) - self.draw / 2.0).clamp(0.0, 1.0),
            Outcome::Draw => self.draw.min(1.0),
        }
    }

    /// A side's chance to win, plus half the chance of a draw.
    pub fn score(self, side: Side) -> f64 {
        1.0_f64.midpoint([self.lead, -self.lead][side.index()]).clamp(0.0, 1.0)
    }
}

impl Solution {
    /// The most positions that are solved. A position is both fighters' health and poison, so two
    /// usual heroes have 51 × 51. The limit keeps a solution within about 320 MB.
    pub const MAX_POSITIONS: u64 = 100_000;

    /// Checks that a battle of these heroes can be solved, whichever starts.
    ///
    /// # Errors
    ///
    /// If they have too many positions. Heroes with 50 health and no poison never do.
    pub fn check(heroes: [&Hero; 2]) -> Result<(), TooLargeError> {
        let positions = Positions::new(heroes).count();
        if positions > Self::MAX_POSITIONS {
            return Err(TooLargeError { heroes: heroes.map(|hero| hero.id().clone()), positions });
        }
        Ok(())
    }

    /// Solves the battle in which the first of these heroes starts. That takes under a second, and
    /// longer in proportion for more positions, effects and defence throws.
    ///
    /// It works back from the turn limit, so it is right for heroes who stall too.
    ///
    /// # Panics
    ///
    /// If [`check`](Self::check) refuses the heroes.
    pub fn new(heroes: [&Hero; 2]) -> Self {
        Self::with_progress(heroes, || ())
    }

    /// The same, calling `progress` after each of the [`Battle::MAX_TURNS`].
    ///
    /// # Panics
    ///
    /// If [`check`](Self::check) refuses the heroes.
    pub fn with_progress(heroes: [&Hero; 2], mut progress: impl FnMut()) -> Self {
        Self::check(heroes).unwrap_or_else(|error| panic!("{error}"));
        let holds = Holds::new();
        let options_by_side = heroes.map(|hero| TurnOptions::new(hero, &holds));
        let guards = heroes.map(GuardChances::new);
        // The second side plays the last turn.
        let mut tables = vec![Arc::new(Table::at_the_limit(Positions::new(heroes).swapped()))];
        for turn in (0..usize::from(Battle::MAX_TURNS)).rev() {
            let table = match &tables[..] {
                // Far enough from the limit, a round more or less makes no difference.
                [.., round_later, same_side, after] if after.is_close_to(round_later) => {
                    same_side.clone()
                }
                [.., after] => Arc::new(after.turn_before(
                    &holds,
                    &options_by_side[turn % 2],
                    &guards[1 - turn % 2],
                )),
                [] => unreachable!("the first table is that of the limit"),
            };
            tables.push(table);
            progress();
        }
        tables.reverse();
        Self { holds, options_by_side, guards, tables }
    }

    /// The chances of a new battle.
    pub fn chances(&self) -> Forecast {
        // Each table is for the side that has just played, so the first table is the second side's.
        let start = &self.tables[0];
        let expectation = start.get([None; 2], start.positions.full());
        Forecast { lead: -expectation.lead, draw: expectation.draw }
    }
}

impl Strategy for Solution {
    fn choices(&self, battle: &Battle) -> Result<Vec<Choice>, Refusal> {
        let mover = battle.mover();
        let worth = |effect: Effect| {
            let after = &self.tables[usize::from(battle.turns_played()) + 1];
            let guards = &self.guards[mover.other().index()];
            let end = after.turn_end(effect, mover.own_first(battle.poison()));
            let expectation = end.expectation(guards, mover.own_first(battle.health()));
            let harm = effect.damage.min(battle.health()[mover.other().index()].points());
            Rating {
                worth: expectation.lead.midpoint(1.0),
                draw: expectation.draw,
                bonus: harm.into(),
            }
        };
        TurnOptions::choices(&self.options_by_side, &self.holds, battle, worth)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution").field("chances", &self.chances()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Ability, HeroSetup, Requirement, Tier};

    fn hero(run: Effect) -> Hero {
        let run = Ability::new("run", [Tier::new(Requirement::Straight(4), run)]);
        Hero::new(HeroSetup {
            id: "hero".to_owned(),
            symbols: ["a", "a", "a", "b", "b", "c"].map(String::from).into(),
            abilities: vec![run, Ability::ultimate("end", Effect::new(20, 0))],
            ..HeroSetup::default()
        })
        .unwrap()
    }

    #[test]
    fn wide_vectors_and_the_early_stop_agree_with_plainly_solving_every_turn() {
        let holds = Holds::new();
        // The second hero mostly heals, so its battles often reach the limit.
        for hero in [Effect::new(25, 0), Effect::new(1, 9)].map(hero) {
            let options = TurnOptions::new(&hero, &holds);
            let guards = GuardChances::new(&hero);
            let mut plain = Table::at_the_limit(Positions::new([&hero, &hero]));
            for table in Solution::new([&hero, &hero]).tables.iter().rev() {
                for health in plain.positions.healths() {
                    let [ours, plain] =
                        [&**table, &plain].map(|table| table.get([None; 2], health));
                    assert!(
                        (ours.lead - plain.lead).abs() + (ours.draw - plain.draw).abs() < 1e-12
                    );
                }
                plain = plain.solve_turn(&holds, &options, &guards);
            }
        }
    }
}
