//! What happened in simulated games. It is all whole numbers, so the order of adding changes
//! nothing.

use super::estimate::{self, Sums};
use crate::Award;
use crate::Estimate;

/// The results of some batches of a [`Simulation`](crate::Simulation).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    cards: usize,
    batches: u64,
    games: Sums,
    calls: Sums,
    winners: Sums,
    /// At index n, the games that were won within n calls.
    within: Vec<Sums>,
    /// At index n, the games that had at least n winners.
    shared_by_at_least: Vec<Sums>,
    /// For each shape, the games in which some winner had it.
    won_with: Vec<Sums>,
}

/// Counts of the games that were played with one deck.
pub(super) struct Batch {
    cards: usize,
    by_calls: Vec<u64>,
    by_winners: Vec<u64>,
    by_shape: Vec<u64>,
}

impl Batch {
    pub(super) fn new(cards: usize, balls: usize, shapes: usize) -> Self {
        Self {
            cards,
            by_calls: vec![0; balls + 1],
            by_winners: Vec::new(),
            by_shape: vec![0; shapes],
        }
    }

    /// Counts a game, with whether some winner has each shape.
    pub(super) fn add(&mut self, win: &Award, shapes: impl Iterator<Item = bool>) {
        self.by_calls[win.call()] += 1;
        *get_or_extend(&mut self.by_winners, win.indices().len()) += 1;
        for (count, is_full) in self.by_shape.iter_mut().zip(shapes) {
            *count += u64::from(is_full);
        }
    }
}

impl Tally {
    pub(super) fn add(&mut self, batch: &Batch) {
        let games: u64 = batch.by_calls.iter().sum();
        let total = |counts: &[u64]| (0..).zip(counts).map(|(value, count)| value * count).sum();
        self.cards = batch.cards;
        self.batches += 1;
        self.games += Sums::of(games, games);
        self.calls += Sums::of(total(&batch.by_calls), games);
        self.winners += Sums::of(total(&batch.by_winners), games);

        let mut finished = 0;
        for (calls, count) in batch.by_calls.iter().enumerate() {
            finished += count;
            *get_or_extend(&mut self.within, calls) += Sums::of(finished, games);
        }
        let mut tied = 0;
        for (winners, count) in batch.by_winners.iter().enumerate().rev() {
            tied += count;
            *get_or_extend(&mut self.shared_by_at_least, winners) += Sums::of(tied, games);
        }
        for (shape, &count) in batch.by_shape.iter().enumerate() {
            *get_or_extend(&mut self.won_with, shape) += Sums::of(count, games);
        }
    }

    /// The tally of both sets of batches, which should be of one simulation.
    pub fn merge(mut self, other: Self) -> Self {
        self.cards = self.cards.max(other.cards);
        self.batches += other.batches;
        self.games += other.games;
        self.calls += other.calls;
        self.winners += other.winners;
        for (ours, theirs) in [
            (&mut self.within, other.within),
            (&mut self.shared_by_at_least, other.shared_by_at_least),
            (&mut self.won_with, other.won_with),
        ] {
            for (index, sums) in theirs.into_iter().enumerate() {
                *get_or_extend(ours, index) += sums;
            }
        }
        self
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.games.total()
    }

    /// How many calls a game takes on average.
    pub fn mean_calls(&self) -> Estimate {
        estimate::mean(self.calls, self.games, self.batches, self.within.len().saturating_sub(1))
    }

    /// How many cards share the prize on average.
    pub fn mean_winners(&self) -> Estimate {
        estimate::mean(self.winners, self.games, self.batches, self.cards)
    }

    /// The chance that some card has won after so many calls.
    pub fn within(&self, calls: usize) -> Estimate {
        self.chance(self.within.get(calls).or(self.within.last()))
    }

    /// The chance that at least so many cards share the prize.
    pub fn shared_by_at_least(&self, cards: usize) -> Estimate {
        self.chance(self.shared_by_at_least.get(cards))
    }

    /// The chance that some winner has the shape at this index of
    /// [`Pattern::shapes`](crate::Pattern::shapes). One game can count for several.
    pub fn won_with(&self, shape: usize) -> Estimate {
        self.chance(self.won_with.get(shape))
    }

    fn chance(&self, hits: Option<&Sums>) -> Estimate {
        estimate::chance(hits.copied().unwrap_or_default(), self.games, self.batches)
    }
}

/// The item at an index. A list that is too short is first extended with defaults.
fn get_or_extend<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index >= list.len() {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}
