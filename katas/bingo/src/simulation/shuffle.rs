//! A fast shuffle for simulated games. Unlike the one that deals cards, it may change between
//! releases.

use std::iter;

use rand::Rng;

/// A fair shuffle of up to 256 items, by Brackett-Rozinsky and Lemire's batched method. It gets six
/// swaps from each random word. Multiplying the word by each bound in turn equals Lemire's method
/// for the product of the bounds.
#[inline]
pub(super) fn shuffle_quickly<T>(items: &mut [T], rng: &mut impl Rng) {
    let mut left = items;
    while left.len() > 6 {
        left = pick_last::<T, 6>(left, rng);
    }
    while left.len() > 1 {
        left = pick_last::<T, 1>(left, rng);
    }
}

/// Picks the last `COUNT` items with one random word, and returns the others.
#[inline]
fn pick_last<'a, T, const COUNT: usize>(mut items: &'a mut [T], rng: &mut impl Rng) -> &'a mut [T] {
    let product: u64 = (0..COUNT).map(|picked| (items.len() - picked) as u64).product();
    let is_fair = |word: &u64| {
        let low = word.wrapping_mul(product);
        low >= product || low >= product.wrapping_neg() % product
    };
    let mut word = iter::repeat_with(|| rng.next_u64()).find(is_fair).expect("the words never end");
    for _ in 0..COUNT {
        let (low, pick) = word.carrying_mul(items.len() as u64, 0);
        let last = items.len() - 1;
        items.swap(last, usize::from(pick.to_le_bytes()[0]));
        word = low;
        items = &mut items[..last];
    }
    items
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// Eight items take two words. 40,319 degrees of freedom give a standard deviation of 284.
    #[test]
    fn every_order_of_eight_is_as_likely() {
        let mut counts = HashMap::new();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..20 * 40_320 {
            let mut items = *b"abcdefgh";
            shuffle_quickly(&mut items, &mut rng);
            *counts.entry(items).or_insert(0.0) += 1.0;
        }
        let chi: f64 = counts.values().map(|count| (count - 20.0) * (count - 20.0) / 20.0).sum();
        assert!(counts.len() == 40_320 && (chi - 40_319.0).abs() < 4.0 * 284.0, "{chi}");
    }
}
