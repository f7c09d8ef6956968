//! From loose rows of numbers to the balls of a legal card, or to everything wrong with them.

use std::ops::RangeInclusive;

use thiserror::Error;

use crate::{Ball, Cell, Variant, ticket};

/// Rows of numbers do not make a legal card.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("not a legal card: {}", faults.iter().map(CardFault::to_string).collect::<Vec<_>>().join("; "))]
pub struct InvalidCardError {
    faults: Vec<CardFault>,
}

impl InvalidCardError {
    /// Everything that is wrong, cell by cell and then for whole rows and columns. There is at least one fault.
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

/// The card's balls in reading order.
pub(crate) fn validate(
    variant: &Variant,
    rows: &[impl AsRef<[Option<i32>]>],
) -> Result<Box<[Option<Ball>]>, InvalidCardError> {
    // In a grid of the wrong size no number has a known place, so the size is its only fault.
    if rows.len() != variant.rows() {
        let fault = CardFault::RowCount { expected: variant.rows(), found: rows.len() };
        return Err(InvalidCardError { faults: vec![fault] });
    }

    let width = variant.columns();
    let mut balls = vec![None; rows.len() * width];
    let mut faults = Vec::new();
    for (row, numbers) in rows.iter().map(AsRef::as_ref).enumerate() {
        if numbers.len() != width {
            faults.push(CardFault::RowLength { row, expected: width, found: numbers.len() });
            continue;
        }
        for (index, &number) in (row * width..).zip(numbers) {
            match next_ball(variant, &balls[..index], number) {
                Ok(ball) => balls[index] = ball,
                Err(fault) => faults.push(fault),
            }
        }
    }
    if let Some(expected) = variant.numbers_per_row() {
        faults.extend(ticket::faults(rows, &balls, expected));
    }
    if faults.is_empty() { Ok(balls.into()) } else { Err(InvalidCardError { faults }) }
}

/// Checks the cell that follows the `earlier` ones.
fn next_ball(
    variant: &Variant,
    earlier: &[Option<Ball>],
    number: Option<i32>,
) -> Result<Option<Ball>, CardFault> {
    let cell = variant.cell_at(earlier.len());
    let number = match (variant.free().has(earlier.len()), number) {
        (true, None) => return Ok(None),
        (true, Some(number)) => return Err(CardFault::NotFree { cell, number }),
        (false, None) if variant.numbers_per_row().is_some() => return Ok(None),
        (false, None) => return Err(CardFault::Missing { cell }),
        (false, Some(number)) => number,
    };
    let range = variant.column_ranges()[cell.column].clone();
    let ball =
        Ball::within(&range, number).ok_or(CardFault::WrongColumn { cell, number, range })?;
    match earlier.iter().position(|&held| held == Some(ball)) {
        Some(index) => Err(CardFault::Repeated { cell, number, first: variant.cell_at(index) }),
        None => Ok(Some(ball)),
    }
}
