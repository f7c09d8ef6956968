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
// Four bytes are quicker to look up than three.
#[repr(align(4))]
pub struct DamageRange {
    low: u8,
    /// How many values it has.
    width: u8,
    /// How many of a byte's 256 values are left over when the range's have equal shares.
    spare: u8,
}

impl DamageRange {
    pub(crate) const fn new(low: u8, high: u8) -> Self {
        let width = high - low + 1;
        Self { low, width, spare: width.wrapping_neg() % width }
    }

    /// Whether there is only one value, and so nothing to draw.
    #[inline]
    pub(crate) fn is_fixed(self) -> bool {
        self.width == 1
    }

    /// The damage that a random byte stands for, unless it is a spare one. This is Lemire's method.
    #[inline]
    pub(crate) fn for_byte(self, byte: u8) -> Option<Damage> {
        let product = u32::from(byte) * u32::from(self.width);
        (product % 256 >= self.spare.into()).then_some(Damage(u32::from(self.low) + product / 256))
    }

    /// The least damage.
    pub fn low(self) -> Damage {
        Damage(self.low.into())
    }

    /// The most damage.
    pub fn high(self) -> Damage {
        Damage((self.low + self.width - 1).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_damage_in_a_range_has_as_many_bytes_as_any_other() {
        for (low, high) in (0..20).flat_map(|low| (low..20).map(move |high| (low, high))) {
            let range = DamageRange::new(low, high);
            let damages = (0..=u8::MAX).filter_map(|byte| range.for_byte(byte)).map(Damage::points);
            let each = 256 / usize::from(high - low + 1);
            assert!(damages.eq((low..=high).flat_map(|damage| vec![u32::from(damage); each])));
        }
    }
}
