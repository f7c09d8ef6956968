//! Why some text gives no pattern.

use thiserror::Error;

use super::shape::Shape;

/// Text does not give a pattern that fits the variant.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PatternError {
    /// No pattern was given.
    #[error("no pattern is given")]
    Nothing,
    /// It is neither a known name nor a picture.
    #[error("there is no pattern called {name:?}")]
    #[non_exhaustive]
    Unknown {
        /// The name as it was given.
        name: String,
    },
    /// The name is for another kind of card.
    #[error("{name} needs {needs}")]
    #[non_exhaustive]
    DoesNotFit {
        /// The name.
        name: &'static str,
        /// The kind of card that it is for.
        needs: &'static str,
    },
    /// A picture has too few or too many rows.
    #[error("the picture has {found} rows, and the card has {expected}")]
    #[non_exhaustive]
    RowCount {
        /// How many the card has.
        expected: usize,
        /// How many the picture has.
        found: usize,
    },
    /// A picture's row is too short or too long.
    #[error("the picture's row {row:?} has {} cells, and the card's have {expected}", row.chars().count())]
    #[non_exhaustive]
    RowLength {
        /// The row.
        row: String,
        /// How many cells the card has in a row.
        expected: usize,
    },
    /// A picture has a character that is neither a mark nor a gap.
    #[error("a picture is made of X and dots, not {found:?}")]
    #[non_exhaustive]
    Character {
        /// The first such character.
        found: char,
    },
    /// On some card a shape is all free or blank, so that it would win before the first call.
    #[error("the shape {shape} could hold no number")]
    #[non_exhaustive]
    NoNumber {
        /// The shape.
        shape: Shape,
    },
}
