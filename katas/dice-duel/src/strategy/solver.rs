//! One turn of perfect play, for every pair of healths.

use std::array;

use super::menu::{DRAW_COST, Menu, index_in};
use crate::holds::{FIRST_HAND, HOLDS, Holds, Worth};
use crate::{Effect, Face, Guard, Health, Hero};

/// How many pairs of healths are solved together. The compiler makes vector code of that.
const LANES: usize = 4;

/// How a battle stands for one side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// Its chance to win, less its chance to lose. To make the most of this is to make the most of a
    /// win plus half a draw.
    pub(super) lead: f64,
    pub(super) draw: f64,
}

/// A side's prospects at the end of its turn, by its own health and then the other's.
#[derive(Clone, Debug)]
pub(super) struct Table(Vec<Prospect>);

impl Table {
    /// After the last turn, the living draw.
    pub(super) fn at_the_limit() -> Self {
        let prospect = |own: Health, other: Health| {
            let lead = f64::from(other.is_zero()) - f64::from(own.is_zero());
            Prospect { lead, draw: 1.0 - lead.abs() }
        };
        Self(
            Health::all()
                .flat_map(|own| Health::all().map(move |other| prospect(own, other)))
                .collect(),
        )
    }

    fn place([own, other]: [Health; 2]) -> usize {
        usize::from(own.points()) * (usize::from(Health::FULL.points()) + 1)
            + usize::from(other.points())
    }

    pub(super) fn get(&self, health: [Health; 2]) -> Prospect {
        self.0[Self::place(health)]
    }

    /// The prospect of using an effect at this health, over all that the defence can throw.
    #[inline]
    pub(super) fn of_effect(
        &self,
        effect: Effect,
        guards: &Guards,
        health: [Health; 2],
    ) -> Prospect {
        let guards =
            if effect.allows_defence() { &guards.0[..] } else { &[(Guard::default(), 1.0)] };
        guards.iter().fold(Prospect { lead: 0.0, draw: 0.0 }, |sum, (guard, chance)| {
            let Prospect { lead, draw } = self.get(guard.settle(effect, health));
            Prospect { lead: sum.lead + chance * lead, draw: sum.draw + chance * draw }
        })
    }

    /// The other side's table for the turn before, given the mover's `menu` and the other's `guards`.
    pub(super) fn turn_before(&self, holds: &Holds, menu: &Menu, guards: &Guards) -> Self {
        let living = Health::all().skip(1);
        let pairs: Vec<[Health; 2]> =
            living.clone().flat_map(|own| living.clone().map(move |other| [own, other])).collect();
        let mut before = Self::at_the_limit();
        let mut worth = vec![Lanes { lead: [0.0; LANES], draw: [0.0; LANES] }; HOLDS];
        let worth = worth.first_chunk_mut().expect("it has every hold");
        // 50 × 50 pairs fill the lanes exactly.
        for pairs in pairs.as_chunks::<LANES>().0 {
            let of_effect = |&effect: &Effect| {
                let prospects = pairs.map(|health| self.of_effect(effect, guards, health));
                Lanes { lead: prospects.map(|one| one.lead), draw: prospects.map(|one| one.draw) }
            };
            let effects: Vec<Lanes> = menu.effects.iter().map(of_effect).collect();
            let offers: Vec<Lanes> = menu.best_offers(&effects).collect();
            for (worth, &list) in worth[FIRST_HAND..].iter_mut().zip(&menu.by_hand) {
                *worth = offers[list];
            }
            holds.throw(worth);
            holds.choose(worth);
            holds.throw(worth);
            let Lanes { lead, draw } = holds.before_the_roll(worth);
            for (lane, &[own, other]) in pairs.iter().enumerate() {
                before.0[Self::place([other, own])] =
                    Prospect { lead: -lead[lane], draw: draw[lane] };
            }
        }
        before
    }
}

/// Each different guard that a hero can throw, with its chance.
#[derive(Clone, Debug)]
pub(super) struct Guards(Vec<(Guard, f64)>);

impl Guards {
    pub(super) fn new(hero: &Hero) -> Self {
        let dice = u32::from(hero.defence().dice);
        let (mut guards, mut counts) = (Vec::new(), Vec::new());
        for throw in 0..6_usize.pow(dice) {
            let faces: Vec<Face> =
                (0..dice).map(|die| Face::ALL[throw / 6_usize.pow(die) % 6]).collect();
            let index = index_in(&mut guards, hero.guard(&faces));
            counts.resize(guards.len(), 0.0);
            counts[index] += 1.0;
        }
        let chances = counts.iter().map(|count| count / f64::from(6_u32.pow(dice)));
        Self(guards.into_iter().zip(chances).collect())
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes {
    lead: [f64; LANES],
    draw: [f64; LANES],
}

impl Worth for Lanes {
    #[inline]
    fn mean(six: [&Self; 6]) -> Self {
        let mean = |of: fn(&Self) -> &[f64; LANES]| {
            let sum = |i: usize, from: usize| of(six[from])[i] + of(six[from + 1])[i];
            array::from_fn(|i| (sum(i, 0) + sum(i, 2) + sum(i, 4)) * (1.0 / 6.0))
        };
        Self { lead: mean(|one| &one.lead), draw: mean(|one| &one.draw) }
    }

    /// Chooses by bit masks, since a branch here would be unpredictable.
    #[inline]
    fn raise(&mut self, other: &Self) {
        for i in 0..LANES {
            // A lead moves twice as far as a score.
            let cost = 2.0 * DRAW_COST * (other.draw[i] - self.draw[i]);
            let is_better = u64::from(other.lead[i] - self.lead[i] > cost).wrapping_neg();
            self.lead[i] = pick(is_better, other.lead[i], self.lead[i]);
            self.draw[i] = pick(is_better, other.draw[i], self.draw[i]);
        }
    }
}

#[inline]
fn pick(mask: u64, if_set: f64, otherwise: f64) -> f64 {
    f64::from_bits(if_set.to_bits() & mask | otherwise.to_bits() & !mask)
}
