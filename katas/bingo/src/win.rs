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

/// Every line of a card with its cells, in the order in which lines are reported. Only a square
/// card has diagonals.
pub(crate) fn lines(rows: usize, columns: usize) -> Vec<(WinPattern, Mask)> {
    let is_on = |line: WinPattern, row: usize, column: usize| match line {
        WinPattern::Row(index) => row == index,
        WinPattern::Column(index) => column == index,
        WinPattern::DiagonalMain => row == column,
        WinPattern::DiagonalAnti => row + column == rows - 1,
    };
    let cells = |line| Mask::of((0..rows * columns).map(|i| is_on(line, i / columns, i % columns)));
    let diagonals = [WinPattern::DiagonalMain, WinPattern::DiagonalAnti];
    (0..rows)
        .map(WinPattern::Row)
        .chain((0..columns).map(WinPattern::Column))
        .chain(diagonals.into_iter().filter(|_| rows == columns))
        .map(|line| (line, cells(line)))
        .collect()
}
