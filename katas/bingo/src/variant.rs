//! A kind of bingo, as data.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use crate::cell::Mask;
use crate::{Ball, Cell, NumberOutOfRangeError, WinPattern, win};

/// A kind of bingo: its balls and the layout of its cards. Clones share their data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variant(Arc<Layout>);

#[derive(Debug, PartialEq, Eq)]
struct Layout {
    rows: usize,
    balls: RangeInclusive<u8>,
    column_ranges: Vec<RangeInclusive<u8>>,
    free: Mask,
    lines: Vec<(WinPattern, Mask)>,
}

static US75: LazyLock<Variant> = LazyLock::new(|| {
    Variant(Arc::new(Layout {
        rows: 5,
        balls: 1..=75,
        column_ranges: vec![1..=15, 16..=30, 31..=45, 46..=60, 61..=75],
        free: Mask::from_iter([12]),
        lines: win::lines(5),
    }))
});

impl Variant {
    /// US bingo: 75 balls, and a 5×5 card with a free space in its centre.
    pub fn us75() -> Self {
        US75.clone()
    }

    /// How many rows a card has.
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    /// How many columns a card has.
    pub fn columns(&self) -> usize {
        self.0.column_ranges.len()
    }

    /// Every ball, from the lowest to the highest.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + use<> {
        self.0.balls.clone().map(Ball)
    }

    /// The ball with this number.
    ///
    /// # Errors
    ///
    /// If the variant has no such ball.
    #[inline]
    pub fn ball(&self, number: i32) -> Result<Ball, NumberOutOfRangeError> {
        let balls = &self.0.balls;
        Ball::within(balls, number)
            .ok_or_else(|| NumberOutOfRangeError { number, balls: balls.clone() })
    }

    pub(crate) fn highest_ball(&self) -> u8 {
        *self.0.balls.end()
    }

    pub(crate) fn column_range(&self, column: usize) -> RangeInclusive<u8> {
        self.0.column_ranges[column].clone()
    }

    pub(crate) fn free(&self) -> Mask {
        self.0.free
    }

    pub(crate) fn lines(&self) -> &[(WinPattern, Mask)] {
        &self.0.lines
    }

    /// A cell's place in reading order, if it is on the card.
    pub(crate) fn index_of(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows() && cell.column < self.columns())
            .then(|| cell.row * self.columns() + cell.column)
    }

    /// The cell at this place in reading order.
    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.columns(), index % self.columns())
    }
}
