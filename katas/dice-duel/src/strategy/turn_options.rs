//! What a hero can do with each hand, and the ranking of a turn's choices.

use crate::holds::{Holds, Worth};
use crate::{Battle, Choice, Command, Effect, Hero, Offer, Refusal};

/// Worths that differ by less than this differ only by rounding.
const TIE: f64 = 1e-13;

/// A draw counts for so much less than half a win, so that of two equal moves the more decisive is
/// played. The solver and the player must agree on that, or they would draw at different rates.
pub(super) const DRAW_COST: f64 = 1e-9;

/// A worth, and what breaks its ties: less of a `draw`, and then more of a `bonus`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranked {
    pub(super) worth: f64,
    pub(super) draw: f64,
    pub(super) bonus: f64,
}

impl Ranked {
    #[inline]
    fn beats(self, other: Self) -> bool {
        let margin = self.worth - other.worth - DRAW_COST * (self.draw - other.draw);
        if margin.abs() > TIE { margin > 0.0 } else { self.bonus > other.bonus + TIE }
    }
}

impl Worth for Ranked {
    #[inline]
    fn mean(six: [&Self; 6]) -> Self {
        const SIXTH: f64 = 1.0 / 6.0;
        let mut mean = Self { worth: 0.0, draw: 0.0, bonus: 0.0 };
        for one in six {
            mean.worth += one.worth * SIXTH;
            mean.draw += one.draw * SIXTH;
            mean.bonus += one.bonus * SIXTH;
        }
        mean
    }

    #[inline]
    fn raise(&mut self, other: &Self) {
        if other.beats(*self) {
            *self = *other;
        }
    }
}

/// The ends that a hero's turn can have.
#[derive(Clone, Debug)]
pub(super) struct Menu {
    pub(super) hero: Hero,
    /// Each different effect. The first is a pass.
    pub(super) effects: Vec<Effect>,
    /// Each different list of effects that a hand offers besides a pass, as indices.
    pub(super) offers: Vec<Vec<usize>>,
    /// For each hand, the index of its list.
    pub(super) by_hand: Vec<usize>,
}

/// The index of an item, which is added if it is new.
pub(super) fn index_in<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

impl Menu {
    pub(super) fn new(hero: &Hero, holds: &Holds) -> Self {
        let (mut effects, mut offers) = (vec![Effect::default()], Vec::new());
        let list = |hand| {
            let offered = hero.offers(hand).map(Offer::effect);
            index_in(&mut offers, offered.map(|effect| index_in(&mut effects, effect)).collect())
        };
        let by_hand = holds.hands().map(list).collect();
        Self { hero: hero.clone(), effects, offers, by_hand }
    }

    /// The worth of the best end on each list, given that of each effect.
    #[inline]
    pub(super) fn best_offers<W: Worth>(&self, effects: &[W]) -> impl Iterator<Item = W> {
        self.offers.iter().map(|offer| {
            let mut best = effects[0];
            for &effect in offer {
                best.raise(&effects[effect]);
            }
            best
        })
    }

    /// The mover's choices, the best first, given what each effect is worth.
    pub(super) fn choices(
        menus: &[Self; 2],
        holds: &Holds,
        battle: &Battle,
        worth: impl Fn(Effect) -> Ranked,
    ) -> Result<Vec<Choice>, Refusal> {
        battle.must_be_on()?;
        battle.must_be_between(menus.each_ref().map(|menu| &menu.hero))?;
        let menu = &menus[battle.mover().index()];
        let effects: Vec<Ranked> = menu.effects.iter().map(|&effect| worth(effect)).collect();
        let offers: Vec<Ranked> = menu.best_offers(&effects).collect();
        let hands: Vec<Ranked> = menu.by_hand.iter().map(|&list| offers[list]).collect();
        let Some(roll) = battle.dice() else {
            let [_, _, mut two] = holds.by_rerolls(&hands);
            return Ok(vec![Choice::new(Command::Roll, holds.before_the_roll(&mut two).worth)]);
        };

        let offered = menu.hero.offers(roll.hand());
        let uses =
            offered.map(|offer| (Command::Use(offer.ability().id.clone()), worth(offer.effect())));
        let mut all: Vec<(Command, Ranked)> = uses.chain([(Command::Pass, effects[0])]).collect();
        if roll.rerolls_left() > 0 {
            let held = &holds.by_rerolls(&hands)[usize::from(roll.rerolls_left())];
            let rerolls =
                holds.parts(roll.hand()).into_iter().filter(|(_, thrown)| !thrown.is_empty());
            all.extend(rerolls.map(|(hold, thrown)| (Command::Reroll(thrown), held[hold])));
        }
        // Nearly equal is no order to sort by, so the best is picked on its own.
        let best = (0..all.len())
            .fold(0, |best, index| if all[index].1.beats(all[best].1) { index } else { best });
        all[..=best].rotate_right(1);
        all[1..].sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        Ok(all.into_iter().map(|(command, ranked)| Choice::new(command, ranked.worth)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked([worth, draw, bonus]: [f64; 3]) -> Ranked {
        Ranked { worth, draw, bonus }
    }

    #[test]
    fn worth_counts_first_then_fewer_draws_and_then_the_bonus() {
        let falling =
            [[0.6, 0.8, 0.0], [0.5, 0.2, 0.0], [0.5, 0.4, 9.0], [0.5, 0.4, 8.0]].map(ranked);
        for (place, one) in falling.iter().enumerate() {
            for (other_place, &other) in falling.iter().enumerate() {
                assert_eq!(one.beats(other), place < other_place, "{one:?} against {other:?}");
            }
        }
    }

    #[test]
    fn each_part_has_its_own_mean() {
        let six =
            [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|face| ranked([face, face / 10.0, 2.0 * face]));
        let Ranked { worth, draw, bonus } = Ranked::mean(six.each_ref());
        assert_eq!(format!("{worth:.6} {draw:.6} {bonus:.6}"), "3.500000 0.350000 7.000000");
    }
}
