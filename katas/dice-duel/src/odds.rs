//! The exact chance of reaching a goal, and the best dice to hold for it.

use std::fmt;

use crate::holds::{HOLDS, HoldValue, Holds};
use crate::{Face, Hand, InvalidRollError, Roll};

/// How many ways three throws of five dice can fall. Every chance is a whole number out of this.
const WAYS: u64 = 6_u64.pow(15);

/// An exact chance. It displays as a fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u64);

impl Chance {
    /// The nearest floating-point number.
    #[expect(clippy::cast_precision_loss, reason = "6¹⁵ is well below 2⁵³")]
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / WAYS as f64
    }

    /// The numerator and the denominator, in lowest terms.
    pub fn fraction(self) -> (u64, u64) {
        // Euclid's algorithm for the greatest common divisor.
        let mut divisor = WAYS;
        let mut rest = self.0;
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        (self.0 / divisor, WAYS / divisor)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = self.fraction();
        f.pad(&format!("{numerator}/{denominator}"))
    }
}

impl HoldValue for Chance {
    fn mean(six: [&Self; 6]) -> Self {
        Self(six.iter().map(|chance| chance.0).sum::<u64>() / 6)
    }

    fn keep_better(&mut self, other: &Self) {
        *self = (*self).max(*other);
    }
}

/// Dice to keep, and the chance that they give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hold {
    faces: Vec<Face>,
    chance: Chance,
}

impl Hold {
    /// The dice, from the lowest.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The chance of reaching the goal with them.
    pub fn chance(&self) -> Chance {
        self.chance
    }
}

/// The best hold for a goal, from any dice.
#[derive(Clone, Debug)]
pub struct Odds {
    holds: Holds,
    by_rerolls: [Box<[Chance; HOLDS]>; 3],
}

impl Odds {
    /// The odds of ending a turn with a hand that meets the `goal`. It is asked about each hand
    /// once, with the dice in rising order.
    pub fn new(goal: impl Fn(Hand) -> bool) -> Self {
        let holds = Holds::new();
        let hands: Vec<Chance> =
            holds.hands().map(|hand| Chance(u64::from(goal(hand)) * WAYS)).collect();
        Self { by_rerolls: holds.by_rerolls(&hands), holds }
    }

    /// The chance at the start of a turn, with three throws and the best holds.
    pub fn before_the_roll(&self) -> Chance {
        self.holds.before_the_roll(&mut self.by_rerolls[2].clone())
    }

    /// The same, if only so many throws are allowed.
    ///
    /// # Errors
    ///
    /// If they are not 1 to 3.
    pub fn within_throws(&self, throws: u8) -> Result<Chance, InvalidRollError> {
        // Holding no dice with n rerolls left is the same as starting a turn that has n throws.
        let by_hold = self.by_rerolls.get(usize::from(Roll::checked_throws(throws)?));
        Ok(by_hold.map_or_else(|| self.before_the_roll(), |chances| chances[0]))
    }

    /// The best dice to hold. Among equal holds it keeps the most dice, and then the highest.
    pub fn best_hold(&self, roll: Roll) -> Hold {
        let chances = &self.by_rerolls[usize::from(roll.rerolls_left())];
        let mut holds = self.holds.possible_holds(roll.hand());
        holds.retain(|(_, thrown)| thrown.is_empty() || roll.rerolls_left() > 0);
        let best = holds.iter().map(|&(hold, _)| (chances[hold], hold)).max();
        let (chance, hold) = best.expect("all five can be held");
        Hold { faces: self.holds.faces(hold).collect(), chance }
    }
}
