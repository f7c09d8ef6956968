//! The lines that win.

use std::fmt;

use crate::cell::Mask;

/// A line of a card, which wins when it is full.
///
/// Lines compare in the order in which they are reported: rows from the top, columns from the
/// left, the main diagonal, the anti-diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WinPattern {
    /// A row, counted from the top and from 0.
    Row(usize),
    /// A column, counted from the left and from 0.
    Column(usize),
    /// From the top left to the bottom right.
    DiagonalMain,
    /// From the top right to the bottom left.
    DiagonalAnti,
}

impl fmt::Display for WinPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {row}"),
            Self::Column(column) => write!(f, "column {column}"),
            Self::DiagonalMain => f.write_str("diagonal main"),
            Self::DiagonalAnti => f.write_str("diagonal anti"),
        }
    }
}

/// Every line of a square card with its cells, in the order in which lines are reported.
pub(crate) fn lines(side: usize) -> Vec<(WinPattern, Mask)> {
    let index_on = |line: WinPattern, i: usize| match line {
        WinPattern::Row(row) => row * side + i,
        WinPattern::Column(column) => i * side + column,
        WinPattern::DiagonalMain => i * side + i,
        WinPattern::DiagonalAnti => i * side + (side - 1 - i),
    };
    (0..side)
        .map(WinPattern::Row)
        .chain((0..side).map(WinPattern::Column))
        .chain([WinPattern::DiagonalMain, WinPattern::DiagonalAnti])
        .map(|line| (line, (0..side).map(|i| index_on(line, i)).collect()))
        .collect()
}
