//! One turn of perfect play, for every pair of healths.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use std::array;

use multiversion::multiversion;

use super::turn_options::{DRAW_COST, TurnOptions, find_or_push};
use crate::holds::{FIRST_HAND, HOLDS, HoldValue, Holds};
use crate::{Effect, Face, Guard, Health, Hero};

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

/// A side's expectations at the end of its turn, by its own health and then the other's.
#[derive(Clone, Debug)]
pub(super) struct Table(Vec<Expectation>);

impl Table {
    /// The table after the last turn, when the battle is a draw if both fighters are alive.
    pub(super) fn at_the_limit() -> Self {
        let expectation = |own: Health, other: Health| {
            let lead = f64::from(other.is_zero()) - f64::from(own.is_zero());
            Expectation { lead, draw: 1.0 - lead.abs() }
        };
        Self(
            Health::all()
                .flat_map(|own| Health::all().map(move |other| expectation(own, other)))
                .collect(),
        )
    }

    fn index([own, other]: [Health; 2]) -> usize {
        usize::from(own.points()) * (usize::from(Health::FULL.points()) + 1)
            + usize::from(other.points())
    }

    pub(super) fn get(&self, health: [Health; 2]) -> Expectation {
        self.0[Self::index(health)]
    }

    /// Whether the two differ only by rounding.
    pub(super) fn is_close_to(&self, other: &Self) -> bool {
        let is_close = |a: f64, b: f64| (a - b).abs() <= 4.0 * f64::EPSILON;
        self.0
            .iter()
            .zip(&other.0)
            .all(|(a, b)| is_close(a.lead, b.lead) && is_close(a.draw, b.draw))
    }

    /// The expectation of using an effect at this health, averaged over the throws of the defence
    /// dice.
    #[inline(always)]
    pub(super) fn of_effect(
        &self,
        effect: Effect,
        guards: &GuardChances,
        health: [Health; 2],
    ) -> Expectation {
        let guards =
            if effect.allows_defence() { &guards.0[..] } else { &[(Guard::default(), 1.0)] };
        guards.iter().fold(Expectation { lead: 0.0, draw: 0.0 }, |sum, (guard, chance)| {
            let Expectation { lead, draw } = self.get(guard.health_after(effect, health));
            Expectation { lead: sum.lead + chance * lead, draw: sum.draw + chance * draw }
        })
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
        let living = Health::all().skip(1);
        let pairs: Vec<[Health; 2]> =
            living.clone().flat_map(|own| living.clone().map(move |other| [own, other])).collect();
        let mut before = Self::at_the_limit();
        let mut values = vec![Lanes { lead: [0.0; LANES], draw: [0.0; LANES] }; HOLDS];
        let values = values.first_chunk_mut().expect("it has every hold");
        // 50 × 50 pairs fill the lanes exactly.
        for pairs in pairs.as_chunks::<LANES>().0 {
            let of_effect = |&effect: &Effect| {
                let expectations = pairs.map(|health| self.of_effect(effect, guards, health));
                Lanes {
                    lead: expectations.map(|one| one.lead),
                    draw: expectations.map(|one| one.draw),
                }
            };
            let effects: Vec<Lanes> = options.effects.iter().map(of_effect).collect();
            let offers: Vec<Lanes> = options.best_offers(&effects).collect();
            for (value, &list) in values[FIRST_HAND..].iter_mut().zip(&options.by_hand) {
                *value = offers[list];
            }
            // Work back from the final hand, through the third throw and then the second.
            holds.average_over_throws(values);
            holds.choose_best_holds(values);
            holds.average_over_throws(values);
            let Lanes { lead, draw } = holds.before_the_roll(values);
            for (lane, &[own, other]) in pairs.iter().enumerate() {
                before.0[Self::index([other, own])] =
                    Expectation { lead: -lead[lane], draw: draw[lane] };
            }
        }
        before
    }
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
