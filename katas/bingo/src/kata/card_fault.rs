//! What can be wrong with a card.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::cell::Cell;

/// Rows of numbers do not make a legal card.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("not a legal card: {}", faults.iter().map(CardFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidCardError {
    pub(crate) faults: Vec<CardFault>,
}

impl InvalidCardError {
    /// Everything that is wrong, cell by cell and then for whole rows and columns. There is at
    /// least one fault.
    pub fn faults(&self) -> &[CardFault] {
        &self.faults
    }
}

/// One thing that is wrong with a card.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CardFault {
    /// There are too few or too many rows.
    #[error("there are {found} rows instead of {expected}")]
    #[non_exhaustive]
    RowCount {
        /// How many the variant has.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A row is too short or too long.
    #[error("row {row} has {found} cells instead of {expected}")]
    #[non_exhaustive]
    RowLength {
        /// Which row.
        row: usize,
        /// How many cells the variant has in a row.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A cell that needs a number has none.
    #[error("{cell} has no number")]
    #[non_exhaustive]
    Missing {
        /// The empty cell.
        cell: Cell,
    },
    /// The free space holds a number.
    #[error("{cell} is the free space, but holds {number}")]
    #[non_exhaustive]
    NotFree {
        /// The free space.
        cell: Cell,
        /// What it holds.
        number: i32,
    },
    /// A number is outside its column's range.
    #[error("{number} at {cell} is not between {} and {}", range.start(), range.end())]
    #[non_exhaustive]
    WrongColumn {
        /// Where the number is.
        cell: Cell,
        /// The number.
        number: i32,
        /// What the column may hold.
        range: RangeInclusive<u8>,
    },
    /// A number is on the card twice.
    #[error("{number} at {cell} is already at {first}")]
    #[non_exhaustive]
    Repeated {
        /// Where the number is repeated.
        cell: Cell,
        /// The number.
        number: i32,
        /// Where it first stands.
        first: Cell,
    },
    /// A ticket's row has too few or too many numbers.
    #[error("row {row} has {found} numbers instead of {expected}")]
    #[non_exhaustive]
    NumbersInRow {
        /// Which row.
        row: usize,
        /// How many the variant has in a row.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// A ticket's column is all blank.
    #[error("column {column} has no number")]
    #[non_exhaustive]
    EmptyColumn {
        /// Which column.
        column: usize,
    },
    /// A ticket's column does not rise downward.
    #[error("{number} at {cell} is lower than the {above} above it")]
    #[non_exhaustive]
    NotRising {
        /// Where the number is.
        cell: Cell,
        /// The number.
        number: i32,
        /// The higher number above it.
        above: i32,
    },
}
