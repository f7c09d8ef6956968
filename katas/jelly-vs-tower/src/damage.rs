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
    /// The faces of one die that serves every range, because every range's width divides it.
    pub(crate) const FACES: u8 = 240;

    pub(crate) const fn new(low: u8, high: u8) -> Self {
        assert!(Self::FACES.is_multiple_of(high - low + 1));
        Self { low, high }
    }

    /// The damage that a face of the die stands for. Each has the same number of faces.
    #[inline]
    pub(crate) fn on_face(self, face: u8) -> Damage {
        let width = u32::from(self.high - self.low) + 1;
        Damage(u32::from(self.low) + u32::from(face) * width / u32::from(Self::FACES))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_damage_in_a_range_has_as_many_faces_as_any_other() {
        for (low, high) in [(2, 4), (2, 5), (5, 9)] {
            let range = DamageRange::new(low, high);
            let faces = (0..DamageRange::FACES).map(|face| range.on_face(face).points());
            let each = usize::from(DamageRange::FACES / (high - low + 1));
            assert!(faces.eq((low..=high).flat_map(|damage| vec![u32::from(damage); each])));
        }
    }
}
