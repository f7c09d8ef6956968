//! Files that the release of each format wrote.

use serde_json::Value;

use crate::jelly;

#[test]
fn a_level_of_version_1_opens_whole() {
    let then: Value =
        serde_json::from_str(include_str!("../samples/level-written-v1.json")).unwrap();
    kata_testing::assert_has(&jelly("levels level-written-v1.toml --format json").json(), &then);
}

#[test]
fn a_saved_plan_of_version_1_gives_all_its_orders() {
    let run = jelly("run level-written-v1.toml --plan plan-written-v1.toml --seed first");
    assert!(run.out.contains("   1  blue          2  closest"), "{run:#?}");
}
