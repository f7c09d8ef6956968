//! Which sets of numbers a deck has so far.

use hashbrown::HashTable;

use crate::Ball;

/// The indices of a deck's cards, hashed by the set of numbers on each.
pub(super) struct NumberSets {
    cards: HashTable<u32>,
    cells_per_card: usize,
}

impl NumberSets {
    pub(super) fn new(capacity: usize, cells_per_card: usize) -> Self {
        Self { cards: HashTable::with_capacity(capacity), cells_per_card }
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    /// Adds the last strip in the deck's `cells`. Returns false and adds nothing if one of its
    /// cards repeats an earlier card. Cards of one strip share no number, so they need no
    /// comparing.
    pub(super) fn add_strip(&mut self, cells: &[Option<Ball>]) -> bool {
        let size = self.cells_per_card;
        let card = |index: &u32| &cells[*index as usize * size..][..size];
        let first = u32::try_from(self.len()).expect("a deck has about a million cards at most");
        let strip = cells[self.len() * size..].chunks(size).zip(first..);
        let is_repeat = |(new, _)| {
            self.cards.find(hash(new), |old| numbers(card(old)) == numbers(new)).is_some()
        };
        if strip.clone().any(is_repeat) {
            return false;
        }
        for (new, index) in strip {
            self.cards.insert_unique(hash(new), index, |old| hash(card(old)));
        }
        true
    }
}

/// A bit for each ball on the card.
fn numbers(card: &[Option<Ball>]) -> [u64; 4] {
    let mut set = [0; 4];
    for ball in card.iter().flatten() {
        set[usize::from(ball.0 / 64)] |= 1 << (ball.0 % 64);
    }
    set
}

/// Adds up a fixed random word for each cell, so that the order of the numbers makes no difference.
fn hash(card: &[Option<Ball>]) -> u64 {
    let word = |cell: &Option<Ball>| WORDS[usize::from(cell.map_or(u8::MAX, Ball::number))];
    card.iter().map(word).fold(0, u64::wrapping_add)
}

/// A pseudo-random word for each value of a cell.
static WORDS: [u64; 256] = {
    let mut words = [0; 256];
    let mut word = 1_u64;
    let mut index = 0;
    while index < words.len() {
        word = word.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        words[index] = word;
        index += 1;
    }
    words
};
