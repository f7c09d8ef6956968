//! A card: its numbers, its marks and its wins.

use std::fmt;

use rand::Rng;

use super::ball::{Ball, NumberOutOfRangeError};
use super::card_fault::InvalidCardError;
use super::cell::{Cell, Mask};
use super::deal::random_card;
use super::validation::validate;
use super::variant::Variant;
use super::win::WinPattern;

/// The index of a number that is not on the card. It is one past the largest card's last, so marking
/// it changes nothing, and `mark_ball` needs no `if`.
const NOWHERE: u8 = 64;

/// A legal card, and the marks on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    variant: Variant,
    /// In reading order, with `None` for a free or blank cell.
    balls: Box<[Option<Ball>]>,
    /// For each number, its index in `balls`, so that marking needs no search.
    index_by_number: [u8; 256],
    marked: Mask,
    has_won: bool,
}

impl Card {
    /// A card with these rows of numbers, where `None` is a free or blank cell.
    ///
    /// # Errors
    ///
    /// If the rows are not a legal card of the variant. The error lists every fault.
    pub fn new(
        variant: &Variant,
        rows: &[impl AsRef<[Option<i32>]>],
    ) -> Result<Self, InvalidCardError> {
        let (balls, faults) = validate(variant, rows);
        if !faults.is_empty() {
            return Err(InvalidCardError { faults });
        }
        Ok(Self::unmarked(variant, balls.into()))
    }

    /// A random card. Every legal one is equally likely or, if cards come in strips, every strip.
    pub fn random(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::unmarked(variant, random_card(variant, rng))
    }

    /// A card on which nothing has been called. `balls` must have been checked.
    pub(crate) fn unmarked(variant: &Variant, balls: Box<[Option<Ball>]>) -> Self {
        let mut index_by_number = [NOWHERE; 256];
        for (index, ball) in (0..).zip(&balls) {
            if let Some(ball) = ball {
                index_by_number[usize::from(ball.number())] = index;
            }
        }
        // A cell with no number, such as the free space, is marked from the start.
        let marked = Mask::of(balls.iter().map(Option::is_none));
        let has_won = variant.lines().iter().any(|(_, cells)| marked.covers(*cells));
        Self { variant: variant.clone(), balls, index_by_number, marked, has_won }
    }

    /// The kind of bingo that this card is for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The rows from the top, with `None` for a free or blank cell.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Ball>]> {
        self.balls.chunks(self.variant.columns())
    }

    pub(crate) fn cells(&self) -> &[Option<Ball>] {
        &self.balls
    }

    /// The number in a cell. A free or blank one has none, nor has a cell off the card.
    pub fn number(&self, cell: Cell) -> Option<Ball> {
        self.balls[self.variant.layout().index_of(cell)?]
    }

    /// Whether a cell is marked. A free or blank one always is.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.variant.layout().index_of(cell).is_some_and(|index| self.marked.has(index))
    }

    /// Marks a called number, given as a [`Ball`] or an integer, and returns its cell. A number
    /// that is not on the card, or is marked already, changes nothing and returns `None`.
    ///
    /// # Errors
    ///
    /// If the variant has no ball with that number.
    pub fn mark(&mut self, number: impl Into<i32>) -> Result<Option<Cell>, NumberOutOfRangeError> {
        let ball = self.variant.ball(number.into())?;
        let before = self.marked;
        self.mark_ball(ball);
        let new_mark = self.marked.without(before).iter().next();
        Ok(new_mark.map(|index| self.variant.layout().cell_at(index)))
    }

    /// Marks a ball, if the card has it. Returns whether the card has won.
    #[inline]
    pub(crate) fn mark_ball(&mut self, ball: Ball) -> bool {
        let index = self.index_by_number[usize::from(ball.number())];
        self.marked = self.marked | Mask::only(index);
        // Only a line through the new mark can have been filled.
        for &line in self.variant.lines_through(index.into()) {
            self.has_won |= self.marked.covers(line);
        }
        self.has_won
    }

    /// The first of the card's [`wins`](Self::wins), if it has any.
    #[inline]
    pub fn win(&self) -> Option<WinPattern> {
        if self.has_won { self.wins().next() } else { None }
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
        let width = if *self.variant.ball_range().end() < 100 { 2 } else { 3 };
        for (index, ball) in self.balls.iter().enumerate() {
            if index > 0 && index % self.variant.columns() == 0 {
                writeln!(f)?;
            }
            match ball {
                None if self.variant.free().has(index) => write!(f, "[{:width$}]", "")?,
                None => write!(f, " {:>width$} ", ".")?,
                Some(ball) if self.marked.has(index) => write!(f, "[{ball:width$}]")?,
                Some(ball) => write!(f, " {ball:width$} ")?,
            }
        }
        Ok(())
    }
}
