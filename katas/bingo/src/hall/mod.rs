//! Many cards, checked at once.
//!
//! A hall keeps sets of cards, with one bit for each card. Calling a ball adds the cards that hold it
//! in some cell to those that have that cell marked. The cards that have a shape are then the
//! intersection of its cells' sets.

mod award;
mod counting;
mod counts;
mod each_card;
mod first_win;
mod marks;
mod plan;
mod race;
mod sets;

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

pub use self::award::Award;
pub use self::race::Race;
use self::sets::Sets;
use crate::cell::Mask;
use crate::{Ball, Card, Deck, Draw, OtherVariantError, Pattern, Variant};

/// How many bytes a processor fetches from memory at a time.
const CACHE_LINE: usize = 64;

/// The most cells on a built-in card. The marks of so few take less time to clear.
const FEW_CELLS: usize = 27;

/// Cards that are laid out to be checked together, in the order given.
#[derive(Clone)]
pub struct Hall {
    variant: Variant,
    len: usize,
    sets: Sets,
    /// A block has up to 64 times this many cards, so that each part of a set is this many words.
    words_in_a_part: usize,
    words: Arc<Vec<u64>>,
    /// The first of the words that is used. It is at the start of a cache line.
    start: usize,
    may_use_wide_vectors: bool,
}

/// Work on a hall, which is compiled for each size of a block and of a card.
trait Task {
    type Output;

    fn run<const WORDS: usize, const CELLS: usize>(&self) -> Self::Output;
}

impl Hall {
    /// A hall of these cards. Their marks play no part.
    ///
    /// # Errors
    ///
    /// If a card is of another variant.
    pub fn new(
        variant: &Variant,
        cards: impl IntoIterator<Item = impl Borrow<Card>>,
    ) -> Result<Self, OtherVariantError> {
        let mut cells = Vec::new();
        for card in cards {
            variant.check_same_cards(card.borrow().variant())?;
            cells.extend(card.borrow().cells());
        }
        Ok(Self::of(variant, cells.chunks(variant.cell_count())))
    }

    fn of<'a>(variant: &Variant, cards: impl ExactSizeIterator<Item = &'a [Option<Ball>]>) -> Self {
        let len = cards.len();
        let words_in_a_part = match len {
            0..=64 => 1,
            65..=256 => 4,
            _ => 16,
        };
        let sets = Sets::new(variant, len.div_ceil(64 * words_in_a_part));
        let mut words = vec![0_u64; sets.parts * words_in_a_part + CACHE_LINE / 8];
        let start = words.as_ptr().addr().wrapping_neg() % CACHE_LINE / 8;
        for (card, cells) in cards.enumerate() {
            let block = card / 64 / words_in_a_part;
            let word = start + card / 64 % words_in_a_part;
            let mut add_to = |part: usize| words[word + part * words_in_a_part] |= 1 << (card % 64);
            for (&slot, &ball) in sets.slots.iter().zip(cells) {
                if let Some(sets) = ball.map(|ball| sets.of(ball)) {
                    let (first, second) = sets.parts_for(block);
                    let within = slot - sets.slots().start;
                    add_to(first + within);
                    if let Some(second) = second {
                        add_to(second + within);
                    }
                } else if sets.has_blanks {
                    add_to(sets.blanks_for(block).start + slot);
                }
            }
        }
        let variant = variant.clone();
        Self {
            variant,
            len,
            sets,
            words_in_a_part,
            words: words.into(),
            start,
            may_use_wide_vectors: true,
        }
    }

    /// Each card's cells in reading order, read back from the sets.
    fn cells(&self) -> Vec<Option<Ball>> {
        let size = self.variant.cell_count();
        let mut cells = vec![None; self.len * size];
        for (ball, word) in self
            .variant
            .balls()
            .flat_map(|ball| (0..self.len.div_ceil(64)).map(move |word| (ball, word)))
        {
            let sets = self.sets.of(ball);
            let (first, second) = sets.parts_for(word / self.words_in_a_part);
            for cell in (0..size).filter(|&cell| sets.slots().contains(&self.sets.slots[cell])) {
                let within = self.sets.slots[cell] - sets.slots().start;
                let holders = |part: usize| {
                    self.words[self.start
                        + (part + within) * self.words_in_a_part
                        + word % self.words_in_a_part]
                };
                for bit in Mask::from(holders(first) & second.map_or(u64::MAX, holders)).iter() {
                    cells[(64 * word + bit) * size + cell] = Some(ball);
                }
            }
        }
        cells
    }

    fn parts<const WORDS: usize>(&self) -> &[[u64; WORDS]] {
        self.words[self.start..].as_chunks().0
    }

    fn run<T: Task>(&self, task: &T) -> T::Output {
        match (self.words_in_a_part, self.variant.cell_count() <= FEW_CELLS) {
            (1, true) => task.run::<1, FEW_CELLS>(),
            (4, true) => task.run::<4, FEW_CELLS>(),
            (_, true) => task.run::<16, FEW_CELLS>(),
            (1, false) => task.run::<1, { Mask::CELLS }>(),
            (4, false) => task.run::<4, { Mask::CELLS }>(),
            (_, false) => task.run::<16, { Mask::CELLS }>(),
        }
    }

    /// The same hall, checked with only the instructions that the program was compiled for. The
    /// answers are the same.
    ///
    /// Otherwise a hall uses AVX2 or AVX-512 on an x86-64 processor that has them.
    pub fn without_vectors(self) -> Self {
        Self { may_use_wide_vectors: false, ..self }
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How much memory the cards fill.
    pub fn size_in_bytes(&self) -> usize {
        size_of_val(self.words.as_slice())
    }

    /// Prepares to check the cards for a pattern. One race can judge any number of draws.
    ///
    /// # Errors
    ///
    /// If the pattern is for another variant.
    pub fn race(&self, pattern: &Pattern) -> Result<Race<'_>, OtherVariantError> {
        self.variant.check_same_cards(pattern.variant())?;
        Ok(Race::new(self, pattern))
    }

    /// Plays prizes in order on one draw, and returns who won each. Those not yet won are left out.
    ///
    /// A prize opens on the call that wins the one before, so one ball can win several. Every card
    /// that has the pattern by then shares it, unless it has won an earlier prize for that pattern.
    ///
    /// # Errors
    ///
    /// If a prize is for another variant.
    pub fn award(&self, prizes: &[Pattern], draw: &Draw) -> Result<Vec<Award>, OtherVariantError> {
        let races = prizes.iter().map(|prize| self.race(prize)).collect::<Result<Vec<_>, _>>()?;
        let mut awards: Vec<Award> = Vec::new();
        for (pattern, race) in prizes.iter().zip(races) {
            let opens = awards.last().map_or(0, Award::call);
            let alike = prizes.iter().zip(&awards).filter(|(earlier, _)| earlier.is_like(pattern));
            let barred: HashSet<usize> =
                alike.flat_map(|(_, award)| &award.cards).copied().collect();
            let award = if barred.is_empty() {
                race.first_win_from(opens, draw.calls())
            } else {
                race.first_win_without(&barred, opens, draw)
            };
            let Some(award) = award else { break };
            awards.push(award);
        }
        Ok(awards)
    }
}

impl From<&Deck> for Hall {
    fn from(deck: &Deck) -> Self {
        Self::of(deck.variant(), deck.grids())
    }
}

impl fmt::Debug for Hall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hall = f.debug_struct("Hall");
        hall.field("variant", &self.variant).field("len", &self.len).finish_non_exhaustive()
    }
}
