//! A jelly on the road.

use super::wave::Entry;
use crate::{Group, Jelly, Point, Road};

/// A jelly on the road.
#[derive(Clone, Debug, PartialEq)]
pub struct Walker {
    pub(super) jelly: Jelly,
    index: usize,
    entry: Entry,
    progress: f64,
    position: Point,
}

impl Walker {
    pub(super) fn new(index: usize, entry: Entry, road: &Road) -> Self {
        let jelly = Jelly::new(format!("j{}", index + 1), entry.group.color, entry.group.health);
        Self { jelly, index, entry, progress: 0.0, position: road.at(0.0) }
    }

    /// Multiplies instead of adding, so that no error builds up.
    pub(super) fn walk(&mut self, road: &Road, round: u32) {
        self.progress = self.entry.group.speed * f64::from(round - self.entry.round + 1);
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
        self.entry.wave
    }

    /// What it was when it entered.
    pub fn group(&self) -> &Group {
        &self.entry.group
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
