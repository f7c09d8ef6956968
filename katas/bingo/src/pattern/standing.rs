//! Whether one card has a pattern after some calls. The faster code in `hall` is tested against
//! this.

use crate::cell::Mask;
use crate::{Ball, Card, Draw, OtherVariantError, Pattern, Shape};

/// Whether a card has won, and how or why not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The card has a full shape.
    #[non_exhaustive]
    Won {
        /// The call that first completed a shape, counted from 1.
        call: usize,
        /// Every shape that this call completed.
        shapes: Vec<Shape>,
    },
    /// It has none yet.
    #[non_exhaustive]
    Needs {
        /// The fewest numbers that would complete a shape, rising. If several shapes need equally
        /// few, these are for the one that comes first in the pattern.
        numbers: Vec<Ball>,
    },
}

impl Standing {
    /// The call on which the card won.
    pub fn won_at(&self) -> Option<usize> {
        match self {
            Self::Won { call, .. } => Some(*call),
            Self::Needs { .. } => None,
        }
    }

    /// The shapes that it won with: none, if it has not won.
    pub fn shapes(&self) -> &[Shape] {
        match self {
            Self::Won { shapes, .. } => shapes,
            Self::Needs { .. } => &[],
        }
    }

    /// The fewest numbers that the card still needs: none, if it has won.
    pub fn needs(&self) -> &[Ball] {
        match self {
            Self::Won { .. } => &[],
            Self::Needs { numbers } => numbers,
        }
    }
}

impl Pattern {
    /// Judges a card by the calls alone. Its own marks play no part.
    ///
    /// # Errors
    ///
    /// If the card is of another variant.
    pub fn standing(&self, card: &Card, draw: &Draw) -> Result<Standing, OtherVariantError> {
        self.variant.check_same_cards(card.variant())?;
        let is_marked = |cell: &Option<Ball>| cell.is_none_or(|ball| draw.call_of(ball).is_some());
        let marked = Mask::of(card.cells().iter().map(is_marked));
        let shapes = self.shapes_on(card, draw);
        let full = shapes.iter().filter(|shape| marked.covers(shape.cells));
        if let Some(call) = full.filter_map(|shape| completing_call(shape, card, draw)).min() {
            return Ok(Standing::Won { call, shapes: self.finished_on(call, card, draw) });
        }

        let missing = shapes.iter().map(|shape| shape.cells.without(marked));
        let fewest = missing.min_by_key(|cells| cells.len()).unwrap_or_default();
        let mut numbers: Vec<Ball> =
            fewest.iter().filter_map(|index| card.cells()[index]).collect();
        numbers.sort_unstable();
        Ok(Standing::Needs { numbers })
    }

    /// Whether each shape covers a number of this card, so that it cannot win before the first call.
    ///
    /// This holds for every card, except a ticket [with an empty column](Card::as_printed).
    pub fn needs_a_call(&self, card: &Card) -> bool {
        let has_number = |shape: &Shape| shape.cells().any(|cell| card.number(cell).is_some());
        self.by_ticket.is_some() || self.shapes.iter().all(has_number)
    }

    /// The shapes of a card that this call completed.
    pub(crate) fn finished_on(&self, call: usize, card: &Card, draw: &Draw) -> Vec<Shape> {
        self.shapes_on(card, draw)
            .iter()
            .filter(|shape| completing_call(shape, card, draw) == Some(call))
            .copied()
            .collect()
    }
}

fn numbers<'a>(shape: &Shape, card: &'a Card) -> impl Iterator<Item = Ball> + use<'a> {
    shape.cells.iter().filter_map(|index| card.cells()[index])
}

/// The call that completed a shape, if one has.
fn completing_call(shape: &Shape, card: &Card, draw: &Draw) -> Option<usize> {
    numbers(shape, card).try_fold(0, |latest, ball| Some(draw.call_of(ball)?.max(latest)))
}
