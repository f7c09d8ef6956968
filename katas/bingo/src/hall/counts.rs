//! Counts of calls, by which a hall knows that a shape cannot be full yet.

use std::array;

/// A count for each pool, in a byte of its own, so that all are added or compared at once. The
/// ninth pool shares the first one's byte, and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PoolCounts(u64);

impl PoolCounts {
    const TOP_BITS: u64 = u64::from_ne_bytes([0x80; 8]);

    pub(super) fn one_in(pool: usize) -> Self {
        Self(1 << (8 * (pool % 8)))
    }

    /// No count can overflow, because there are at most 250 balls.
    pub(super) fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    pub(super) fn lowest_of_each(self, other: Self) -> Self {
        let [own, other] = [self, other].map(|counts| counts.0.to_ne_bytes());
        Self(u64::from_ne_bytes(array::from_fn(|pool| own[pool].min(other[pool]))))
    }

    /// Whether each count is at least the other's, which is at most 64.
    pub(super) fn reach(self, other: Self) -> bool {
        // A byte's top bit outlasts the subtraction only if its count is large enough.
        let is_enough = ((self.0 | Self::TOP_BITS) - other.0) | self.0;
        is_enough & Self::TOP_BITS == Self::TOP_BITS
    }
}
