//! Exact odds.
//!
//! A card has won when any shape is full. By inclusion and exclusion, that chance is a sum over the
//! unions of shapes, of the chance that all of one union's numbers have been called.

#[cfg(feature = "fractions")]
mod card;
mod hall;

use std::collections::BTreeMap;

use thiserror::Error;

#[cfg(feature = "fractions")]
pub use self::card::{CardOdds, Fraction};
pub use self::hall::HallOdds;
use crate::Pattern;
use crate::cell::Mask;

/// How many unions may be formed for one pattern. `two-lines` on `us75` forms about 100,000.
const MAX_UNIONS: usize = 2_000_000;

/// Why odds cannot be worked out exactly. If there are cards, a [`Simulation`](crate::Simulation)
/// can estimate them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum NotExactError {
    /// The cards of a strip depend on each other.
    #[error("the cards of a strip are not independent")]
    Strips,
    /// The odds depend on where each ticket has its numbers.
    #[error("the odds depend on where each ticket has its numbers")]
    Blanks,
    /// There are no cards, so nobody ever wins.
    #[error("there are no cards")]
    NoCards,
    /// The pattern needs more than 2 million unions of shapes or, for a hall, the columns have more
    /// than 4 million ways to share out the calls.
    #[error("exact odds would take too much work")]
    TooMuchWork,
}

/// Each union of shapes, without its free cells, and its coefficient in the inclusion-exclusion
/// sum.
fn unions(pattern: &Pattern) -> Result<BTreeMap<Mask, i128>, NotExactError> {
    let mut unions = BTreeMap::new();
    let mut formed = 0;
    for shape in pattern.shapes() {
        formed += unions.len();
        if formed > MAX_UNIONS {
            return Err(NotExactError::TooMuchWork);
        }
        // P(A or B) = P(A) + P(B) − P(A and B), where A is any of the earlier shapes.
        let cells = shape.cells.without(pattern.variant().free());
        let overlaps: Vec<(Mask, i128)> =
            unions.iter().map(|(&union, &coefficient)| (union | cells, 0 - coefficient)).collect();
        for (union, coefficient) in overlaps.into_iter().chain([(cells, 1)]) {
            *unions.entry(union).or_default() += coefficient;
        }
        unions.retain(|_, coefficient| *coefficient != 0);
    }
    Ok(unions)
}
