//! A shuffle that gives the same order for the same seed in every release.
//!
//! `rand` may change what its own `shuffle` and `random_range` make of a seed in any release. A
//! printed card must not change, so these use nothing but the generator's raw 32-bit words.

use rand::Rng;

/// Yields the items in random order, drawing only as many as are asked for.
///
/// This is Fisher and Yates's shuffle, run forward: place `i` swaps with place `i + below(n - i)`.
#[inline]
pub(crate) fn shuffled<T: Copy>(
    items: &mut [T],
    rng: &mut (impl Rng + ?Sized),
) -> impl Iterator<Item = T> {
    (0..items.len()).map(move |place| {
        let pick = place + below(items.len() - place, rng);
        items.swap(place, pick);
        items[place]
    })
}

/// A uniform number in `0..bound`, by Lemire's method: the high half of `word × bound`. It
/// rejects the `2³² mod bound` words that would make some results more likely than others.
#[inline]
pub(crate) fn below(bound: usize, rng: &mut (impl Rng + ?Sized)) -> usize {
    const WORDS: u64 = 1 << 32;
    let bound = bound as u64;
    loop {
        let product = u64::from(rng.next_u32()) * bound;
        let low = product % WORDS;
        // The first test implies the second, and nearly always saves its division.
        if low >= bound || low >= WORDS % bound {
            return (product >> 32) as usize;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;

    struct Words(std::vec::IntoIter<u32>);

    impl rand::TryRng for Words {
        type Error = Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            Ok(self.0.next().expect("drew more words than the test has"))
        }

        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            panic!("the shuffle draws 32-bit words only")
        }

        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            panic!("the shuffle draws 32-bit words only")
        }
    }

    fn below_three(words: &[u32]) -> usize {
        below(3, &mut Words(Vec::from(words).into_iter()))
    }

    #[test]
    fn the_one_word_that_would_bias_the_result_is_rejected() {
        assert_eq!(below_three(&[0, u32::MAX]), 2);
    }

    #[test]
    fn the_other_words_are_shared_equally() {
        let third = u32::MAX / 3;
        let ends = [1, third, third + 1, 2 * third, 2 * third + 1, 3 * third];
        assert_eq!(ends.map(|word| below_three(&[word])), [0, 0, 1, 1, 2, 2]);
    }
}
