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

#[test]
fn a_saved_plan_of_version_2_gives_its_seed_its_sale_and_its_early_wave() {
    let run = jelly("run level-strikes.toml --plan plan-written-v2.toml --log");
    for line in ["round 1: you sell the tower on slot 1", "round 8: wave 2 begins", "2  closest"] {
        assert!(run.out.contains(line) && run.err.is_empty(), "no {line:?} in {run:#?}");
    }
}

#[test]
fn the_files_and_seeds_of_version_1_give_the_results_that_they_gave_then() {
    let then: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../samples/results-written-v1.json")).unwrap();
    assert_eq!(then.len(), 4);
    for (command, mut result) in then {
        // An interval follows from the wins, and its last digit depends on the order of the arithmetic.
        result.as_object_mut().unwrap().remove("intervals");
        let now = serde_json::from_str(&jelly(&format!("{command} --format json")).out).unwrap();
        kata_testing::assert_has(&now, &result);
    }
}
