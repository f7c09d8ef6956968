//! Places on a card, singly and as sets.

use std::fmt;
use std::ops::{BitAnd, BitOr};

/// A place on a card. Rows count from the top and columns from the left, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A set of up to 64 cells: one bit for each, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mask(u64);

impl Mask {
    pub(crate) const CELLS: usize = 64;

    /// The set of the cells whose flag is true, given a flag for each cell in reading order.
    pub(crate) fn of(flags: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(flags.rev().fold(0, |bits, flag| 2 * bits + u64::from(flag)))
    }

    /// Every subset of the indices `0..count`.
    pub(crate) fn subsets(count: usize) -> impl Iterator<Item = Self> {
        (0..1 << count).map(Self)
    }

    /// The set of one cell, which is empty if the index is past the last.
    pub(crate) fn only(index: u8) -> Self {
        Self(1_u64.unbounded_shl(index.into()))
    }

    pub(crate) fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub(crate) fn has(self, index: usize) -> bool {
        self.0 & 1 << index != 0
    }

    /// Whether every cell of `other` is in this set.
    pub(crate) fn covers(self, other: Self) -> bool {
        self & other == other
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// The indices of the cells, from the lowest.
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let index = left.trailing_zeros() as usize;
            // Clears the lowest bit, or ends the iteration if no bit is set.
            left &= left.checked_sub(1)?;
            Some(index)
        })
    }
}

impl From<u64> for Mask {
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<usize> for Mask {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::default(), Self::with)
    }
}
