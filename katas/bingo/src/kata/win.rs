//! The win: a card wins when every cell of a row, a column or a diagonal is marked.

use std::{array, fmt};

use super::cell::{Cell, Mask};
use super::layout::Layout;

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

impl WinPattern {
    /// Whether a cell of a card with so many `columns` lies on this line.
    fn contains(self, cell: Cell, columns: usize) -> bool {
        match self {
            Self::Row(row) => cell.row == row,
            Self::Column(column) => cell.column == column,
            Self::DiagonalMain => cell.row == cell.column,
            Self::DiagonalAnti => cell.row + cell.column == columns - 1,
        }
    }
}

/// Every line that wins, with its cells, in the order in which lines are reported. The US card has
/// twelve: five rows, five columns and two diagonals.
pub(super) fn lines(layout: &Layout) -> Vec<(WinPattern, Mask)> {
    let columns = layout.columns();
    let mut lines: Vec<WinPattern> = (0..layout.rows).map(WinPattern::Row).collect();
    // On a card with blank cells, only rows win.
    if !layout.has_blanks() {
        lines.extend((0..columns).map(WinPattern::Column));
        if layout.rows == columns {
            lines.extend([WinPattern::DiagonalMain, WinPattern::DiagonalAnti]);
        }
    }
    let cells_of = |line: WinPattern| {
        let indices = 0..layout.cell_count();
        indices.filter(|&index| line.contains(layout.cell_at(index), columns)).collect()
    };
    lines.into_iter().map(|line| (line, cells_of(line))).collect()
}

/// The `lines` through the cell with this index: at most a row, a column and two diagonals. If there
/// are fewer, the first line makes up the number, so that testing them takes no branch.
pub(super) fn lines_through(lines: &[(WinPattern, Mask)], index: usize) -> [Mask; 4] {
    let has_cell = |cells: &Mask| cells.iter().any(|own| own == index);
    let mut through = lines.iter().map(|&(_, cells)| cells).filter(has_cell);
    array::from_fn(|_| through.next().unwrap_or(lines[0].1))
}
