//! Binomial coefficients in floating point.

/// The binomial coefficient, "n choose k". It is exact while `k` times the result is below 2⁵³.
pub(crate) fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, i| ways * to_f64(n - i) / to_f64(i + 1))
}

/// A count of cells, balls or cards as a floating-point number.
#[expect(clippy::cast_precision_loss, reason = "such counts are far below 2⁵³")]
pub(crate) fn to_f64(count: usize) -> f64 {
    count as f64
}
