//! Which sets of cards a hall keeps, and in what order.
//!
//! For each ball and each cell that can hold it, there is the set of the cards that do hold it there.
//! That is 375 sets for `us75`, or 47 bytes a card. Tickets also have, for each cell, the set of those
//! that have a blank there.
//!
//! A set is cut into parts, one for each block of cards. All of one ball's parts lie together, block
//! after block, so that a call reads memory in order.

use std::ops::Range;

use super::counts::PoolCounts;
use crate::cell::Mask;
use crate::{Ball, Variant};

/// A set for every ball of a larger pool would take too much memory. Such a pool has sets for the
/// two digits of a ball's offset in base 16 instead, and a card must be in both.
const LARGEST_POOL: usize = 32;
const BASE: usize = 16;

/// A pool is a range of balls, with the columns that take their numbers from it. Here the cells are
/// numbered pool by pool, and such a number is a *slot*.
#[derive(Clone, Debug)]
pub(super) struct Sets {
    /// By the ball's number.
    by_ball: Box<[BallSets; 256]>,
    /// By the cell's index in reading order.
    pub(super) slots: Vec<usize>,
    pub(super) free_slots: Mask,
    pub(super) has_blanks: bool,
    /// How many parts all the sets have.
    pub(super) parts: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct BallSets {
    /// One call in the ball's pool.
    pub(super) pool: PoolCounts,
    /// Where its parts for the first block start.
    first: usize,
    /// In a large pool, `first` is for the ball's low digit and this is for its high digit.
    second: Option<usize>,
    first_slot: u8,
    slot_count: u8,
}

impl BallSets {
    /// The slots that can hold the ball.
    #[inline]
    pub(super) fn slots(&self) -> Range<usize> {
        self.first_slot.into()..usize::from(self.first_slot) + usize::from(self.slot_count)
    }

    /// Where a block's parts start, one for each of those slots.
    #[inline]
    pub(super) fn parts_for(&self, block: usize) -> (usize, Option<usize>) {
        let earlier = block * usize::from(self.slot_count);
        (self.first + earlier, self.second.map(|second| second + earlier))
    }
}

impl Sets {
    pub(super) fn new(variant: &Variant, blocks: usize) -> Self {
        let cell_count = variant.cell_count();
        let mut by_ball = Box::new([BallSets::default(); 256]);
        let mut slots = vec![0; cell_count];
        let mut first_slot = 0;
        let mut parts = if variant.has_blanks() { blocks * cell_count } else { 0 };
        for (index, pool) in variant.pools().iter().enumerate() {
            // The free spaces have slots too, which keeps the loops over slots equally long.
            let is_in_pool = |cell: &usize| {
                *variant.column_ranges()[cell % variant.columns()].start() == pool.balls[0].number()
            };
            let mut slot_count = 0;
            for cell in (0..cell_count).filter(is_in_pool) {
                slots[cell] = usize::from(first_slot + slot_count);
                slot_count += 1;
            }

            let nth = |n: usize| parts + n * blocks * usize::from(slot_count);
            let is_large = pool.balls.len() > LARGEST_POOL;
            for (offset, ball) in pool.balls.iter().enumerate() {
                by_ball[usize::from(ball.number())] = BallSets {
                    pool: PoolCounts::one_in(index),
                    first: nth(if is_large { offset % BASE } else { offset }),
                    second: is_large.then(|| nth(BASE + offset / BASE)),
                    first_slot,
                    slot_count,
                };
            }
            parts = nth(if is_large {
                BASE + pool.balls.len().div_ceil(BASE)
            } else {
                pool.balls.len()
            });
            first_slot += slot_count;
        }
        let free_slots = variant.free().iter().map(|cell| slots[cell]).collect();
        Self { by_ball, slots, free_slots, has_blanks: variant.has_blanks(), parts }
    }

    #[inline]
    pub(super) fn of(&self, ball: Ball) -> &BallSets {
        &self.by_ball[usize::from(ball.number())]
    }

    /// A block's parts of the sets of blanks, one for each slot.
    pub(super) fn blanks_for(&self, block: usize) -> Range<usize> {
        block * self.slots.len()..(block + 1) * self.slots.len()
    }
}
