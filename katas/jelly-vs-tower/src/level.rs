//! A tower's level.

use thiserror::Error;

/// A tower's level. Higher levels hit harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Level {
    One = 1,
    Two,
    Three,
    Four,
}

impl Level {
    /// Every level, from the lowest.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The level with this number.
    ///
    /// # Errors
    ///
    /// If the number is not 1 to 4.
    pub fn new(number: i32) -> Result<Self, InvalidLevelError> {
        Self::ALL
            .into_iter()
            .find(|level| i32::from(level.number()) == number)
            .ok_or(InvalidLevelError(number))
    }

    /// The level's number, 1 to 4.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The level above, unless this is the highest.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }
}

/// A level was not 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("level must be between 1 and 4, not {0}")]
pub struct InvalidLevelError(i32);

impl InvalidLevelError {
    /// The level that was refused.
    pub fn number(self) -> i32 {
        self.0
    }
}
