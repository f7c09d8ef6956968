//! Health, and what damage does to it.

use std::num::NonZeroU32;

use thiserror::Error;

use crate::Damage;

/// The health of something alive. It is always above 0, so nothing can be created dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Health(NonZeroU32);

impl Health {
    /// The least health that anything can have.
    pub const ONE: Self = Self(NonZeroU32::MIN);

    /// This many points of health.
    ///
    /// # Errors
    ///
    /// If `points` is 0 or less.
    pub fn new(points: i32) -> Result<Self, InvalidHealthError> {
        u32::try_from(points)
            .ok()
            .and_then(NonZeroU32::new)
            .map(Self)
            .ok_or(InvalidHealthError(points))
    }

    /// How many points there are.
    pub fn points(self) -> u32 {
        self.0.get()
    }

    /// What is left after the damage, or `None` if it kills.
    pub(crate) fn after(self, damage: Damage) -> Option<Self> {
        NonZeroU32::new(self.points().saturating_sub(damage.points())).map(Self)
    }
}

/// A starting health was 0 or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("health must start above 0, not {0}")]
pub struct InvalidHealthError(i32);

impl InvalidHealthError {
    /// The health that was refused.
    pub fn points(self) -> i32 {
        self.0
    }
}
