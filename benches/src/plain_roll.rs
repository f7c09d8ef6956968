//! The plain damage roll: an array lookup, then `random_range`.

use jelly_vs_tower::{Color, Level};
use rand::{Rng, RngExt};

type Row = [(u32, u32); 4];

const OWN: Row = [(2, 5), (5, 9), (9, 12), (12, 15)];
const OTHER: Row = [(0, 0), (1, 1), (2, 2), (3, 3)];
const MIXED: Row = [(2, 2), (2, 4), (4, 6), (6, 8)];

/// By tower colour, then jelly colour.
const TABLE: [[Row; 2]; 3] = [[OWN, OTHER], [OTHER, OWN], [MIXED, MIXED]];

/// Rolls damage by the same rules as the crate: a fixed value draws nothing.
#[inline]
pub fn roll(tower: Color, level: Level, jelly: Color, rng: &mut impl Rng) -> u32 {
    let mut against = |jelly: Color| {
        let (low, high) = TABLE[tower as usize][jelly as usize][usize::from(level.number() - 1)];
        if low == high { low } else { rng.random_range(low..=high) }
    };
    match jelly {
        Color::BlueRed => against(Color::Blue).max(against(Color::Red)),
        Color::Blue | Color::Red => against(jelly),
    }
}
