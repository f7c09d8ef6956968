//! The caller, who draws the balls.

use std::iter::FusedIterator;
use std::vec;

use rand::Rng;

use super::ball::Ball;
use super::shuffle::shuffled;
use super::variant::Variant;

/// Gives each of a variant's balls once, in random order, and then no more.
#[derive(Clone, Debug)]
pub struct Caller {
    uncalled: vec::IntoIter<Ball>,
}

impl Caller {
    /// A caller for a new game. The whole order is decided here, and every order is equally likely.
    pub fn new(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut balls: Vec<Ball> = variant.balls().collect();
        let order: Vec<Ball> = shuffled(&mut balls, rng).collect();
        Self { uncalled: order.into_iter() }
    }
}

impl Iterator for Caller {
    type Item = Ball;

    fn next(&mut self) -> Option<Ball> {
        self.uncalled.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.uncalled.size_hint()
    }
}

impl ExactSizeIterator for Caller {}

impl FusedIterator for Caller {}
