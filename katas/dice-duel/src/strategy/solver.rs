//! One turn of perfect play, for every position.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use std::array;

use multiversion::multiversion;

use super::positions::Positions;
use super::turn_options::{DRAW_COST, TurnOptions, find_or_push};
use crate::holds::{FIRST_HAND, HOLDS, HoldValue, Holds};
use crate::{Effect, Face, Guard, Health, Hero, Poison};

/// How many pairs of healths are solved together. The compiler turns that into vector instructions.
const LANES: usize = 4;

/// What one side can expect from the rest of the battle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expectation {
    /// Its chance to win, less its chance to lose. Maximising this also maximises the chance of a
    /// win plus half the chance of a draw.
    pub(super) lead: f64,
    pub(super) draw: f64,
}

/// A side's expectations at the end of its turn, for each position.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) positions: Positions,
    expectations: Vec<Expectation>,
}

/// A way to end a turn with certain poisons in play, and the layer of the table that it leads to.
pub(super) struct TurnEnd<'table> {
    effect: Effect,
    /// The poison that the mover has.
    poison: Option<Poison>,
    layer: &'table [Expectation],
}

impl TurnEnd<'_> {
    /// The expectation from this health, averaged over the throws of the defence dice.
    #[inline(always)]
    pub(super) fn expectation(&self, guards: &GuardChances, health: [Health; 2]) -> Expectation {
        let guards =
            if self.effect.allows_defence() { &guards.0[..] } else { &[(Guard::default(), 1.0)] };
        guards.iter().fold(Expectation { lead: 0.0, draw: 0.0 }, |sum, (guard, chance)| {
            let health = guard.health_after(self.effect, self.poison, health);
            let Expectation { lead, draw } = self.layer[Positions::index_in_layer(health)];
            Expectation { lead: sum.lead + chance * lead, draw: sum.draw + chance * draw }
        })
    }
}

impl Table {
    /// The table after the last turn, when the battle is a draw if both fighters are alive.
    pub(super) fn at_the_limit(positions: Positions) -> Self {
        let expectation = |[own, other]: [Health; 2]| {
            let lead = f64::from(other.is_zero()) - f64::from(own.is_zero());
            Expectation { lead, draw: 1.0 - lead.abs() }
        };
        let layer: Vec<Expectation> = positions.healths().map(expectation).collect();
        Self { expectations: layer.repeat(positions.poisons().count()), positions }
    }

    pub(super) fn get(&self, poison: [Option<Poison>; 2], health: [Health; 2]) -> Expectation {
        self.expectations[self.positions.start_of_layer(poison) + Positions::index_in_layer(health)]
    }

    /// Whether the two differ only by rounding.
    pub(super) fn is_close_to(&self, other: &Self) -> bool {
        let is_close = |a: f64, b: f64| (a - b).abs() <= 4.0 * f64::EPSILON;
        let mut pairs = self.expectations.iter().zip(&other.expectations);
        pairs.all(|(a, b)| is_close(a.lead, b.lead) && is_close(a.draw, b.draw))
    }

    pub(super) fn turn_end(&self, effect: Effect, poison: [Option<Poison>; 2]) -> TurnEnd<'_> {
        let start = self.positions.start_of_layer(effect.poison_after(poison));
        TurnEnd { effect, poison: poison[0], layer: &self.expectations[start..] }
    }

    /// The other side's table for the turn before, given the mover's `options` and the other's
    /// `guards`.
    pub(super) fn turn_before(
        &self,
        holds: &Holds,
        options: &TurnOptions,
        guards: &GuardChances,
    ) -> Self {
        with_widest_vectors(self, holds, options, guards)
    }

    #[inline(always)]
    pub(super) fn solve_turn(
        &self,
        holds: &Holds,
        options: &TurnOptions,
        guards: &GuardChances,
    ) -> Self {
        let is_playing = |[own, other]: &[Health; 2]| !own.is_zero() && !other.is_zero();
        let mut pairs: Vec<[Health; 2]> = self.positions.healths().filter(is_playing).collect();
        // Spare lanes solve a pair again.
        pairs.resize(pairs.len().next_multiple_of(LANES), self.positions.full());
        let mut before = Self::at_the_limit(self.positions.swapped());
        let mut values = vec![Lanes { lead: [0.0; LANES], draw: [0.0; LANES] }; HOLDS];
        let values = values.first_chunk_mut().expect("it has every hold");
        for poison @ [own_poison, other_poison] in self.positions.poisons() {
            let ends = options.effects.iter().map(|&effect| self.turn_end(effect, poison));
            let ends: Vec<TurnEnd<'_>> = ends.collect();
            let start = before.positions.start_of_layer([other_poison, own_poison]);
            for pairs in pairs.as_chunks::<LANES>().0 {
                let effects: Vec<Lanes> =
                    ends.iter().map(|end| Lanes::of(end, guards, pairs)).collect();
                let Lanes { lead, draw } = before_the_roll(holds, options, &effects, values);
                for (lane, &[own, other]) in pairs.iter().enumerate() {
                    before.expectations[start + Positions::index_in_layer([other, own])] =
                        Expectation { lead: -lead[lane], draw: draw[lane] };
                }
            }
        }
        before
    }
}

/// The value of a turn, given that of ending it with each effect. `values` is room to work in.
#[inline(always)]
fn before_the_roll(
    holds: &Holds,
    options: &TurnOptions,
    effects: &[Lanes],
    values: &mut [Lanes; HOLDS],
) -> Lanes {
    let offers: Vec<Lanes> = options.best_offers(effects).collect();
    for (value, &list) in values[FIRST_HAND..].iter_mut().zip(&options.by_hand) {
        *value = offers[list];
    }
    // Work back from the final hand, through the third throw and then the second.
    holds.average_over_throws(values);
    holds.choose_best_holds(values);
    holds.average_over_throws(values);
    holds.before_the_roll(values)
}

/// The same code, compiled again for processors with wider vectors. Its results are the same to the bit.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx2", "x86_64+avx2"))]
fn with_widest_vectors(
    after: &Table,
    holds: &Holds,
    options: &TurnOptions,
    guards: &GuardChances,
) -> Table {
    after.solve_turn(holds, options, guards)
}

/// Each different guard that a hero can throw, with its chance.
#[derive(Clone, Debug)]
pub(super) struct GuardChances(Vec<(Guard, f64)>);

impl GuardChances {
    pub(super) fn new(hero: &Hero) -> Self {
        let dice = u32::from(hero.defence().dice);
        let mut guards = Vec::new();
        let mut counts = Vec::new();
        for throw in 0..6_usize.pow(dice) {
            let faces: Vec<Face> =
                (0..dice).map(|die| Face::ALL[throw / 6_usize.pow(die) % 6]).collect();
            let index = find_or_push(&mut guards, hero.guard(&faces));
            counts.resize(guards.len(), 0.0);
            counts[index] += 1.0;
        }
        let chances = counts.iter().map(|count| count / f64::from(6_u32.pow(dice)));
        Self(guards.into_iter().zip(chances).collect())
    }
}

/// An [`Expectation`] for each of the pairs of healths that are solved together.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes {
    lead: [f64; LANES],
    draw: [f64; LANES],
}

impl Lanes {
    #[inline(always)]
    fn of(end: &TurnEnd<'_>, guards: &GuardChances, pairs: &[[Health; 2]; LANES]) -> Self {
        let expectations = pairs.map(|health| end.expectation(guards, health));
        Self { lead: expectations.map(|one| one.lead), draw: expectations.map(|one| one.draw) }
    }
}

impl HoldValue for Lanes {
    #[inline(always)]
    fn mean(six: [&Self; 6]) -> Self {
        let mean = |of: fn(&Self) -> &[f64; LANES]| {
            let sum = |i: usize, from: usize| of(six[from])[i] + of(six[from + 1])[i];
            array::from_fn(|i| (sum(i, 0) + sum(i, 2) + sum(i, 4)) * (1.0 / 6.0))
        };
        Self { lead: mean(|one| &one.lead), draw: mean(|one| &one.draw) }
    }

    /// Chooses by bit masks, since a branch here would be unpredictable.
    #[inline(always)]
    fn keep_better(&mut self, other: &Self) {
        for i in 0..LANES {
            // A lead runs from -1 to 1 and a score from 0 to 1, so the cost is doubled.
            let cost = 2.0 * DRAW_COST * (other.draw[i] - self.draw[i]);
            let is_better = u64::from(other.lead[i] - self.lead[i] > cost).wrapping_neg();
            self.lead[i] = pick(is_better, other.lead[i], self.lead[i]);
            self.draw[i] = pick(is_better, other.draw[i], self.draw[i]);
        }
    }
}

#[inline(always)]
fn pick(mask: u64, if_set: f64, otherwise: f64) -> f64 {
    f64::from_bits(if_set.to_bits() & mask | otherwise.to_bits() & !mask)
}
