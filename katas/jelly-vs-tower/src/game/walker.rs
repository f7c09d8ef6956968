//! A jelly on the road.

use super::wave::Arrival;
use crate::{Group, Jelly, Point, Road};

/// A jelly on the road.
#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    pub(super) jelly: Jelly,
    index: usize,
    arrival: Arrival,
    progress: f64,
    position: Point,
}

impl Walker {
    pub(super) fn new(index: usize, arrival: Arrival, road: &Road) -> Self {
        let Group { color, health, strike, .. } = arrival.group;
        let jelly = Jelly::new(format!("j{}", index + 1), color, health).with_strike(strike);
        Self { jelly, index, arrival, progress: 0.0, position: road.at(0.0) }
    }

    /// Moves to where it is in this round. Adding the speed each round would build up rounding
    /// error.
    pub(super) fn walk(&mut self, road: &Road, round: u32) {
        self.progress = self.arrival.group.speed * f64::from(round - self.arrival.round + 1);
        self.position = road.at(self.progress);
    }

    /// The jelly, with the health that it has left.
    pub fn jelly(&self) -> &Jelly {
        &self.jelly
    }

    /// How many jellies entered before it.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The index of its wave.
    pub fn wave(&self) -> usize {
        self.arrival.wave
    }

    /// The group that it belongs to, which has its speed, reward and starting health.
    pub fn group(&self) -> &Group {
        &self.arrival.group
    }

    /// How far along the road it is.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Where its centre is.
    pub fn position(&self) -> Point {
        self.position
    }
}
