use crate::common::dojo;

#[test]
fn the_list_names_every_kata_and_step() {
    dojo(&["list"])
        .assert_shows("bingo  Mark a card")
        .assert_shows("   9  refusals        Refuse the impossible");
    let list = dojo(&["list", "bingo", "--format", "json"]).json();
    assert_eq!(list["katas"].as_array().unwrap().len(), 1);
    assert_eq!(list["katas"][0]["steps"][1]["scenarios"][0], "0 is out of range");
}

#[test]
fn the_brief_gives_hints_only_on_request() {
    let brief = dojo(&["brief", "bingo"]);
    brief.assert_shows("# Bingo").assert_shows("Step 8 of 12").assert_shows("always marked");
    assert!(!brief.stdout.contains("Hint"));

    let step = dojo(&["brief", "bingo", "--step", "range", "--hints"]);
    step.assert_shows("Hint 2: Check the number");
    assert!(step.stdout.starts_with("## Step 2 of 12") && !step.stdout.contains("Step 3"));
}
