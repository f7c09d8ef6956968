//! The loops that score a block of cards, written once for every kind of vector.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instruction set")]

use super::lanes::{LANES, Lanes};
use super::twelve_lines;
use crate::draw::BallTable;

/// With so many vectors for each cell, reading a pattern costs little beside the work on the cards.
pub(super) const VECTORS: usize = 8;

/// How many cards are stored together.
pub(super) const BLOCK: usize = VECTORS * LANES;

/// The offset of a free or blank cell. Every lookup gives it 0, as if it were marked at the start.
pub(super) const NO_NUMBER: u8 = u8::MAX;

/// A byte for each card of a block.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Bytes(pub(super) [u8; BLOCK]);

/// A pattern, in the form in which it is scored.
#[derive(Clone, Debug)]
pub(super) struct Program {
    pub(super) shapes: Vec<Vec<Lookup>>,
    /// How many cells a card has.
    pub(super) cells: usize,
    /// Whether the hall is too large for a processor's nearer caches.
    pub(super) is_large: bool,
    /// Whether any column has more than sixteen numbers.
    pub(super) is_wide: bool,
    /// The lowest ball of each column, if the game is `line` on cards like those of `us75`.
    pub(super) twelve_lines: Option<[u8; 5]>,
}

/// One cell's numbers, looked up among sixteen balls. A wider column takes several lookups.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lookup {
    pub(super) cell: u8,
    /// The offset of the first of the sixteen.
    pub(super) from: u8,
    /// Its number.
    pub(super) ball: u8,
}

/// How a shape's score follows from those of its numbers. A card's is the lowest of its shapes'.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    Highest,
    /// The same, where only the leaders matter.
    HighestOfLeaders,
    Sum,
}

/// How many cards one job scores. A job ends in branches that cannot be predicted, so jobs are few.
pub(super) const JOB: usize = 4 * BLOCK;

/// Some cards to score.
pub(super) struct Job<'a> {
    pub(super) program: &'a Program,
    pub(super) rule: Rule,
    /// Each ball's score.
    pub(super) table: &'a BallTable,
    /// Scores below this count as equal to it when the leaders are picked.
    pub(super) floor: u8,
    pub(super) cards: usize,
    /// The hall's blocks, from the one with the first of these cards.
    pub(super) bytes: &'a [Bytes],
}

/// The scores of a job. Lanes past its cards hold nothing of meaning.
#[repr(C, align(64))]
pub(super) struct Scores {
    pub(super) each: [[u8; LANES]; JOB / LANES],
    /// A bit for each card that has the lowest.
    pub(super) leaders: [u32; JOB / LANES],
    pub(super) lowest: u8,
}

impl Scores {
    pub(super) const NONE: Self = Self { each: [[0; _]; _], leaders: [0; _], lowest: 0 };
}

/// A block that is being scored, and the one to fetch from memory meanwhile.
#[derive(Clone, Copy)]
struct Blocks<'a> {
    this: &'a [Bytes],
    next: &'a [Bytes],
}

impl Job<'_> {
    #[inline(always)]
    pub(super) fn run<L: Lanes>(&self, scores: &mut Scores) {
        let each = &mut scores.each[..self.cards.div_ceil(LANES)];
        match (self.rule, self.program.twelve_lines) {
            (Rule::HighestOfLeaders, Some(columns)) => {
                twelve_lines::score::<L>(self, columns, each)
            }
            _ => self.block_by_block::<L>(each),
        }

        let mut lowest = L::splat(u8::MAX);
        for each in &*each {
            lowest = lowest.min(L::load(each));
        }
        scores.lowest = lowest.lowest().max(self.floor);
        let limit = L::splat(scores.lowest);
        for (leaders, each) in scores.leaders.iter_mut().zip(each) {
            *leaders = L::load(each).at_most(limit);
        }
    }

    #[inline(always)]
    fn block_by_block<L: Lanes>(&self, each: &mut [[u8; LANES]]) {
        let mut rest = self.bytes;
        for each in each.chunks_mut(VECTORS) {
            let this = rest.split_off(..self.program.cells).expect("each card is in a block");
            let blocks = Blocks { this, next: if self.program.is_large { rest } else { &[] } };
            match each.len() {
                1 => self.one_block::<L, 1>(blocks, each),
                2..=4 => self.one_block::<L, 4>(blocks, each),
                _ => self.one_block::<L, VECTORS>(blocks, each),
            }
        }
    }

    #[inline(always)]
    fn one_block<L: Lanes, const N: usize>(&self, blocks: Blocks, each: &mut [[u8; LANES]]) {
        match (self.rule, self.program.is_wide) {
            (Rule::Sum, _) => self.shape_by_shape::<L, N, true, true>(blocks, each),
            (_, true) => self.shape_by_shape::<L, N, false, true>(blocks, each),
            (_, false) => self.shape_by_shape::<L, N, false, false>(blocks, each),
        }
    }

    #[inline(always)]
    fn shape_by_shape<L: Lanes, const N: usize, const SUM: bool, const WIDE: bool>(
        &self,
        blocks: Blocks,
        each: &mut [[u8; LANES]],
    ) {
        let mut best = [L::splat(u8::MAX); N];
        for lookups in &self.program.shapes {
            let mut shape = [L::splat(0); N];
            for lookup in lookups {
                let cell = usize::from(lookup.cell);
                let table = self.sixteen_from(lookup.ball);
                if let Some(later) = blocks.next.get(cell) {
                    L::prefetch(&later.0);
                }
                for (shape, offsets) in shape.iter_mut().zip(blocks.this[cell].0.as_chunks().0) {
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
        for (each, best) in each.iter_mut().zip(best) {
            *each = best.bytes();
        }
    }

    #[inline(always)]
    pub(super) fn sixteen_from(&self, ball: u8) -> &[u8; 16] {
        self.table[ball.into()..].first_chunk().expect("the table is padded")
    }
}
