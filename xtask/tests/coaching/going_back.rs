use crate::common::attempt::Attempt;
use crate::{GREEN, LIBRARY, RED, tests_only};

#[test]
fn the_last_green_run_can_be_restored_without_its_number() {
    let home = tests_only(GREEN);
    home.dojo("restore a --last-green").assert_refused("has been green yet");
    home.dojo("practice a --once");
    home.write(LIBRARY, RED);
    home.write("a/notes.md", "later");
    home.dojo("practice a --once");
    home.dojo("restore a").assert_refused("--last-green");
    home.dojo("restore a --last-green").assert_shows("Restored run 2").assert_shows("notes.md");
    assert_eq!(home.read(LIBRARY), GREEN);
}

#[test]
fn a_restore_brings_back_the_step_in_a_live_session_and_in_the_next() {
    let attempt = Attempt::bingo_after(2);
    let mut live = attempt.live(&[]);
    assert!(live.verdict().contains("Step 3 of 12"));
    attempt.dojo(&["restore", "1"]);
    assert!(live.until("NO TESTS").contains("Step 1 of 12"));
    live.quit();
    attempt.dojo(&["restore", "2"]);
    assert!(attempt.live(&[]).until("Step ").contains("Step 3 of 12"));
    attempt.dojo(&["retro", "-o-"]).assert_shows("back at run 1");
}

#[test]
fn the_history_has_the_verdict_of_the_steps() {
    let attempt = Attempt::bingo_after(2);
    attempt.once(&[]);
    attempt.dojo(&["history"]).assert_shows("not yet, 0 done").assert_shows("not yet, 2 done");
    let last = attempt.runs().pop().unwrap();
    assert_eq!((&last["steps"], &last["steps_passed"][1]), (&"not-yet".into(), &"range".into()));
}
