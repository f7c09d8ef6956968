//! Every way in which two fighters can stand between turns, numbered for the solver's tables.

use std::iter;

use crate::{Health, Hero, Poison};

/// The positions as one side sees them: in each pair, its own item is first.
///
/// They come in layers. A layer has one pair of poisons, and every pair of healths.
#[derive(Clone, Debug)]
pub(super) struct Positions {
    full: [Health; 2],
    /// Each poison that a fighter can have, in order, starting with none.
    poisons: [Vec<Option<Poison>>; 2],
}

impl Positions {
    pub(super) fn new([own, other]: [&Hero; 2]) -> Self {
        let given_by = |hero: &Hero| {
            let mut poisons: Vec<_> = iter::once(None).chain(hero.poisons().map(Some)).collect();
            poisons.sort_unstable();
            poisons.dedup();
            poisons
        };
        Self { full: [own.health(), other.health()], poisons: [given_by(other), given_by(own)] }
    }

    /// The same positions as the other side sees them.
    pub(super) fn swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.full.reverse();
        swapped.poisons.reverse();
        swapped
    }

    /// Both fighters' full health.
    pub(super) fn full(&self) -> [Health; 2] {
        self.full
    }

    pub(super) fn count(&self) -> u64 {
        let factors = [self.layer_size(), self.poisons[0].len(), self.poisons[1].len()];
        factors.into_iter().map(|factor| factor as u64).product()
    }

    fn layer_size(&self) -> usize {
        Self::index_in_layer(self.full) + 1
    }

    /// Each layer's poisons, in order.
    pub(super) fn poisons(&self) -> impl Iterator<Item = [Option<Poison>; 2]> {
        let [own, other] = &self.poisons;
        own.iter().flat_map(move |&own| other.iter().map(move |&other| [own, other]))
    }

    /// A layer's healths, in order.
    pub(super) fn healths(&self) -> impl Iterator<Item = [Health; 2]> + use<> {
        let [own, other] = self.full;
        own.all().flat_map(move |own| other.all().map(move |other| [own, other]))
    }

    /// The number of the first position with these poisons.
    pub(super) fn start_of_layer(&self, poison: [Option<Poison>; 2]) -> usize {
        let [own, other] =
            [0, 1].map(|side| self.poisons[side].partition_point(|&one| one < poison[side]));
        (own * self.poisons[1].len() + other) * self.layer_size()
    }

    #[inline]
    pub(super) fn index_in_layer([own, other]: [Health; 2]) -> usize {
        let width = usize::from(other.full().points()) + 1;
        usize::from(own.points()) * width + usize::from(other.points())
    }
}
