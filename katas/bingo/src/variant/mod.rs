//! A kind of bingo, as data.

mod builder;
mod built_in;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use thiserror::Error;

pub use self::builder::{InvalidVariantError, VariantBuilder, VariantFault};
use crate::cell::Mask;
use crate::ticket::Planner;
use crate::{Ball, Cell, NumberOutOfRangeError, WinPattern, win};

/// A kind of bingo: its balls and the layout of its cards. Clones share their data.
///
/// Four are built in, and a [`VariantBuilder`] makes others.
#[derive(Clone)]
pub struct Variant(Arc<Shared>);

/// All that makes a variant what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Setup {
    rows: usize,
    balls: RangeInclusive<u8>,
    column_ranges: Vec<RangeInclusive<u8>>,
    free: Mask,
    numbers_per_row: Option<usize>,
    strip: usize,
    prizes: Vec<String>,
}

/// A setup, and what follows from it.
struct Shared {
    setup: Setup,
    lines: Vec<(WinPattern, Mask)>,
    pools: Vec<Pool>,
    planner: OnceLock<Option<Planner>>,
}

/// A range of balls, and the cells that take their numbers from it.
pub(crate) struct Pool {
    pub(crate) balls: Vec<Ball>,
    /// Column by column, from the top.
    pub(crate) cells: Vec<usize>,
}

/// A card, a pattern or a hall was used with one of another variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("cards and patterns must be of the same variant")]
#[non_exhaustive]
pub struct OtherVariantError;

impl Variant {
    fn new(setup: Setup) -> Self {
        let (rows, columns) = (setup.rows, setup.column_ranges.len());
        let mut lines = win::lines(rows, columns);
        if setup.numbers_per_row.is_some_and(|numbers| numbers < columns) {
            lines.retain(|(line, _)| matches!(line, WinPattern::Row(_)));
        }

        let mut pools: Vec<Pool> = Vec::new();
        for (column, range) in setup.column_ranges.iter().enumerate() {
            let balls: Vec<Ball> = range.clone().map(Ball).collect();
            let cells = (column..rows * columns).step_by(columns).filter(|&i| !setup.free.has(i));
            match pools.iter_mut().find(|pool| pool.balls == balls) {
                Some(pool) => pool.cells.extend(cells),
                None => pools.push(Pool { balls, cells: cells.collect() }),
            }
        }
        Self(Arc::new(Shared { setup, lines, pools, planner: OnceLock::new() }))
    }

    /// How many rows a card has.
    pub fn rows(&self) -> usize {
        self.0.setup.rows
    }

    /// How many columns a card has.
    pub fn columns(&self) -> usize {
        self.column_ranges().len()
    }

    /// The numbers that each column may hold, from the left.
    pub fn column_ranges(&self) -> &[RangeInclusive<u8>] {
        &self.0.setup.column_ranges
    }

    /// Whether a cell is a free space on every card.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.index_of(cell).is_some_and(|index| self.free().has(index))
    }

    /// How many numbers each row holds, if the cards are tickets. The other cells are blank.
    pub fn numbers_per_row(&self) -> Option<usize> {
        self.0.setup.numbers_per_row
    }

    /// Whether some cells of each card are blank.
    pub fn has_blanks(&self) -> bool {
        self.numbers_per_row().is_some_and(|numbers| numbers < self.columns())
    }

    /// A column's letter of BINGO, if the card has five columns with rising ranges.
    pub fn letter(&self, column: usize) -> Option<char> {
        let ranges = self.column_ranges();
        let has_letters = ranges.len() == 5 && ranges.is_sorted_by(|a, b| a.end() < b.start());
        "BINGO".chars().nth(column).filter(|_| has_letters)
    }

    /// How many numbers a card holds.
    pub fn numbers(&self) -> usize {
        self.rows() * self.numbers_per_row().unwrap_or(self.columns()) - self.free().len()
    }

    /// How many cards are dealt together so as to hold each ball once, or 1 if cards come singly.
    pub fn strip(&self) -> usize {
        self.0.setup.strip
    }

    /// Every ball, from the lowest to the highest.
    pub fn balls(&self) -> impl Iterator<Item = Ball> + use<> {
        self.ball_range().map(Ball)
    }

    /// The ball with this number.
    ///
    /// # Errors
    ///
    /// If the variant has no such ball.
    #[inline]
    pub fn ball(&self, number: i32) -> Result<Ball, NumberOutOfRangeError> {
        Ball::called(&self.0.setup.balls, number)
    }

    pub(crate) fn ball_range(&self) -> RangeInclusive<u8> {
        self.0.setup.balls.clone()
    }

    pub(crate) fn prize_names(&self) -> &[String] {
        &self.0.setup.prizes
    }

    pub(crate) fn cells(&self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn free(&self) -> Mask {
        self.0.setup.free
    }

    pub(crate) fn lines(&self) -> &[(WinPattern, Mask)] {
        &self.0.lines
    }

    pub(crate) fn pools(&self) -> &[Pool] {
        &self.0.pools
    }

    /// What lays out this variant's tickets, if it has tickets. It is worked out on first use.
    pub(crate) fn planner(&self) -> Option<&Planner> {
        self.0.planner.get_or_init(|| Planner::new(self)).as_ref()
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

    /// Variants that differ only in their usual prizes have the same cards.
    pub(crate) fn must_be(&self, other: &Self) -> Result<(), OtherVariantError> {
        let cards = |variant: &Self| Setup { prizes: Vec::new(), ..variant.0.setup.clone() };
        if self == other || cards(self) == cards(other) { Ok(()) } else { Err(OtherVariantError) }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.setup == other.0.setup
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.debug_tuple("Variant").field(&name).finish(),
            None => f.debug_tuple("Variant").field(&self.0.setup).finish(),
        }
    }
}
