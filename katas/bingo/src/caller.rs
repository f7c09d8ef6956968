//! The caller, who draws the balls.

use std::iter::FusedIterator;
use std::vec;

use rand::Rng;

use crate::shuffle::shuffled;
use crate::{Ball, Variant};

/// Gives each of a variant's balls once, in random order, and then no more.
#[derive(Clone, Debug)]
pub struct Caller {
    left: vec::IntoIter<Ball>,
}

impl Caller {
    /// A caller for a new game. The whole order is settled here, and every order is equally likely.
    pub fn new(variant: &Variant, rng: &mut (impl Rng + ?Sized)) -> Self {
        let mut balls: Vec<Ball> = variant.balls().collect();
        let order: Vec<Ball> = shuffled(&mut balls, rng).collect();
        Self { left: order.into_iter() }
    }
}

impl Iterator for Caller {
    type Item = Ball;

    fn next(&mut self) -> Option<Ball> {
        self.left.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Caller {}

impl FusedIterator for Caller {}
