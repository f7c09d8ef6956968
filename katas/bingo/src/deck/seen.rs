//! Which sets of numbers a deck has so far.

use hashbrown::HashTable;

use crate::Ball;

/// The indices of a deck's cards, filed by the numbers that they hold.
pub(super) struct Seen {
    cards: HashTable<u32>,
    cells_per_card: usize,
}

impl Seen {
    pub(super) fn new(capacity: usize, cells_per_card: usize) -> Self {
        Self { cards: HashTable::with_capacity(capacity), cells_per_card }
    }

    pub(super) fn len(&self) -> usize {
        self.cards.len()
    }

    /// Adds the strip with which the deck's `cells` end, unless it repeats an earlier card. The
    /// cards of one strip have no number in common.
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

/// The sum of a scrambled word for each cell, which is the same wherever the numbers stand.
fn hash(card: &[Option<Ball>]) -> u64 {
    let word = |cell: &Option<Ball>| WORDS[usize::from(cell.map_or(u8::MAX, Ball::number))];
    card.iter().map(word).fold(0, u64::wrapping_add)
}

static WORDS: [u64; 256] = {
    let (mut words, mut word, mut index) = ([0; 256], 1_u64, 0);
    while index < words.len() {
        word = word.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        words[index] = word;
        index += 1;
    }
    words
};
