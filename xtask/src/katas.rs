//! The katas that the runner carries.

use anyhow::Result;
use kata_harness::Kata;

use crate::suggest;

/// Every kata. A new one needs its line here, and nothing else in the runner.
#[rustfmt::skip]
pub fn all() -> Vec<Kata> {
    vec![
        bingo_suite::kata(),
        jelly_vs_tower_suite::kata(),
    ]
}

/// The kata with this name, whatever its case.
pub fn named(name: &str) -> Result<Kata> {
    let mut katas = all();
    match katas.iter().position(|kata| kata.name().eq_ignore_ascii_case(name)) {
        Some(index) => Ok(katas.swap_remove(index)),
        None => Err(suggest::unknown("kata", name, katas.iter().map(Kata::name))),
    }
}

/// The kata with this name, or all of them.
pub fn named_or_all(name: Option<&str>) -> Result<Vec<Kata>> {
    name.map_or_else(|| Ok(all()), |name| Ok(vec![named(name)?]))
}
