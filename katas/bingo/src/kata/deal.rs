//! Generating cards: each column takes its numbers at random from its own range, none twice.

use rand::Rng;

use super::ball::Ball;
use super::shuffle::shuffled;
use super::variant::Variant;

/// The cells of a random card in reading order, with `None` where there is no number.
pub(super) fn random_card(
    variant: &Variant,
    mut rng: &mut (impl Rng + ?Sized),
) -> Box<[Option<Ball>]> {
    // Some variants deal several cards together. The first of them is the one to keep.
    let mut cells = vec![None; variant.layout().strip * variant.cell_count()];
    match variant.extra_rules() {
        None => fill_columns(variant, &mut cells, rng),
        Some(rules) => rules.deal(&mut cells, &mut rng),
    }
    cells.truncate(variant.cell_count());
    cells.into()
}

/// Shuffles each column's range, and deals it down the column. A free space stays empty.
///
/// `cells` has room for one card, or for several that are to have no number in common.
pub(crate) fn fill_columns(
    variant: &Variant,
    cells: &mut [Option<Ball>],
    rng: &mut (impl Rng + ?Sized),
) {
    for pool in variant.pools() {
        let mut balls = pool.balls.clone();
        let mut drawn = shuffled(&mut balls, rng);
        for card in cells.chunks_mut(variant.cell_count()) {
            for &index in &pool.cells {
                card[index] = drawn.next();
            }
        }
    }
}
