//! The loop that scores a block of cards, written once for every kind of vector.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instruction set")]

use super::lanes::{LANES, Lanes};
use crate::draw::BallTable;

/// How many cards are stored together. With eight vectors for each cell, reading the pattern as
/// data costs little beside the work on the cards.
pub(super) const BLOCK: usize = 8 * LANES;

/// Stands for the offset of a blank cell. Every lookup gives it 0, as if it were marked at the start.
pub(super) const BLANK: u8 = u8::MAX;

/// A byte for each card of a block.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Bytes(pub(super) [u8; BLOCK]);

/// One cell's numbers, looked up among sixteen balls. A wider column takes several lookups.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookup {
    /// Which of the block's cells.
    pub(super) place: u8,
    /// The offset of the first of the sixteen.
    pub(super) from: u8,
    /// Its number.
    pub(super) ball: u8,
}

/// How a shape's score follows from those of its numbers. A card's is the lowest of its shapes'.
#[derive(Clone, Copy)]
pub(super) enum Score {
    Latest,
    Sum,
}

pub(super) struct Job<'a> {
    pub(super) block: &'a [Bytes],
    pub(super) next_block: &'a [Bytes],
    pub(super) cards: usize,
    pub(super) shapes: &'a [Vec<Lookup>],
    /// Whether any column has more than sixteen numbers.
    pub(super) is_wide: bool,
    pub(super) score: Score,
    /// Each ball's score.
    pub(super) table: &'a BallTable,
}

impl Job<'_> {
    /// Writes each card's score, and returns the lowest.
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&self, scores: &mut Bytes) -> u8 {
        match self.cards.div_ceil(LANES) {
            1 => self.run_vectors::<L, 1>(scores),
            2..=4 => self.run_vectors::<L, 4>(scores),
            _ => self.run_vectors::<L, 8>(scores),
        }
    }

    #[inline(always)]
    fn run_vectors<L: Lanes, const N: usize>(&self, scores: &mut Bytes) -> u8 {
        match (self.score, self.is_wide) {
            (Score::Latest, false) => self.run_as::<L, N, false, false>(scores),
            (Score::Latest, true) => self.run_as::<L, N, false, true>(scores),
            (Score::Sum, _) => self.run_as::<L, N, true, true>(scores),
        }
    }

    #[inline(always)]
    fn run_as<L: Lanes, const N: usize, const SUM: bool, const WIDE: bool>(
        &self,
        scores: &mut Bytes,
    ) -> u8 {
        let mut best = [L::splat(u8::MAX); N];
        for lookups in self.shapes {
            let mut shape = [L::splat(0); N];
            for lookup in lookups {
                let table = self.table[lookup.ball.into()..].first_chunk().expect("it is padded");
                let cell = self.block[usize::from(lookup.place)].0.as_chunks().0;
                if let Some(later) = self.next_block.get(usize::from(lookup.place)) {
                    L::prefetch(later);
                }
                for (shape, offsets) in shape.iter_mut().zip(cell) {
                    let offsets = L::load(offsets);
                    let score = if WIDE {
                        offsets.look_up_from(lookup.from, table)
                    } else {
                        offsets.look_up(table)
                    };
                    *shape = if SUM { shape.add(score) } else { shape.max(score) };
                }
            }
            for (best, shape) in best.iter_mut().zip(shape) {
                *best = best.min(shape);
            }
        }

        let mut lowest = best[0];
        for (scores, best) in scores.0.as_chunks_mut().0.iter_mut().zip(best) {
            *scores = best.bytes();
            lowest = lowest.min(best);
        }
        lowest.bytes().into_iter().fold(u8::MAX, u8::min)
    }
}

impl Bytes {
    /// Which of the first `cards` bytes are at most `limit`. Few are, so they are sought in groups.
    pub(super) fn at_most(&self, limit: u8, cards: usize) -> impl Iterator<Item = usize> {
        let groups = (0..cards).step_by(16).zip(self.0.as_chunks::<16>().0);
        groups
            .filter(move |(_, group)| group.iter().copied().fold(u8::MAX, u8::min) <= limit)
            .flat_map(move |(start, _)| start..cards.min(start + 16))
            .filter(move |&lane| self.0[lane] <= limit)
    }
}
