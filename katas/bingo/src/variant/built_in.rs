//! The four kinds of bingo that have names.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Setup, Variant};
use crate::cell::Mask;

/// In the order of [`Variant::NAMES`].
static BUILT_IN: LazyLock<[Variant; 4]> = LazyLock::new(|| {
    let us75 = plain(5, &[1..=15, 16..=30, 31..=45, 46..=60, 61..=75], &["line"]);
    let uk90 = plain(
        3,
        &[1..=9, 10..=19, 20..=29, 30..=39, 40..=49, 50..=59, 60..=69, 70..=79, 80..=90],
        &["line", "two-lines", "full-house"],
    );
    [
        Setup { free: Mask::from_iter([12]), ..us75 },
        Setup { numbers_per_row: Some(5), strip: 6, ..uk90 },
        plain(4, &[1..=20, 21..=40, 41..=60, 61..=80], &["line", "full-house"]),
        plain(3, &[1..=10, 11..=20, 21..=30], &["full-house"]),
    ]
    .map(Variant::new)
});

fn plain(rows: usize, columns: &[RangeInclusive<u8>], prizes: &[&str]) -> Setup {
    Setup {
        rows,
        balls: 1..=*columns[columns.len() - 1].end(),
        column_ranges: columns.to_vec(),
        free: Mask::default(),
        numbers_per_row: None,
        strip: 1,
        prizes: prizes.iter().map(ToString::to_string).collect(),
    }
}

impl Variant {
    /// The names of the built-in variants.
    pub const NAMES: &[&str] = &["us75", "uk90", "80", "30"];

    /// US bingo: 75 balls, and a 5×5 card with a free space in its centre.
    pub fn us75() -> Self {
        BUILT_IN[0].clone()
    }

    /// UK bingo: 90 balls, and tickets of three rows of five numbers, in strips of six.
    pub fn uk90() -> Self {
        BUILT_IN[1].clone()
    }

    /// 80 balls, and a 4×4 card.
    pub fn ball80() -> Self {
        BUILT_IN[2].clone()
    }

    /// Speed bingo: 30 balls, and a 3×3 card.
    pub fn ball30() -> Self {
        BUILT_IN[3].clone()
    }

    /// The built-in variant with one of the [`NAMES`](Self::NAMES).
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| BUILT_IN[index].clone())
    }

    /// This variant's name, if it equals a built-in one.
    pub fn name(&self) -> Option<&'static str> {
        BUILT_IN.iter().position(|known| known == self).map(|index| Self::NAMES[index])
    }
}
