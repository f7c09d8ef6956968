//! What a hero can do with each hand, and the ranking of a turn's choices.

use crate::holds::{HoldValue, Holds};
use crate::{Battle, Choice, Command, Effect, Hero, Offer, Refusal};

/// Values that differ by less than this differ only by rounding.
const TIE: f64 = 1e-13;

/// A draw scores half a win minus this amount, so that of two equal moves the one with fewer draws
/// is played. The solver uses the same amount, or its forecast of draws would not match the play.
pub(super) const DRAW_COST: f64 = 1e-9;

/// How good a move is. The higher `worth` wins, then the lower chance of a `draw`, and then the
/// higher `bonus`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rating {
    pub(super) worth: f64,
    pub(super) draw: f64,
    pub(super) bonus: f64,
}

impl Rating {
    #[inline]
    fn beats(self, other: Self) -> bool {
        let margin = self.worth - other.worth - DRAW_COST * (self.draw - other.draw);
        if margin.abs() > TIE { margin > 0.0 } else { self.bonus > other.bonus + TIE }
    }
}

impl HoldValue for Rating {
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
    fn keep_better(&mut self, other: &Self) {
        if other.beats(*self) {
            *self = *other;
        }
    }
}

/// The effects with which a hero can end a turn, and which of them each hand allows.
#[derive(Clone, Debug)]
pub(super) struct TurnOptions {
    pub(super) hero: Hero,
    /// Each different effect. The first is a pass.
    pub(super) effects: Vec<Effect>,
    /// Each different list of effects that a hand offers besides a pass, as indices.
    pub(super) offers: Vec<Vec<usize>>,
    /// For each hand, the index of its list.
    pub(super) by_hand: Vec<usize>,
}

/// The index of an item, which is added if it is new.
pub(super) fn find_or_push<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

impl TurnOptions {
    pub(super) fn new(hero: &Hero, holds: &Holds) -> Self {
        let mut effects = vec![Effect::default()];
        let mut offers = Vec::new();
        let list = |hand| {
            let offered = hero.offers(hand).map(Offer::effect);
            let indices = offered.map(|effect| find_or_push(&mut effects, effect)).collect();
            find_or_push(&mut offers, indices)
        };
        let by_hand = holds.hands().map(list).collect();
        Self { hero: hero.clone(), effects, offers, by_hand }
    }

    /// For each list in `offers`, the value of its best effect or of a pass, given the value of
    /// each effect.
    #[inline]
    pub(super) fn best_offers<V: HoldValue>(&self, effects: &[V]) -> impl Iterator<Item = V> {
        self.offers.iter().map(|offer| {
            let mut best = effects[0];
            for &effect in offer {
                best.keep_better(&effects[effect]);
            }
            best
        })
    }

    /// The mover's choices, the best first, given what each effect is worth.
    pub(super) fn choices(
        options_by_side: &[Self; 2],
        holds: &Holds,
        battle: &Battle,
        worth: impl Fn(Effect) -> Rating,
    ) -> Result<Vec<Choice>, Refusal> {
        battle.check_not_over()?;
        battle.check_heroes(options_by_side.each_ref().map(|options| &options.hero))?;
        let options = &options_by_side[battle.mover().index()];
        let effects: Vec<Rating> = options.effects.iter().map(|&effect| worth(effect)).collect();
        let offers: Vec<Rating> = options.best_offers(&effects).collect();
        let hands: Vec<Rating> = options.by_hand.iter().map(|&list| offers[list]).collect();
        let Some(roll) = battle.dice() else {
            let [_, _, mut two] = holds.by_rerolls(&hands);
            return Ok(vec![Choice::new(Command::Roll, holds.before_the_roll(&mut two).worth)]);
        };

        let offered = options.hero.offers(roll.hand());
        let uses =
            offered.map(|offer| (Command::Use(offer.ability().id.clone()), worth(offer.effect())));
        let mut all: Vec<(Command, Rating)> = uses.chain([(Command::Pass, effects[0])]).collect();
        if roll.rerolls_left() > 0 {
            let held = &holds.by_rerolls(&hands)[usize::from(roll.rerolls_left())];
            let rerolls = holds
                .possible_holds(roll.hand())
                .into_iter()
                .filter(|(_, thrown)| !thrown.is_empty());
            all.extend(rerolls.map(|(hold, thrown)| (Command::Reroll(thrown), held[hold])));
        }
        // `beats` treats nearly equal values as ties, so it is not a total order and cannot be used
        // to sort. It picks the best choice, and the rest are sorted by worth alone.
        let best = (0..all.len())
            .fold(0, |best, index| if all[index].1.beats(all[best].1) { index } else { best });
        all[..=best].rotate_right(1);
        all[1..].sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        Ok(all.into_iter().map(|(command, rating)| Choice::new(command, rating.worth)).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating([worth, draw, bonus]: [f64; 3]) -> Rating {
        Rating { worth, draw, bonus }
    }

    #[test]
    fn worth_counts_first_then_fewer_draws_and_then_the_bonus() {
        let falling =
            [[0.6, 0.8, 0.0], [0.5, 0.2, 0.0], [0.5, 0.4, 9.0], [0.5, 0.4, 8.0]].map(rating);
        for (place, one) in falling.iter().enumerate() {
            for (other_place, &other) in falling.iter().enumerate() {
                assert_eq!(one.beats(other), place < other_place, "{one:?} against {other:?}");
            }
        }
    }

    #[test]
    fn each_part_has_its_own_mean() {
        let six =
            [1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|face| rating([face, face / 10.0, 2.0 * face]));
        let Rating { worth, draw, bonus } = Rating::mean(six.each_ref());
        assert_eq!(format!("{worth:.6} {draw:.6} {bonus:.6}"), "3.500000 0.350000 7.000000");
    }
}
