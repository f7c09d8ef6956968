//! The katas that the runner carries.

use std::slice;
use std::sync::LazyLock;

use anyhow::Result;
use kata_console::suggest;
use kata_harness::Kata;

/// Every kata. A new one needs its line here, and nothing else in the runner.
#[rustfmt::skip]
static ALL: LazyLock<Vec<Kata>> = LazyLock::new(|| vec![
    bingo_suite::kata(),
    jelly_vs_tower_suite::kata(),
    dice_duel_suite::kata(),
]);

pub fn all() -> &'static [Kata] {
    &ALL
}

/// The kata with this name, whatever its case.
pub fn named(name: &str) -> Result<&'static Kata> {
    let found = all().iter().find(|kata| kata.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| suggest::unknown("kata", name, all().iter().map(Kata::name)))
}

/// The kata with this name, or all of them.
pub fn named_or_all(name: Option<&str>) -> Result<&'static [Kata]> {
    name.map_or_else(|| Ok(all()), |name| named(name).map(slice::from_ref))
}
