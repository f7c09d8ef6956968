//! Many cards, checked at once.
//!
//! A card finishes a shape on the latest call of its numbers, and wins on the earliest such finish.
//! So no card is ever marked: each number is looked up in a table of calls, and the rest is `max`
//! and `min`. Cards are stored cell by cell, so that one vector instruction does 32 of them.

mod kernel;
mod lanes;
mod race;
mod twelve_lines;

use std::borrow::Borrow;
use std::fmt;

use self::kernel::{BLOCK, Bytes, NO_NUMBER};
use self::lanes::Instructions;
pub use self::race::{Award, Race};
use crate::{Ball, Card, Deck, Draw, OtherVariantError, Pattern, Variant};

/// Cards that are laid out to be checked together, in the order given.
#[derive(Clone)]
pub struct Hall {
    variant: Variant,
    len: usize,
    /// For each block of cards and each cell, every card's offset from its column's lowest number.
    bytes: Vec<Bytes>,
    instructions: Instructions,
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
        let mut hall = Self::empty(variant);
        for card in cards {
            variant.check_same_cards(card.borrow().variant())?;
            hall.push(card.borrow().cells());
        }
        Ok(hall)
    }

    fn empty(variant: &Variant) -> Self {
        let instructions = Instructions::best();
        Self { variant: variant.clone(), len: 0, bytes: Vec::new(), instructions }
    }

    fn push(&mut self, cells: &[Option<Ball>]) {
        let ranges = self.variant.column_ranges().iter().cycle();
        let offsets = cells
            .iter()
            .zip(ranges)
            .map(|(cell, range)| cell.map_or(NO_NUMBER, |ball| ball.0 - range.start()));
        let lane = self.len % BLOCK;
        if lane == 0 {
            // Fill a new block with copies of this card, so that unused lanes cannot win before a
            // real one.
            self.bytes.extend(offsets.map(|offset| Bytes([offset; BLOCK])));
        } else {
            let block = self.bytes.len() - cells.len();
            for (bytes, offset) in self.bytes[block..].iter_mut().zip(offsets) {
                bytes.0[lane] = offset;
            }
        }
        self.len += 1;
    }

    /// The same hall, checked by portable code only. The answers are the same.
    ///
    /// Otherwise a hall uses AVX2 on an x86-64 processor that has it, and NEON on 64-bit ARM.
    pub fn without_vectors(self) -> Self {
        Self { instructions: Instructions::PORTABLE, ..self }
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
        size_of_val(self.bytes.as_slice())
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
    /// that has the pattern by then shares it.
    ///
    /// # Errors
    ///
    /// If a prize is for another variant.
    pub fn award(&self, prizes: &[Pattern], draw: &Draw) -> Result<Vec<Award>, OtherVariantError> {
        let races = prizes.iter().map(|prize| self.race(prize)).collect::<Result<Vec<_>, _>>()?;
        let mut opens = 0;
        let won =
            |race: &Race| race.first_win_from(opens, draw.table()).inspect(|win| opens = win.call);
        Ok(races.iter().map_while(won).collect())
    }
}

impl From<&Deck> for Hall {
    fn from(deck: &Deck) -> Self {
        let mut hall = Self::empty(deck.variant());
        hall.bytes.reserve_exact(deck.len().div_ceil(BLOCK) * deck.variant().cell_count());
        deck.grids().for_each(|cells| hall.push(cells));
        hall
    }
}

impl fmt::Debug for Hall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut hall = f.debug_struct("Hall");
        hall.field("variant", &self.variant).field("len", &self.len).finish_non_exhaustive()
    }
}
