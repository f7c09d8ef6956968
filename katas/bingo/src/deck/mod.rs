//! A numbered set of cards, no two with the same numbers.

mod number_sets;

use std::slice::Chunks;

use rand::Rng;
use thiserror::Error;

use self::number_sets::NumberSets;
use crate::counting::{choose, to_f64};
use crate::kata::deal::fill_columns;
use crate::ticket::TicketRules;
use crate::{Ball, Card, Variant};

/// Cards numbered from 1, no two of which hold the same set of numbers.
///
/// The same stream of random words always gives the same deck, and a smaller deck is the start of a
/// larger one. Where the variant has strips, cards come a strip at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    variant: Variant,
    /// Each card's cells in reading order.
    cells: Vec<Option<Ball>>,
}

/// A deck cannot have that many cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum DeckError {
    /// They are more than [`Deck::MAX_CARDS`].
    #[error("a deck has at most {} cards, not {asked}", Deck::MAX_CARDS)]
    #[non_exhaustive]
    TooLarge {
        /// How many were asked for.
        asked: usize,
    },
    /// The variant has fewer sets of numbers.
    #[error("there are only {exist} cards with different numbers, not {asked}")]
    #[non_exhaustive]
    NotSoMany {
        /// How many were asked for.
        asked: usize,
        /// How many sets of numbers there are.
        exist: usize,
    },
    /// Nearly every set is used, and no strip was found among the rest.
    #[error("after {dealt} cards, no more could be found that repeat none of them")]
    #[non_exhaustive]
    RanOut {
        /// How many cards were dealt.
        dealt: usize,
    },
}

impl Deck {
    /// The size of the largest deck.
    pub const MAX_CARDS: usize = 1_000_000;

    /// Deals `count` cards. A strip that would repeat a set of numbers is skipped.
    ///
    /// # Errors
    ///
    /// If `count` is past the limit, or the variant has too few different cards.
    pub fn deal(
        variant: &Variant,
        count: usize,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Self, DeckError> {
        check_count(variant, count)?;
        let size = variant.cell_count();
        let mut cells = Vec::with_capacity((count + variant.strip()) * size);
        let mut seen = NumberSets::new(count + variant.strip(), size);
        // Going through `ExtraRules::deal` would cost an indirect call for every random word.
        let ticket_rules = TicketRules::of(variant);
        let mut repeats = 0;
        while seen.len() < count {
            let start = cells.len();
            cells.resize(start + variant.strip() * size, None);
            match ticket_rules {
                Some(rules) => rules.deal_strip(&mut cells[start..], rng),
                None => fill_columns(variant, &mut cells[start..], rng),
            }
            if seen.add_strip(&cells) {
                continue;
            }
            cells.truncate(start);
            repeats += 1;
            // Drawing all of n equally likely cards takes about n ln n tries (the coupon
            // collector's problem). The chance of needing more than this limit is about 1 in 10¹³.
            if repeats > 100_000 + 45 * count {
                return Err(DeckError::RanOut { dealt: seen.len() });
            }
        }
        cells.truncate(count * size);
        Ok(Self { variant: variant.clone(), cells })
    }

    /// The kind of bingo that these cards are for.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.cells.len() / self.variant.cell_count()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The card with this number, unmarked.
    pub fn card(&self, number: usize) -> Option<Card> {
        let cells = self.grids().nth(number.checked_sub(1)?)?;
        Some(Card::unmarked(&self.variant, cells.into()))
    }

    /// Every card in order, unmarked.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = Card> {
        self.grids().map(|cells| Card::unmarked(&self.variant, cells.into()))
    }

    pub(crate) fn grid(&self, index: usize) -> &[Option<Ball>] {
        &self.cells[index * self.variant.cell_count()..][..self.variant.cell_count()]
    }

    pub(crate) fn grids(&self) -> Chunks<'_, Option<Ball>> {
        self.cells.chunks(self.variant.cell_count())
    }
}

/// Refuses a count that no deck can have.
pub(crate) fn check_count(variant: &Variant, asked: usize) -> Result<(), DeckError> {
    if asked > Deck::MAX_CARDS {
        return Err(DeckError::TooLarge { asked });
    }
    let exist = variant.number_sets();
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a small count")]
    if to_f64(asked) > exist {
        Err(DeckError::NotSoMany { asked, exist: exist as usize })
    } else {
        Ok(())
    }
}

impl Variant {
    /// How many different sets of numbers a card can hold. Past 2⁵³ it is rounded.
    pub fn number_sets(&self) -> f64 {
        // `sets[k]` is how many sets of k numbers can be taken from the pools counted so far.
        let mut sets = vec![0.0; self.numbers() + 1];
        sets[0] = 1.0;
        for pool in self.pools() {
            let most = pool.cells.len();
            let least = if self.numbers_per_row().is_some() { 1 } else { most };
            let with_pool = |size: usize| {
                (least..=most.min(size)).map(|k| sets[size - k] * choose(pool.balls.len(), k)).sum()
            };
            sets = (0..sets.len()).map(with_pool).collect();
        }
        sets[self.numbers()]
    }
}
