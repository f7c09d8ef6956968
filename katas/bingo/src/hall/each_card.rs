//! Results for every card of a hall, and not only for the first to win.

use super::marks::{BySlot, Marks};
use super::plan::Plan;
use super::{Hall, Task};
use crate::Ball;
use crate::cell::Mask;

/// Finds the call on which each card has the pattern.
pub(super) struct WonAt<'a> {
    pub(super) hall: &'a Hall,
    pub(super) plan: &'a Plan,
    pub(super) calls: &'a [Ball],
}

/// Finds the fewest numbers that each card still needs.
pub(super) struct Needs<'a> {
    pub(super) hall: &'a Hall,
    pub(super) plan: &'a Plan,
    pub(super) calls: &'a [Ball],
}

impl Task for WonAt<'_> {
    type Output = Vec<Option<usize>>;

    fn run<const WORDS: usize, const CELLS: usize>(&self) -> Self::Output {
        let mut won_at = vec![None; self.hall.len];
        for (block, won_at) in won_at.chunks_mut(64 * WORDS).enumerate() {
            let mut by_slot = BySlot::<WORDS, CELLS>::EMPTY;
            let mut marks = Marks::new(&mut by_slot, self.hall, block, self.calls);
            let mut earlier = [0; WORDS];
            for call in 0..=self.calls.len() {
                marks.go_on_to(call);
                let Some(winners) = marks.winners(self.plan) else { continue };
                for word in 0..WORDS {
                    for bit in Mask::from(winners[word] & !earlier[word]).iter() {
                        won_at[64 * word + bit] = Some(call);
                    }
                }
                earlier = winners;
            }
        }
        won_at
    }
}

impl Task for Needs<'_> {
    type Output = Vec<usize>;

    fn run<const WORDS: usize, const CELLS: usize>(&self) -> Self::Output {
        let mut needs = vec![0; self.hall.len];
        let shapes: Vec<Mask> =
            self.plan.groups.iter().flat_map(|group| group.shapes.clone()).collect();
        for (block, needs) in needs.chunks_mut(64 * WORDS).enumerate() {
            let mut by_slot = BySlot::<WORDS, CELLS>::EMPTY;
            let mut marks = Marks::new(&mut by_slot, self.hall, block, self.calls);
            marks.go_on_to(self.calls.len());
            for (card, needs) in needs.iter_mut().enumerate() {
                let marked = marks.of_card(card);
                *needs = shapes.iter().map(|shape| shape.without(marked).len()).min().unwrap_or(0);
            }
        }
        needs
    }
}
