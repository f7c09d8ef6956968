//! How a tower on the road picks its target.

use std::cmp::Ordering;

use crate::Priority;
use crate::map::geometry::TOLERANCE;

/// The facts about a jelly in range that decide whether a tower shoots it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    progress: f64,
    distance: f64,
    health: u32,
}

impl Sighting {
    /// A jelly that is `progress` along the road and at `distance` from the tower.
    pub fn new(progress: f64, distance: f64, health: u32) -> Self {
        Self { progress, distance, health }
    }
}

impl Priority {
    /// Picks among jellies, given in the order in which they entered. A tie goes to the one
    /// furthest along the road, and then to the earliest.
    pub fn pick<T>(self, jellies: impl IntoIterator<Item = (T, Sighting)>) -> Option<T> {
        jellies
            .into_iter()
            .min_by(|(_, a), (_, b)| self.compare_targets(a, b))
            .map(|(jelly, _)| jelly)
    }

    /// Orders two jellies so that the better target comes first.
    fn compare_targets(self, a: &Sighting, b: &Sighting) -> Ordering {
        let by_priority = match self {
            Self::First => Ordering::Equal,
            Self::Closest => compare_lengths(a.distance, b.distance),
            Self::Weakest => a.health.cmp(&b.health),
            Self::Strongest => b.health.cmp(&a.health),
        };
        by_priority.then_with(|| compare_lengths(b.progress, a.progress))
    }
}

/// Compares two lengths, and treats a difference that may be only rounding as a tie.
fn compare_lengths(a: f64, b: f64) -> Ordering {
    if (a - b).abs() < TOLERANCE { Ordering::Equal } else { a.total_cmp(&b) }
}
