//! The size of a card, and which numbers may go where.

use std::ops::RangeInclusive;

use super::ball::Ball;
use super::cell::{Cell, Mask};

/// What all the cards of one kind of bingo have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) balls: RangeInclusive<u8>,
    pub(crate) rows: usize,
    pub(crate) column_ranges: Vec<RangeInclusive<u8>>,
    pub(crate) free: Mask,
    /// `None` if every cell but a free space holds a number, as on the US card.
    pub(crate) numbers_per_row: Option<usize>,
    /// How many cards are dealt together. US cards are dealt one at a time.
    pub(crate) strip: usize,
}

/// A range of balls, and the cells that take their numbers from it. The US card has one pool for
/// each column. Columns with the same range share a pool, so that no number is dealt twice.
pub(crate) struct Pool {
    pub(crate) balls: Vec<Ball>,
    /// The cells' indices, column by column and from the top. Free spaces are left out.
    pub(crate) cells: Vec<usize>,
}

impl Layout {
    /// A card with a number in every cell.
    pub(crate) fn new(
        balls: RangeInclusive<u8>,
        rows: usize,
        column_ranges: &[RangeInclusive<u8>],
    ) -> Self {
        Self {
            balls,
            rows,
            column_ranges: column_ranges.to_vec(),
            free: Mask::default(),
            numbers_per_row: None,
            strip: 1,
        }
    }

    /// Makes these cells the free spaces. Any that are off the card are ignored.
    pub(crate) fn with_free_spaces(self, cells: &[Cell]) -> Self {
        let free = cells.iter().filter_map(|&cell| self.index_of(cell)).collect();
        Self { free, ..self }
    }

    pub(crate) fn columns(&self) -> usize {
        self.column_ranges.len()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.rows * self.columns()
    }

    pub(crate) fn has_blanks(&self) -> bool {
        self.numbers_per_row.is_some_and(|numbers| numbers < self.columns())
    }

    /// A cell's index in reading order, if it is on the card.
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        let is_on_card = cell.row < self.rows && cell.column < self.columns();
        is_on_card.then(|| cell.row * self.columns() + cell.column)
    }

    /// The cell with this index in reading order.
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.columns(), index % self.columns())
    }

    pub(crate) fn pools(&self) -> Vec<Pool> {
        let mut pools: Vec<Pool> = Vec::new();
        for (column, range) in self.column_ranges.iter().enumerate() {
            let balls: Vec<Ball> = range.clone().map(Ball).collect();
            let cells = (0..self.rows)
                .map(|row| row * self.columns() + column)
                .filter(|&index| !self.free.has(index));
            match pools.iter_mut().find(|pool| pool.balls == balls) {
                Some(pool) => pool.cells.extend(cells),
                None => pools.push(Pool { balls, cells: cells.collect() }),
            }
        }
        pools
    }
}
