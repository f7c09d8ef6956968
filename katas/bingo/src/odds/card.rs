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
    /// At index k, the sum of the inclusion-exclusion coefficients of the unions that hold k
    /// numbers.
    coefficients: Vec<i128>,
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
        let mut coefficients = vec![0; variant.numbers() + 1];
        if let Some(by_ticket) = pattern.by_ticket {
            // Jordan's formula, for the chance of at least so many of some events.
            let needed = by_ticket.needed();
            let cells = if pattern.takes_any_numbers() { variant.numbers() } else { needed };
            for (numbers, sign) in (needed..=cells).zip([1, -1].into_iter().cycle()) {
                coefficients[numbers] =
                    sign * choose(numbers - 1, needed - 1) * choose(cells, numbers);
            }
        } else {
            for (union, count) in unions(pattern)? {
                coefficients[numbers_in(variant, union).ok_or(NotExactError::Blanks)?] += count;
            }
        }
        Ok(Self { balls: variant.ball_range().len(), coefficients })
    }

    /// The chance that the card has won after so many calls.
    pub fn within(&self, calls: usize) -> Fraction {
        let calls = calls.min(self.balls);
        self.sum(|numbers| {
            let falling_factorial =
                |from: usize| (0..numbers).map(|i| BigInt::from(from.saturating_sub(i))).product();
            BigRational::new(falling_factorial(calls), falling_factorial(self.balls))
        })
    }

    /// The chance that the card wins on exactly this call.
    pub fn on(&self, call: usize) -> Fraction {
        Fraction(self.within(call).0 - self.within(call.saturating_sub(1)).0)
    }

    /// How many calls the card takes on average.
    pub fn mean_calls(&self) -> Fraction {
        // The last of k given balls among n comes on call k(n + 1)/(k + 1) on average.
        self.sum(|numbers| {
            BigRational::new((numbers * (self.balls + 1)).into(), (numbers + 1).into())
        })
    }

    /// The inclusion-exclusion sum for the pattern, given the value for one set of so many numbers.
    fn sum(&self, of_set: impl Fn(usize) -> BigRational) -> Fraction {
        let terms = self.coefficients.iter().enumerate().filter(|(_, count)| **count != 0);
        Fraction(terms.map(|(numbers, &count)| of_set(numbers) * BigInt::from(count)).sum())
    }
}

fn choose(from: usize, count: usize) -> i128 {
    (0..count).fold(1, |ways, taken| ways * (from - taken) as i128 / (taken + 1) as i128)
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
