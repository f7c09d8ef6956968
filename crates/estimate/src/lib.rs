//! A measured value with its 95% confidence interval.
//!
//! Each rules crate exports [`Estimate`]. The functions that make one are not public API.

/// The 97.5% point of the normal distribution.
pub const NORMAL_QUANTILE: f64 = 1.959_963_984_540_054;

/// A value that was measured by playing games, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    low: f64,
    high: f64,
}

impl Estimate {
    /// What the games showed: 0 if there were none.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The low end of the interval.
    pub fn low(self) -> f64 {
        self.low
    }

    /// The high end of the interval.
    pub fn high(self) -> f64 {
        self.high
    }
}

/// A value whose interval is already known.
pub fn within(value: f64, low: f64, high: f64) -> Estimate {
    Estimate { value, low: low.min(value), high: high.max(value) }
}

/// A share of so many independent trials, with Wilson's score interval. Unlike the usual normal
/// interval, it stays accurate near 0 and 1.
pub fn share(value: f64, trials: f64) -> Estimate {
    if trials <= 0.0 {
        return within(value, 0.0, 1.0);
    }
    let weight = NORMAL_QUANTILE.powi(2) / trials;
    let centre = (value + weight / 2.0) / (1.0 + weight);
    let margin = (weight * (value * (1.0 - value) + weight / 4.0)).sqrt() / (1.0 + weight);
    // At 0 and 1 the formula gives exactly those ends, but floating point may not.
    let low = if value > 0.0 { centre - margin } else { 0.0 };
    let high = if value < 1.0 { centre + margin } else { 1.0 };
    within(value, low, high)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(value: f64, trials: f64) -> String {
        let estimate = share(value, trials);
        format!("{:.4} to {:.4}", estimate.low(), estimate.high())
    }

    /// The figures are from Newcombe, Statistics in Medicine 17 (1998).
    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(interval(81.0 / 263.0, 263.0), "0.2553 to 0.3662");
        assert_eq!(interval(0.0, 20.0), "0.0000 to 0.1611");
        assert_eq!(interval(1.0 / 29.0, 29.0), "0.0061 to 0.1718");
    }

    #[test]
    fn with_no_trials_every_share_is_possible() {
        assert_eq!(interval(0.0, 0.0), "0.0000 to 1.0000");
    }
}
