//! A kind of bingo, such as the US game in `us75.rs`.

use std::any::Any;
use std::fmt;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use rand::Rng;

use super::ball::{Ball, NumberOutOfRangeError};
use super::card_fault::CardFault;
use super::cell::{Cell, Mask};
use super::layout::{Layout, Pool};
use super::win::{self, WinPattern};

/// A kind of bingo: its balls and the layout of its cards. Clones share their data.
///
/// Four are built in, and a [`VariantBuilder`](crate::VariantBuilder) makes others.
#[derive(Clone)]
pub struct Variant(Arc<VariantData>);

struct VariantData {
    name: Option<&'static str>,
    layout: Layout,
    prize_names: Vec<String>,
    extra_rules: Option<Box<dyn ExtraRules>>,
    // These three follow from the layout. They are kept so that they are worked out only once.
    lines: Vec<(WinPattern, Mask)>,
    lines_by_cell: Vec<[Mask; 4]>,
    pools: Vec<Pool>,
}

/// How to deal and check cards that have more rules than their column ranges. US cards have none.
pub(crate) trait ExtraRules: Any + Send + Sync + RefUnwindSafe {
    /// Fills empty `cells` with random legal cards.
    fn deal(&self, cells: &mut [Option<Ball>], rng: &mut dyn Rng);

    /// How `rows` break these rules. `balls` holds those of their numbers that broke no other rule.
    fn faults(&self, rows: &[&[Option<i32>]], balls: &[Option<Ball>]) -> Vec<CardFault>;
}

impl Variant {
    pub(crate) fn new(
        name: Option<&'static str>,
        layout: Layout,
        prize_names: &[impl ToString],
        extra_rules: Option<Box<dyn ExtraRules>>,
    ) -> Self {
        let lines = win::lines(&layout);
        Self(Arc::new(VariantData {
            name,
            prize_names: prize_names.iter().map(ToString::to_string).collect(),
            extra_rules,
            lines_by_cell: (0..=Mask::CELLS)
                .map(|index| win::lines_through(&lines, index))
                .collect(),
            lines,
            pools: layout.pools(),
            layout,
        }))
    }

    /// This variant's name, if it equals a built-in one.
    pub fn name(&self) -> Option<&'static str> {
        self.0.name
    }

    /// How many rows a card has.
    pub fn rows(&self) -> usize {
        self.layout().rows
    }

    /// How many columns a card has.
    pub fn columns(&self) -> usize {
        self.layout().columns()
    }

    /// The numbers that each column may hold, from the left.
    pub fn column_ranges(&self) -> &[RangeInclusive<u8>] {
        &self.layout().column_ranges
    }

    /// Whether a cell is a free space on every card.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.layout().index_of(cell).is_some_and(|index| self.free().has(index))
    }

    /// A column's letter of BINGO, if the card has five columns with rising ranges.
    pub fn letter(&self, column: usize) -> Option<char> {
        let ranges = self.column_ranges();
        let has_letters = ranges.len() == 5 && ranges.is_sorted_by(|a, b| a.end() < b.start());
        "BINGO".chars().nth(column).filter(|_| has_letters)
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
        Ball::called(&self.layout().balls, number)
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.0.layout
    }

    pub(crate) fn ball_range(&self) -> RangeInclusive<u8> {
        self.layout().balls.clone()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.layout().cell_count()
    }

    pub(crate) fn free(&self) -> Mask {
        self.layout().free
    }

    /// The lines that win, each with its cells.
    pub(crate) fn lines(&self) -> &[(WinPattern, Mask)] {
        &self.0.lines
    }

    #[inline]
    pub(crate) fn lines_through(&self, index: usize) -> &[Mask; 4] {
        &self.0.lines_by_cell[index]
    }

    pub(crate) fn pools(&self) -> &[Pool] {
        &self.0.pools
    }

    pub(crate) fn prize_names(&self) -> &[String] {
        &self.0.prize_names
    }

    pub(crate) fn extra_rules(&self) -> Option<&dyn ExtraRules> {
        self.0.extra_rules.as_deref()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.layout() == other.layout() && self.prize_names() == other.prize_names())
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tuple = f.debug_tuple("Variant");
        match self.name() {
            Some(name) => tuple.field(&name).finish(),
            None => tuple.field(self.layout()).field(&self.prize_names()).finish(),
        }
    }
}
