//! Which jelly a tower prefers.

use std::fmt;

/// Which jelly in range a tower shoots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Priority {
    /// The one furthest along the road, or at the front of an arena's queue.
    #[default]
    First,
    /// The one nearest to the tower. In an arena, that is the first.
    Closest,
    /// The one with the least health left.
    Weakest,
    /// The one with the most.
    Strongest,
}

impl Priority {
    /// Every priority.
    pub const ALL: &[Self] = &[Self::First, Self::Closest, Self::Weakest, Self::Strongest];
}

impl fmt::Display for Priority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Closest => "closest",
            Self::Weakest => "weakest",
            Self::Strongest => "strongest",
        })
    }
}
