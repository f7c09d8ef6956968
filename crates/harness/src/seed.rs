//! Seeds for requests.

/// A long list of different seeds below 2³¹, the same on every run.
///
/// They are scrambled because some generators, such as Java's, start alike from seeds that are
/// close together. That must not count against a correct solution.
pub fn seeds() -> impl Iterator<Item = u32> {
    const BITS: u32 = (1 << 31) - 1;
    // Multiplying by an odd number and folding the top down can both be undone, so none repeats.
    let stir = |seed: u32, odd: u32| {
        let product = seed.wrapping_mul(odd) & BITS;
        product ^ (product >> 15)
    };
    (1..=BITS)
        .map(move |index| [0x2c1b_3c6d, 0x297a_2d39, 0x1e35_a7bd].into_iter().fold(index, stir))
}
