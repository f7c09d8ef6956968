//! Filling cards with random numbers.

use rand::Rng;

use crate::shuffle::shuffled;
use crate::{Ball, Variant, ticket};

/// Deals a strip, which for most variants is one card. Every legal strip is equally likely.
///
/// `cells` starts empty, and ends with each card's cells in reading order.
pub(crate) fn deal(variant: &Variant, cells: &mut [Option<Ball>], rng: &mut (impl Rng + ?Sized)) {
    if let Some(planner) = variant.planner() {
        return ticket::deal(variant, planner, cells, rng);
    }
    for pool in variant.pools() {
        let mut bag = pool.balls.clone();
        let mut balls = shuffled(&mut bag, rng);
        for card in cells.chunks_mut(variant.cells()) {
            for &index in &pool.cells {
                card[index] = balls.next();
            }
        }
    }
}
