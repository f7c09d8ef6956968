//! The odds for one card, as fractions.

use std::fmt;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::{NotExactError, unions};
use crate::cell::Mask;
use crate::{Pattern, Variant};

/// When one card wins. The odds are the same for every card. Needs the `fractions` feature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardOdds {
    balls: usize,
    /// For each count of numbers, how many times the unions with that many count.
    times: Vec<i128>,
}

/// An exact number. It displays in lowest terms, as `2/607725`, `0/1` or `1/1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(BigRational);

impl CardOdds {
    /// The odds of completing a pattern.
    ///
    /// # Errors
    ///
    /// If a shape covers part of a ticket's row, or the work is past the limit.
    pub fn new(pattern: &Pattern) -> Result<Self, NotExactError> {
        let variant = pattern.variant();
        let mut times = vec![0; variant.numbers() + 1];
        for (union, count) in unions(pattern)? {
            times[numbers_in(variant, union).ok_or(NotExactError::Blanks)?] += count;
        }
        Ok(Self { balls: variant.ball_range().len(), times })
    }

    /// The chance that the card has won after so many calls.
    pub fn within(&self, calls: usize) -> Fraction {
        let calls = calls.min(self.balls);
        self.sum(|numbers| {
            let ordered =
                |from: usize| (0..numbers).map(|i| BigInt::from(from.saturating_sub(i))).product();
            BigRational::new(ordered(calls), ordered(self.balls))
        })
    }

    /// The chance that the card wins on exactly this call.
    pub fn on(&self, call: usize) -> Fraction {
        Fraction(self.within(call).0 - self.within(call.saturating_sub(1)).0)
    }

    /// How many calls the card takes on average.
    pub fn mean_calls(&self) -> Fraction {
        // So many numbers cut the draw into one more gap, and all gaps have the same mean length.
        self.sum(|numbers| {
            BigRational::new((numbers * (self.balls + 1)).into(), (numbers + 1).into())
        })
    }

    /// What holds for the pattern, from what holds for one set of so many numbers.
    fn sum(&self, of_set: impl Fn(usize) -> BigRational) -> Fraction {
        let terms = self.times.iter().enumerate().filter(|(_, times)| **times != 0);
        Fraction(terms.map(|(numbers, &times)| of_set(numbers) * BigInt::from(times)).sum())
    }
}

/// How many numbers these cells hold, if that is the same on every card.
fn numbers_in(variant: &Variant, cells: Mask) -> Option<usize> {
    if !variant.has_blanks() {
        return Some(cells.len());
    }
    let rows = variant.lines().iter().filter(|(_, row)| cells.covers(*row)).count();
    (rows * variant.columns() == cells.len()).then_some(rows * variant.numbers_per_row()?)
}

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().expect("the denominator is not zero")
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0.numer(), self.0.denom())
    }
}
