//! A fighter's health.

use std::fmt;

use thiserror::Error;

/// Health from 0 to full, which is 50 unless a hero has their own. No operation takes it outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Health {
    points: u8,
    full: u8,
}

/// A health was out of its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("health is from {least} to {most}, not {points}")]
pub struct InvalidHealthError {
    points: i32,
    least: u8,
    most: u8,
}

impl InvalidHealthError {
    /// The points that were refused.
    pub fn points(self) -> i32 {
        self.points
    }
}

fn within(points: i32, least: u8, most: u8) -> Result<u8, InvalidHealthError> {
    let checked = u8::try_from(points).ok().filter(|points| (least..=most).contains(points));
    checked.ok_or(InvalidHealthError { points, least, most })
}

impl Health {
    /// What a fighter usually starts with: 50 out of 50.
    pub const FULL: Self = Self { points: 50, full: 50 };

    /// This many points out of 50.
    ///
    /// # Errors
    ///
    /// If they are not 0 to 50.
    pub fn new(points: i32) -> Result<Self, InvalidHealthError> {
        Self::FULL.with_points(points)
    }

    /// The full health of a hero who has this many points.
    ///
    /// # Errors
    ///
    /// If they are not 1 to 255.
    pub fn full_at(points: i32) -> Result<Self, InvalidHealthError> {
        within(points, 1, u8::MAX).map(|full| Self { points: full, full })
    }

    /// This many points, out of the same full health.
    ///
    /// # Errors
    ///
    /// If they are below 0 or above full.
    pub fn with_points(self, points: i32) -> Result<Self, InvalidHealthError> {
        Ok(Self { points: within(points, 0, self.full)?, ..self })
    }

    /// How many points there are.
    pub fn points(self) -> u8 {
        self.points
    }

    /// The most that this health can be.
    pub fn full(self) -> Self {
        Self { points: self.full, ..self }
    }

    /// Whether the fighter has lost.
    pub fn is_zero(self) -> bool {
        self.points == 0
    }

    /// What is left after damage and healing that come at once. So healing can save a fighter.
    #[inline]
    pub fn after(self, damage: u16, healing: u16) -> Self {
        let points = (u32::from(self.points) + u32::from(healing)).saturating_sub(damage.into());
        Self { points: u8::try_from(points).unwrap_or(u8::MAX).min(self.full), ..self }
    }

    /// How much of this healing [`after`](Self::after) adds. Healing that would pass full health is
    /// lost.
    pub fn healed(self, damage: u16, healing: u16) -> u16 {
        let room = u16::from(self.full - self.points).saturating_add(damage);
        healing.min(room)
    }

    /// Every health from 0 up to this one's full health.
    pub(crate) fn all(self) -> impl Iterator<Item = Self> + Clone {
        (0..=self.full).map(move |points| Self { points, ..self })
    }
}

impl Default for Health {
    fn default() -> Self {
        Self::FULL
    }
}

impl fmt::Display for Health {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points.fmt(f)
    }
}
