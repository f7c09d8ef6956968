//! The number of ways to choose.

/// How many sets of `k` there are among `n`. It is exact while `k` times the result is below 2⁵³.
pub(crate) fn choose(n: usize, k: usize) -> f64 {
    if k > n {
        return 0.0;
    }
    (0..k.min(n - k)).fold(1.0, |ways, i| ways * real(n - i) / real(i + 1))
}

/// A count of cells, balls or cards, to compute with.
#[expect(clippy::cast_precision_loss, reason = "such counts are far below 2⁵³")]
pub(crate) fn real(count: usize) -> f64 {
    count as f64
}
