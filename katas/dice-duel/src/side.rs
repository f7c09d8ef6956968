//! The two sides of a battle, and how it can end for them.

/// One of the two fighters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The one who starts.
    First,
    /// The other.
    Second,
}

impl Side {
    /// Both sides, in the order in which they play.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// 0 or 1: this side's place in any pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Reorders a pair so that this side's item is first. Doing it twice gives the original order.
    pub(crate) fn own_first<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self == Self::First { [first, second] } else { [second, first] }
    }
}

/// How a battle ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side alone has health left.
    Won(Side),
    /// Both reached 0 health at once, or the turns ran out.
    Draw,
}
