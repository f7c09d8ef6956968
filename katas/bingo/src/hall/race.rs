//! A hall's cards, racing for one pattern.

use super::Hall;
use super::kernel::{BLOCK, Bytes, Job, Lookup, Score};
use crate::draw::{BallTable, NEVER};
use crate::{Draw, Pattern, Shape};

/// The cards of a [`Hall`] and a pattern, ready to judge draws.
#[derive(Clone, Debug)]
pub struct Race<'hall> {
    hall: &'hall Hall,
    shapes: Vec<Vec<Lookup>>,
    is_wide: bool,
}

/// When a prize was won, and by which cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub(super) call: u8,
    cards: Vec<usize>,
}

impl Win {
    /// The winning call, counted from 1.
    pub fn call(&self) -> usize {
        self.call.into()
    }

    /// The numbers of the cards that share the prize, rising. There is at least one.
    pub fn cards(&self) -> &[usize] {
        &self.cards
    }

    /// The same numbers, to keep.
    pub fn into_cards(self) -> Vec<usize> {
        self.cards
    }
}

impl<'hall> Race<'hall> {
    pub(super) fn new(hall: &'hall Hall, pattern: &Pattern) -> Self {
        let ranges = hall.variant.column_ranges();
        let lookups = |shape: &Shape| {
            let mut lookups = Vec::new();
            for (place, &(index, lowest)) in (0..).zip(&hall.places) {
                if shape.cells.has(index) {
                    let offsets = (0..=ranges[index % ranges.len()].end() - lowest).step_by(16);
                    lookups.extend(offsets.map(|from| Lookup { place, from, ball: lowest + from }));
                }
            }
            lookups
        };
        let is_wide = ranges.iter().any(|range| range.len() > 16);
        Self { hall, shapes: pattern.shapes().iter().map(lookups).collect(), is_wide }
    }

    /// The first call on which any card wins, with all that do.
    pub fn first_win(&self, draw: &Draw) -> Option<Win> {
        self.first_win_from(0, draw)
    }

    /// The same, for a prize that cannot be won before the call on which it `opens`.
    pub(super) fn first_win_from(&self, opens: u8, draw: &Draw) -> Option<Win> {
        let mut win = Win { call: NEVER - 1, cards: Vec::new() };
        let mut calls = Bytes([0; BLOCK]);
        for block in 0..self.hall.len.div_ceil(BLOCK) {
            let call = self.score(block, Score::Latest, draw.table(), &mut calls).max(opens);
            if call < win.call {
                win.call = call;
                win.cards.clear();
            }
            if call == win.call {
                let cards = calls.at_most(call, self.cards_in(block));
                win.cards.extend(cards.map(|lane| block * BLOCK + lane + 1));
            }
        }
        (!win.cards.is_empty()).then_some(win)
    }

    /// For each card in order, the call on which it has the pattern, if it has.
    pub fn won_at(&self, draw: &Draw) -> impl Iterator<Item = Option<usize>> + use<> {
        let calls = self.scores(Score::Latest, draw.table());
        calls.into_iter().map(|call| (call != NEVER).then_some(call.into()))
    }

    /// For each card in order, the fewest numbers that it still needs.
    pub fn needs(&self, draw: &Draw) -> impl Iterator<Item = usize> + use<> {
        self.scores(Score::Sum, &draw.uncalled()).into_iter().map(usize::from)
    }

    /// How many cards have not won, and need just one more number.
    pub fn one_away(&self, draw: &Draw) -> usize {
        self.needs(draw).filter(|&numbers| numbers == 1).count()
    }

    fn scores(&self, score: Score, table: &BallTable) -> Vec<u8> {
        let (mut all, mut scores) = (Vec::with_capacity(self.hall.len), Bytes([0; BLOCK]));
        for block in 0..self.hall.len.div_ceil(BLOCK) {
            self.score(block, score, table, &mut scores);
            all.extend(&scores.0[..self.cards_in(block)]);
        }
        all
    }

    /// Scores one block of cards, and returns the lowest score.
    fn score(&self, block: usize, score: Score, table: &BallTable, scores: &mut Bytes) -> u8 {
        let places = self.hall.places.len();
        let (block_bytes, later) = self.hall.bytes[block * places..].split_at(places);
        let job = Job {
            block: block_bytes,
            next_block: later.get(..places).unwrap_or_default(),
            cards: self.cards_in(block),
            shapes: &self.shapes,
            is_wide: self.is_wide,
            score,
            table,
        };
        self.hall.instructions.run(&job, scores)
    }

    fn cards_in(&self, block: usize) -> usize {
        BLOCK.min(self.hall.len - block * BLOCK)
    }
}
