//! Measured values, and how far to trust them.
//!
//! The games of a batch share a deck, so they are not independent, but the batches are. Each
//! interval therefore comes from how much whole batches differ.

#![expect(clippy::cast_precision_loss, reason = "estimates are in floating point")]

use std::ops::AddAssign;

use kata_estimate::{Estimate, NORMAL_QUANTILE};

/// Fewer batches say too little about their spread, so the interval is then all that is possible.
const MIN_BATCHES: u64 = 30;

/// One count summed over batches, with the sums of its squares and of its products with the
/// number of games. Those two give its variance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    total: u64,
    squares: u128,
    times_games: u128,
}

impl Sums {
    pub(super) fn of(count: u64, games: u64) -> Self {
        let wide = u128::from(count);
        Self { total: count, squares: wide * wide, times_games: wide * u128::from(games) }
    }

    pub(super) fn total(self) -> u64 {
        self.total
    }

    /// The mean count in a game, and the variance of that mean as a ratio estimator.
    fn per_game(self, games: Self, batches: u64) -> (f64, f64) {
        let all = games.total.max(1) as f64;
        let batches = batches as f64;
        let mean = self.total as f64 / all;
        let spread = self.squares as f64 - 2.0 * mean * self.times_games as f64
            + mean * mean * games.squares as f64;
        (mean, spread.max(0.0) / (all * all) * batches / (batches - 1.0))
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        self.total += other.total;
        self.squares += other.squares;
        self.times_games += other.times_games;
    }
}

/// The mean of something that is from 1 to `most` in each game, with Student's interval.
pub(super) fn mean(count: Sums, games: Sums, batches: u64, most: usize) -> Estimate {
    let (value, variance) = count.per_game(games, batches);
    let margin =
        if batches < MIN_BATCHES { f64::INFINITY } else { t_quantile(batches) * variance.sqrt() };
    kata_estimate::within(value, (value - margin).max(1.0), (value + margin).min(most as f64))
}

/// A chance. Its interval is for the effective sample size: the number of independent games that
/// would give the same variance.
pub(super) fn chance(hits: Sums, games: Sums, batches: u64) -> Estimate {
    let (value, variance) = hits.per_game(games, batches);
    if batches < MIN_BATCHES {
        return kata_estimate::within(value, 0.0, 1.0);
    }
    let bernoulli_variance = value * (1.0 - value);
    let effective_size = if bernoulli_variance > 0.0 {
        (bernoulli_variance / variance).min(games.total as f64)
    } else {
        batches as f64
    };
    // The variance is itself measured. Korn and Graubard allow for that with a smaller size.
    let allowance = (NORMAL_QUANTILE / t_quantile(batches)).powi(2);
    kata_estimate::share(value, effective_size * allowance)
}

/// The 97.5% point of Student's t distribution, to within 0.001 from 30 batches up.
fn t_quantile(batches: u64) -> f64 {
    1.96 + 2.47 / (batches - 1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAMES: [u64; 3] = [10, 20, 30];

    /// Thirty batches: ten of each of the three sizes.
    fn sums(counts: [u64; 3]) -> Sums {
        let mut sums = Sums::default();
        for (count, games) in counts.into_iter().zip(GAMES).cycle().take(30) {
            sums += Sums::of(count, games);
        }
        sums
    }

    fn show(estimate: Estimate) -> String {
        format!("{:.4} < {:.4} < {:.4}", estimate.low(), estimate.value(), estimate.high())
    }

    #[test]
    fn a_means_interval_is_students_for_a_ratio_of_sums() {
        let mean =
            |batches, most| show(super::mean(sums([35, 60, 130]), sums(GAMES), batches, most));
        assert_eq!(mean(30, 9), "3.4958 < 3.7500 < 4.0042");
        assert_eq!(mean(30, 4), "3.4958 < 3.7500 < 4.0000");
        assert_eq!(mean(29, 9), "1.0000 < 3.7500 < 9.0000");
    }

    #[test]
    fn a_chances_interval_is_wilsons_at_the_effective_sample_size() {
        let chance = |hits, batches| show(super::chance(sums(hits), sums(GAMES), batches));
        // The effective sample sizes are 130.5 games, all 600 games, and one game for each batch.
        assert_eq!(chance([9, 2, 7], 30), "0.2252 < 0.3000 < 0.3872");
        assert_eq!(chance([3, 6, 9], 30), "0.2632 < 0.3000 < 0.3395");
        assert_eq!(chance([0, 0, 0], 30), "0.0000 < 0.0000 < 0.1224");
        assert_eq!(chance([9, 2, 7], 29), "0.0000 < 0.3000 < 1.0000");
    }
}
