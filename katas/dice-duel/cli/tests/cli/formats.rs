//! Files that the release of each format wrote.

use std::fs;

use serde_json::Value;

use crate::{piped, within};

#[test]
fn a_hero_of_version_1_opens_whole() {
    let then: Value =
        serde_json::from_str(include_str!("../samples/hero-written-v1.json")).unwrap();
    let now = piped("heroes - --format json", include_str!("../samples/hero-written-v1.toml"));
    kata_testing::assert_has(&now.json(), &then);
}

#[test]
fn a_battle_of_version_1_goes_on_where_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("../samples/battle-written-v1.json");
    fs::write(folder.path().join("battle.json"), saved).unwrap();
    within(folder.path(), "play --save battle.json", "")
        .says(" 41  human")
        .says(" 50  greedy")
        .says("Turn 3: anvil")
        .says("Throw 2: [6 forge] [5 ember] [6 forge] [1 hammer] [1 hammer]");
}

#[test]
fn a_battle_of_version_2_goes_on_with_its_full_health_and_its_poison() {
    let folder = tempfile::tempdir().unwrap();
    let saved = include_str!("../samples/battle-written-v2.json");
    fs::write(folder.path().join("battle.json"), saved).unwrap();
    fs::write(folder.path().join("adder.toml"), include_str!("../samples/hero-adder.toml"))
        .unwrap();
    within(folder.path(), "play --save battle.json --heroes adder.toml", "")
        .says("poisoned for 2 a turn, for 2 turns")
        .says("Turn 2: anvil");
    assert_eq!(fs::read_to_string(folder.path().join("battle.json")).unwrap(), saved);
}
