//! Towers and jellies that break a rule.

use kata_harness::{Check, Step};

use super::{jelly, tower};
use crate::builder::{FightBuilder, JellyBuilder, TowerBuilder};
use crate::contract::Color::{Blue, BlueRed, Red};
use crate::contract::Error::{self, DuplicateId, InvalidHealth, InvalidLevel};

pub(crate) fn refusals() -> Step {
    let level = |level: i32| bad_tower(tower(Blue).level(level), InvalidLevel);
    let bad_healths = [0, -1, i32::MIN];
    Step::new(
        "refusals",
        "Refuse the impossible",
        "A tower's level is 1 to 4, or the error is `invalid-level`. The health of a tower or a \
         jelly starts above 0, or the error is `invalid-health`. No two ids are exactly the same, \
         across towers and jellies, or the error is `duplicate-id`.\n\
         A request that breaks a rule is refused even if no shot would be fired.",
    )
    .hint("Check each value where it is made, and the rest of the code never meets a bad one.")
    .hint("Only the arena sees all the ids. One set can hold those of both kinds.")
    .scenario("level 0 is refused", level(0))
    .scenario("level 5 is refused", level(5))
    .scenario(
        "a level far out of range is refused",
        [-1, 257, i32::MIN, i32::MAX].into_iter().flat_map(level),
    )
    .scenario(
        "a tower with no health is refused",
        bad_healths
            .into_iter()
            .flat_map(|health| bad_tower(tower(Blue).health(health), InvalidHealth)),
    )
    .scenario(
        "a jelly with no health is refused",
        bad_healths.into_iter().flat_map(|health| bad_jelly(jelly(Blue).health(health))),
    )
    .scenario(
        "any health above 0 is enough",
        [1, 256, i32::MAX].map(|health| {
            tower(Blue).health(health).against(jelly(Red).health(health)).deals(&[0])
        }),
    )
    .scenario(
        "two towers cannot share an id",
        [named(&["t", "t"], &["j"]), named(&["t", "u", "t"], &["j"]), named(&["t", "t"], &[])]
            .map(is_duplicate),
    )
    .scenario(
        "two jellies cannot share an id",
        [
            named(&["t"], &["j", "j"]),
            named(&[], &["j", "j"]),
            named(&["t"], &["j", "k", "j"]).rounds(0),
        ]
        .map(is_duplicate),
    )
    .scenario(
        "a tower and a jelly cannot share an id",
        [named(&["x"], &["x"]), named(&["t", "x", "u"], &["j", "k", "x"])].map(is_duplicate),
    )
    .scenario(
        "ids that are only alike are different",
        [named(&["a"], &["A", "aa", "a "])
            .rounds(0)
            .goes(&[], &[("A", 100), ("aa", 100), ("a ", 100)])],
    )
}

/// The tower is refused alone, before or after a good one, and in a fight with no shots.
fn bad_tower(bad: TowerBuilder, error: Error) -> [Check; 5] {
    let good = || tower(Red).id("u");
    [
        bad.clone().against(jelly(Blue)),
        FightBuilder::new([good(), bad.clone()], [jelly(Red).health(1)]),
        FightBuilder::new([bad.clone(), good()], [jelly(Red)]),
        FightBuilder::new([bad.clone()], []),
        bad.against(jelly(Blue)).rounds(0),
    ]
    .map(|fight| fight.refused_with(error))
}

/// The jelly is refused alone, before or after a good one, and in a fight with no shots.
fn bad_jelly(bad: JellyBuilder) -> [Check; 5] {
    let good = || jelly(Red).id("k");
    [
        tower(Blue).against(bad.clone()),
        FightBuilder::new([tower(Blue)], [good(), bad.clone()]),
        FightBuilder::new([tower(Blue)], [bad.clone(), good()]),
        FightBuilder::new([], [bad.clone()]),
        tower(Blue).against(bad).rounds(0),
    ]
    .map(|fight| fight.refused_with(InvalidHealth))
}

/// A fight between towers and jellies with these ids, which differ in colour too.
fn named(towers: &[&str], jellies: &[&str]) -> FightBuilder {
    let colors = [Blue, Red, BlueRed];
    FightBuilder::new(
        towers.iter().zip(colors).map(|(id, color)| tower(color).id(id)),
        jellies.iter().zip(colors).map(|(id, color)| jelly(color).id(id)),
    )
}

fn is_duplicate(fight: FightBuilder) -> Check {
    fight.refused_with(DuplicateId)
}
