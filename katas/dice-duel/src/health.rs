//! A fighter's health.

use std::fmt;

use thiserror::Error;

/// Health from 0 to 50. No operation takes it outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Health(u8);

/// A health was not 0 to 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("health is from 0 to 50, not {0}")]
pub struct InvalidHealthError(i32);

impl InvalidHealthError {
    /// The points that were refused.
    pub fn points(self) -> i32 {
        self.0
    }
}

impl Health {
    /// What a fighter starts with, and the most that there can be.
    pub const FULL: Self = Self(50);

    /// This many points of health.
    ///
    /// # Errors
    ///
    /// If they are not 0 to 50.
    pub fn new(points: i32) -> Result<Self, InvalidHealthError> {
        let health = u8::try_from(points).ok().map(Self);
        health.filter(|&health| health <= Self::FULL).ok_or(InvalidHealthError(points))
    }

    /// How many points there are.
    pub fn points(self) -> u8 {
        self.0
    }

    /// Whether the fighter has lost.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// What is left after damage and healing that come at once. So healing can save a fighter.
    #[inline]
    pub fn after(self, damage: u16, healing: u16) -> Self {
        let points = (u32::from(self.0) + u32::from(healing)).saturating_sub(damage.into());
        u8::try_from(points).map_or(Self::FULL, Self).min(Self::FULL)
    }

    /// How much of this healing [`after`](Self::after) adds. Healing that would pass full health is
    /// lost.
    pub fn healed(self, damage: u16, healing: u16) -> u16 {
        let room = u16::from(Self::FULL.0 - self.0).saturating_add(damage);
        healing.min(room)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::FULL.0).map(Self)
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
