//! The marks of a block of cards: for each cell, the set of the cards on which it is marked.
//!
//! A set is `WORDS` words, with a bit for each card. The compiler turns the loops over them into
//! vector instructions.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use super::Hall;
use super::counts::PoolCounts;
use super::plan::Plan;
use super::sets::Sets;
use crate::Ball;
use crate::cell::Mask;

/// `CELLS` is at least the number of cells on a card. The alignment keeps a vector within one line
/// of the processor's cache.
#[repr(align(64))]
pub(super) struct BySlot<const WORDS: usize, const CELLS: usize>([[u64; WORDS]; CELLS]);

impl<const WORDS: usize, const CELLS: usize> BySlot<WORDS, CELLS> {
    pub(super) const EMPTY: Self = Self([[0; WORDS]; CELLS]);
}

pub(super) struct Marks<'a, const WORDS: usize> {
    by_slot: &'a mut [[u64; WORDS]],
    sets: &'a Sets,
    /// Every part of every set in the hall.
    parts: &'a [[u64; WORDS]],
    block: usize,
    calls: &'a [Ball],
    /// How many of the calls are marked.
    pub(super) called: usize,
    called_by_pool: PoolCounts,
}

impl<'a, const WORDS: usize> Marks<'a, WORDS> {
    /// The marks of a block before the first call, written into `empty`.
    #[inline(always)]
    pub(super) fn new<const CELLS: usize>(
        empty: &'a mut BySlot<WORDS, CELLS>,
        hall: &'a Hall,
        block: usize,
        calls: &'a [Ball],
    ) -> Self {
        let sets = &hall.sets;
        let parts = hall.parts();
        let by_slot = &mut empty.0;
        if sets.has_blanks {
            by_slot[..sets.slots.len()].copy_from_slice(&parts[sets.blanks_for(block)]);
        }
        for slot in sets.free_slots.iter() {
            by_slot[slot] = [u64::MAX; WORDS];
        }
        Self {
            by_slot,
            sets,
            parts,
            block,
            calls,
            called: 0,
            called_by_pool: PoolCounts::default(),
        }
    }

    /// Marks the calls up to this one.
    #[inline(always)]
    pub(super) fn go_on_to(&mut self, call: usize) {
        for &ball in &self.calls[self.called..call] {
            self.flip(ball);
            self.called_by_pool = self.called_by_pool.plus(self.sets.of(ball).pool);
        }
        self.called = call;
    }

    #[inline(always)]
    pub(super) fn take_back_one(&mut self) {
        self.called -= 1;
        let ball = self.calls[self.called];
        self.flip(ball);
        self.called_by_pool = self.called_by_pool.minus(self.sets.of(ball).pool);
    }

    /// A cell holds one ball, so flipping its mark sets it the first time and clears it the second.
    #[inline(always)]
    fn flip(&mut self, ball: Ball) {
        let sets = self.sets.of(ball);
        let marks = &mut self.by_slot[sets.slots()];
        match sets.parts_for(self.block) {
            (first, None) => {
                for (marked, holders) in marks.iter_mut().zip(&self.parts[first..]) {
                    *marked = combine(marked, holders, |a, b| a ^ b);
                }
            }
            (first, Some(second)) => {
                let both = self.parts[first..].iter().zip(&self.parts[second..]);
                for (marked, (first, second)) in marks.iter_mut().zip(both) {
                    *marked = combine(marked, &combine(first, second, |a, b| a & b), |a, b| a ^ b);
                }
            }
        }
    }

    /// The cards that have a shape, if there are any.
    #[inline(always)]
    pub(super) fn winners(&self, plan: &Plan) -> Option<[u64; WORDS]> {
        let mut winners = [0; WORDS];
        for group in plan.groups.iter().filter(|group| self.called_by_pool.reach(group.needs)) {
            for shape in &group.shapes {
                let mut full = [u64::MAX; WORDS];
                for slot in shape.iter() {
                    full = combine(&full, &self.by_slot[slot], |a, b| a & b);
                }
                winners = combine(&winners, &full, |a, b| a | b);
            }
        }
        (winners.iter().fold(0, |all, word| all | word) != 0).then_some(winners)
    }

    /// The marked slots of one card.
    pub(super) fn of_card(&self, card: usize) -> Mask {
        Mask::of(self.by_slot.iter().map(|set| set[card / 64] >> (card % 64) & 1 == 1))
    }
}

#[inline(always)]
fn combine<const WORDS: usize>(
    a: &[u64; WORDS],
    b: &[u64; WORDS],
    operation: impl Fn(u64, u64) -> u64,
) -> [u64; WORDS] {
    let mut result = *a;
    for (word, &other) in result.iter_mut().zip(b) {
        *word = operation(*word, other);
    }
    result
}
