//! Finds out whether a shuffle favours some places for some items.
//!
//! The usual wrong shuffles leave each item more often a little before or after the place where it
//! started. So for each distance, this counts the items that ended that far away, and adds up the
//! counts for a band of neighbouring distances. It does so from both ends, since a shuffled list
//! may be dealt from either.
//!
//! In a fair shuffle, a band's count has no heavier an upper tail than a Poisson variable with the
//! same mean. By Chernoff's bound, it passes the limit below with a chance under e^-27, or 2e-12.

use kata_harness::{Miss, require};

/// Counts for shuffles of `size` items. Places and items both count from 0.
pub(crate) struct Distances {
    size: usize,
    /// How often an item was so many places from its own, going round at the end.
    forwards: Vec<usize>,
    /// The same, for a list that is dealt from its end.
    backwards: Vec<usize>,
}

impl Distances {
    /// Takes each `(place, item)` that was dealt.
    pub fn of(size: usize, dealt: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut counts = Self { size, forwards: vec![0; size], backwards: vec![0; size] };
        for (place, item) in dealt {
            counts.forwards[(size + item - place) % size] += 1;
            counts.backwards[(item + place) % size] += 1;
        }
        counts
    }

    /// Fails if a band of `width` distances is too full for chance.
    pub fn require_no_favourite(&self, width: usize) -> Result<(), Miss> {
        let band = |counts: &[usize], first| counts.iter().cycle().skip(first).take(width).sum();
        let bands = (0..self.size)
            .flat_map(|first| [band(&self.forwards, first), band(&self.backwards, first)]);
        let fullest: usize = bands.max().unwrap_or(0);
        let mean = (self.forwards.iter().sum::<usize>() * width).div_ceil(self.size);
        let excess = fullest.saturating_sub(mean);
        // Bernstein's form of the bound: excess² / (2 × (mean + excess / 3)) is at most 27.
        require(excess * excess <= 54 * mean + 18 * excess, || {
            format!(
                "numbers land in some places {}% more often than they should.\n\
                 Does your shuffle swap each place with any place at all? A fair one\n\
                 swaps it only with itself or a place that is not yet settled.",
                100 * excess / mean
            )
        })
    }
}
