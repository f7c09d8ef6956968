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
    low: u8,
    high: u8,
}

impl DamageRange {
    pub(crate) const fn new(low: u8, high: u8) -> Self {
        assert!(low <= high);
        Self { low, high }
    }

    /// The least damage.
    pub fn low(self) -> Damage {
        Damage(self.low.into())
    }

    /// The most damage.
    pub fn high(self) -> Damage {
        Damage(self.high.into())
    }
}
