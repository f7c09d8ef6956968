use crate::common::attempt::Attempt;
use crate::{GREEN, LIBRARY, RED, tests_only};

#[test]
fn a_verdict_waits_for_its_prediction_and_the_retro_counts_surprises() {
    let home = tests_only(GREEN);
    let mut live = home.live("practice a --predict");
    live.until("Your tests  GREEN");
    for (code, prediction, remark) in
        [(RED, "green", "A surprise"), (GREEN, "g", "As you predicted")]
    {
        home.write(LIBRARY, code);
        assert!(!live.until("red or green?").contains("Your tests"));
        live.send(prediction);
        live.until(remark);
    }
    home.write(LIBRARY, RED);
    live.until("red or green?");
    live.close_input();
    live.until("Your tests  RED");
    home.dojo("retro a -o-").assert_shows("<dt>Surprises</dt><dd>1 of 2</dd>");
}

#[test]
fn tcr_reverts_red_and_loses_nothing() {
    let home = tests_only(GREEN);
    let mut live = home.live("practice a --tcr");
    live.until("Your tests  GREEN");
    home.write(LIBRARY, "#[test] fn one() {} #[test] fn tw");
    assert!(!live.until("DOES NOT COMPILE").contains("go back"));
    home.write(LIBRARY, RED);
    live.until("the files go back to run 2");
    assert!(live.until("Your red files are run 4").contains("Your tests  GREEN"));
    assert_eq!(home.read(LIBRARY), GREEN);

    live.send("u");
    assert!(!live.until("Your tests  RED").contains("go back"));
    assert_eq!(home.read(LIBRARY), RED);
    live.quit();
    home.dojo("restore a 3");
    assert!(home.read(LIBRARY).ends_with("fn tw"));
}

#[test]
fn tcr_spares_notes_and_brings_back_only_what_was_not_saved_again() {
    let home = tests_only(GREEN);
    let mut live = home.live("practice a --tcr");
    live.until("Your tests  GREEN");
    home.write("a/notes.md", "an idea");
    home.write("a/tests/rules.rs", "// half typed");
    home.write(LIBRARY, RED);
    live.until("Reverted src/lib.rs, tests/rules.rs.");
    assert_eq!(home.read("a/notes.md"), "an idea");

    home.write("a/tests/rules.rs", "not finished");
    assert!(live.until("press u to get").contains("DOES NOT COMPILE"));
    live.send("u");
    live.until("Your tests  ");
    assert_eq!([home.read(LIBRARY), home.read("a/tests/rules.rs")], [RED, "not finished"]);
}

#[test]
fn a_test_that_never_failed_and_a_step_with_no_new_test_get_a_remark() {
    let attempt = Attempt::bingo_after(1);
    attempt.write_solution(1);
    attempt.connect(1);
    let mut live = attempt.live(&[]);
    live.verdict();
    live.send("2");
    live.until("This step passes with no new test");
    attempt.add_worked_test(1);
    let screen = live.verdict();
    assert!(
        screen.contains("was never seen to fail") && !screen.contains("no new test"),
        "{screen}"
    );
}

#[test]
fn the_retro_tells_a_refactoring_from_a_new_test_and_from_a_note() {
    let home = tests_only(GREEN);
    home.dojo("practice a --once");
    let more = "#[test] fn one() {} #[test] fn two() {}";
    for (file, text) in
        [(LIBRARY, more), ("a/notes.md", "later"), (LIBRARY, &format!("{more} fn f() {{}}"))]
    {
        home.write(file, text);
        home.dojo("practice a --once");
    }
    let page = home.dojo("retro a -o-");
    page.assert_shows("<dt>Refactorings</dt><dd>1</dd>").assert_shows("Run 5: refactor");
}

#[test]
fn with_core_the_bonus_steps_are_counted_nowhere() {
    let attempt = Attempt::bingo_after(8);
    let screen = attempt.live(&["--core"]).verdict();
    assert!(screen.contains("Step 8 of 8") && screen.contains("8 of 8 steps"), "{screen}");
    attempt.dojo(&["practice", "bingo", "--core", "--once"]).assert_shows("Step 1 of 8");
    attempt.dojo(&["retro", "-o-"]).assert_shows("<dd>8 of 8</dd>");
}

#[test]
fn a_large_sample_is_taken_again_only_when_the_code_has_changed() {
    let attempt = Attempt::bingo_after(7);
    let count = "fn call(&self, request: CallRequest) -> Answer<CallAnswer> {";
    let log = r#"std::io::Write::write_all(&mut std::fs::File::options().create(true).append(true).open(".calls").unwrap(), b".").unwrap();"#;
    attempt.edit("driver/main.rs", count, &format!("{count} {log}"));
    let mut live = attempt.live(&[]);
    live.verdict();
    let mut calls_after_saving = |file: &str| {
        attempt.write(".calls", "");
        attempt.append(file, "// Saved.");
        assert!(live.verdict().contains("7 of 12 steps done"));
        attempt.read(".calls").len()
    };
    assert!(calls_after_saving("tests/rules.rs") < 400);
    assert!(calls_after_saving("src/lib.rs") > 2600);
}

#[test]
fn a_panic_in_one_request_fails_that_scenario_alone() {
    let attempt = Attempt::bingo_after(2);
    let play = "fn play(&self, request: PlayRequest) -> Answer<PlayAnswer> {";
    attempt.edit("driver/main.rs", play, &format!("{play} assert!(!request.calls.contains(&76));"));
    let screen = attempt.live(&[]).verdict();
    assert!(screen.contains("Steps       FAIL  step 2:") && !screen.contains("0 of"), "{screen}");
    assert!(screen.contains("uncaught panic") && screen.contains("error code"), "{screen}");
}

#[test]
fn each_verdict_is_shown_as_soon_as_it_is_known() {
    let attempt = Attempt::bingo_after(1);
    let mut live = attempt.live(&[]);
    live.verdict();
    attempt.append("src/lib.rs", "// Saved.");
    assert!(!live.until("so far, your tests: GREEN").contains("scenarios"));
    assert!(!live.until("so far, step 2: ").contains("Steps  "));
}
