//! The search for the first call on which any card wins.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use multiversion::multiversion;

use super::award::Award;
use super::marks::{BySlot, Marks};
use super::plan::Plan;
use super::{Hall, Task};
use crate::Ball;
use crate::cell::Mask;

pub(super) struct Search<'a> {
    pub(super) hall: &'a Hall,
    pub(super) plan: &'a Plan,
    pub(super) calls: &'a [Ball],
    /// A win before this call counts as one on this call.
    pub(super) opens: usize,
}

impl Task for Search<'_> {
    type Output = Option<Award>;

    fn run<const WORDS: usize, const CELLS: usize>(&self) -> Option<Award> {
        if self.hall.may_use_wide_vectors {
            with_widest_vectors::<WORDS, CELLS>(self)
        } else {
            self.block_by_block::<WORDS, CELLS>()
        }
    }
}

impl Search<'_> {
    #[inline(always)]
    fn block_by_block<const WORDS: usize, const CELLS: usize>(&self) -> Option<Award> {
        let earliest = self.plan.fewest_calls(&self.hall.sets, self.calls)?.max(self.opens);
        let mut best = Award { call: self.calls.len(), cards: Vec::with_capacity(4) };
        for block in 0..self.hall.len.div_ceil(64 * WORDS) {
            // Most later blocks have no winner by the best call so far, and one look shows that.
            let first_look = if best.cards.is_empty() { earliest } else { best.call };
            let mut by_slot = BySlot::<WORDS, CELLS>::EMPTY;
            let marks = Marks::new(&mut by_slot, self.hall, block, self.calls);
            let Some((call, winners)) = in_block(marks, self.plan, earliest, first_look, best.call)
            else {
                continue;
            };
            if call < best.call {
                best.call = call;
                best.cards.clear();
            }
            // Most words are empty, and which ones cannot be predicted.
            for word in Mask::of(winners.iter().map(|&word| word != 0)).iter() {
                let first_card = 64 * (block * WORDS + word);
                Mask::from(winners[word]).iter().for_each(|bit| best.cards.push(first_card + bit));
            }
        }
        (!best.cards.is_empty()).then_some(best)
    }
}

/// A block's first winning call from the `earliest` to the `last`, and the cards that win on it.
#[inline(always)]
fn in_block<const WORDS: usize>(
    mut marks: Marks<WORDS>,
    plan: &Plan,
    earliest: usize,
    first_look: usize,
    last: usize,
) -> Option<(usize, [u64; WORDS])> {
    let mut first_possible = earliest;
    let mut next_look = first_look;
    let mut winners = loop {
        marks.go_on_to(next_look);
        if let Some(winners) = marks.winners(plan) {
            break winners;
        }
        if next_look == last {
            return None;
        }
        first_possible = next_look + 1;
        // A look costs more than a call, so a long game is looked at less often.
        next_look = last.min(first_possible + next_look / 12);
    };

    let mut call = marks.called;
    while call > first_possible {
        marks.take_back_one();
        let Some(earlier) = marks.winners(plan) else { break };
        winners = earlier;
        call -= 1;
    }
    Some((call, winners))
}

/// The same code, compiled again for processors that have wider vectors than their family's oldest.
#[multiversion(targets("x86_64+avx512f+avx2+bmi1", "x86_64+avx2+bmi1"))]
fn with_widest_vectors<const WORDS: usize, const CELLS: usize>(search: &Search) -> Option<Award> {
    search.block_by_block::<WORDS, CELLS>()
}
