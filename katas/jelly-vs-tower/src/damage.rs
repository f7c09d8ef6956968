//! Amounts and ranges of damage.

use std::fmt;

/// An amount of damage. It can be 0, but never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Damage(u32);

impl Damage {
    /// This many points of damage.
    pub const fn new(points: u32) -> Self {
        Self(points)
    }

    /// How many points there are.
    pub const fn points(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One cell of the damage table. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageRange {
    low: Damage,
    high: Damage,
}

impl DamageRange {
    pub(crate) const fn new(low: u32, high: u32) -> Self {
        Self { low: Damage(low), high: Damage(high) }
    }

    /// The least damage.
    pub fn low(self) -> Damage {
        self.low
    }

    /// The most damage.
    pub fn high(self) -> Damage {
        self.high
    }
}
