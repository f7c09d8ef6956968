//! A card: its numbers, its marks and its wins.

use std::fmt;

use rand::Rng;

use crate::cell::Mask;
use crate::shuffle::shuffled;
use crate::validation::validate;
use crate::{Ball, Cell, InvalidCardError, NumberOutOfRangeError, Variant, WinPattern};

/// A legal card, and the marks on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    variant: Variant,
    /// In reading order, with `None` for the free space.
    balls: Box<[Option<Ball>]>,
    /// For each number, its index in `balls`, so that marking needs no search.
    places: Box<[Option<u8>]>,
    marked: Mask,
}

impl Card {
    /// A card with these rows of numbers, where `None` is the free space.
    ///
    /// # Errors
    ///
    /// If the rows are not a legal card of the variant. The error lists every fault.
    pub fn new(
        variant: &Variant,
        rows: &[impl AsRef<[Option<i32>]>],
    ) -> Result<Self, InvalidCardError> {
        Ok(Self::unmarked(variant, validate(variant, rows)?))
    }

    /// A random card. Every legal US card is equally likely.
    pub fn random(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        let width = variant.columns();
        let mut balls = vec![None; variant.rows() * width];
        for column in 0..width {
            let places =
                (column..balls.len()).step_by(width).filter(|&index| !variant.free().has(index));
            for (index, ball) in places.zip(shuffled(variant.column_range(column).map(Ball), rng)) {
                balls[index] = Some(ball);
            }
        }
        Self::unmarked(variant, balls.into())
    }

    fn unmarked(variant: &Variant, balls: Box<[Option<Ball>]>) -> Self {
        let mut places = vec![None; usize::from(variant.highest_ball()) + 1];
        for (index, ball) in (0..).zip(&balls) {
            if let Some(ball) = ball {
                places[usize::from(ball.number())] = Some(index);
            }
        }
        Self { variant: variant.clone(), balls, places: places.into(), marked: variant.free() }
    }

    /// The kind of bingo that this card is for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The rows from the top, with `None` for the free space.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Ball>]> {
        self.balls.chunks(self.variant.columns())
    }

    /// The number in a cell. The free space has none, nor has a cell off the card.
    pub fn number(&self, cell: Cell) -> Option<Ball> {
        self.balls[self.variant.index_of(cell)?]
    }

    /// Whether a cell is marked. The free space always is.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.variant.index_of(cell).is_some_and(|index| self.marked.has(index))
    }

    /// Marks a called number, given as a [`Ball`] or an integer, and returns its cell. A number
    /// that is not on the card, or is marked already, changes nothing and returns `None`.
    ///
    /// # Errors
    ///
    /// If the variant has no ball with that number.
    pub fn mark(&mut self, number: impl Into<i32>) -> Result<Option<Cell>, NumberOutOfRangeError> {
        let ball = self.variant.ball(number.into())?;
        Ok(self.mark_ball(ball).map(|index| self.variant.cell_at(index)))
    }

    /// Marks a ball and returns its index, if that is a new mark.
    #[inline]
    pub(crate) fn mark_ball(&mut self, ball: Ball) -> Option<usize> {
        let place = self.places.get(usize::from(ball.number())).copied().flatten();
        let index = usize::from(place?);
        let is_new = !self.marked.has(index);
        self.marked = self.marked.with(index);
        is_new.then_some(index)
    }

    /// The first of the card's [`wins`](Self::wins), if it has any.
    #[inline]
    pub fn win(&self) -> Option<WinPattern> {
        self.wins().next()
    }

    /// Every full line: rows from the top, columns from the left, main diagonal, anti-diagonal.
    #[inline]
    pub fn wins(&self) -> impl Iterator<Item = WinPattern> {
        let lines = self.variant.lines().iter();
        lines.filter(|(_, cells)| self.marked.covers(*cells)).map(|(line, _)| *line)
    }
}

/// Draws the card as a grid, with the marked cells in brackets.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, ball) in self.balls.iter().enumerate() {
            if index > 0 && index % self.variant.columns() == 0 {
                writeln!(f)?;
            }
            match ball {
                None => write!(f, "[  ]")?,
                Some(ball) if self.marked.has(index) => write!(f, "[{ball:2}]")?,
                Some(ball) => write!(f, " {ball:2} ")?,
            }
        }
        Ok(())
    }
}
