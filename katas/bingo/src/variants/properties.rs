//! The ways in which a variant can differ from the US game, and the check that two variants match.

use thiserror::Error;

use crate::Variant;

/// A card, a pattern or a hall was used with one of another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("cards and patterns must be of the same variant")]
#[non_exhaustive]
pub struct OtherVariantError;

impl Variant {
    /// How many numbers each row holds, if the cards are tickets. The other cells are blank.
    pub fn numbers_per_row(&self) -> Option<usize> {
        self.layout().numbers_per_row
    }

    /// Whether some cells of each card are blank.
    pub fn has_blanks(&self) -> bool {
        self.layout().has_blanks()
    }

    /// How many numbers a card holds.
    pub fn numbers(&self) -> usize {
        self.rows() * self.numbers_per_row().unwrap_or(self.columns()) - self.free().len()
    }

    /// How many cards are dealt together so as to hold each ball once, or 1 if cards come singly.
    pub fn strip(&self) -> usize {
        self.layout().strip
    }

    /// Refuses a variant that has different cards. Its usual prizes may differ.
    pub(crate) fn check_same_cards(&self, other: &Self) -> Result<(), OtherVariantError> {
        let is_same = self == other || self.layout() == other.layout();
        if is_same { Ok(()) } else { Err(OtherVariantError) }
    }
}
