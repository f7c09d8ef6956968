//! Attempts with no steps.

use crate::common::home::Home;

#[test]
fn any_name_gets_the_whole_loop() {
    let home = Home::with(&[("text.md", "Make change from coins.\r\n")]);
    let mut live = home.live("practice coins --tests-only --brief text.md");
    let screen = live.until("Your tests  NO TESTS");
    assert!(screen.contains("Make change from coins.") && !screen.contains("Steps"), "{screen}");
    assert!(!home.path("attempts/coins/driver").exists());
    home.write("attempts/coins/src/lib.rs", "#[test] fn it() { panic!() }");
    live.until("Your tests  RED");
    home.write("attempts/coins/src/lib.rs", "#[test] fn it() {}");
    live.until("Your tests  GREEN");
    live.send("n");
    live.until("has no steps");
    live.quit();

    let run = home.dojo("practice coins --once --format=json");
    assert_eq!((run.code, run.each("name").len()), (Some(0), 0));
    assert_eq!(home.dojo("retro coins").code, Some(0));
    assert!(home.read("attempts/coins/retro.html").contains("Looking back on coins"));
    assert_eq!(home.dojo("restore coins 2").code, Some(0));
    assert_eq!(home.dojo("practice coins --once").assert_shows("RED").code, Some(1));
}

#[test]
fn an_unknown_name_suggests_near_ones_and_the_option() {
    let run = Home::with(&[]).dojo("practice bowlin");
    run.assert_refused("bowling");
    run.assert_refused("--tests-only");
}

#[test]
fn a_name_is_never_a_path() {
    Home::with(&[]).dojo("practice ../up --tests-only").assert_refused("letters");
}

#[test]
fn a_new_brief_replaces_the_old_one_and_steps_that_are_left_out_are_mentioned() {
    let home = Home::with(&[("new.md", "Count to three.")]);
    home.dojo("practice fizzbuzz --tests-only --once");
    home.dojo("practice fizzbuzz --tests-only --brief new.md --once");
    assert_eq!(home.read("attempts/fizzbuzz/BRIEF.md"), "Count to three.");
    assert!(home.dojo("practice fizzbuzz --once").stderr.contains("has no steps"));
}

#[test]
fn a_virtual_environment_is_no_part_of_a_snapshot() {
    let home = Home::with(&[]);
    home.dojo("practice coins --tests-only --dir a --once");
    home.write("a/env/pyvenv.cfg", "");
    home.write("a/env/lib/package.py", "installed");
    home.dojo("restore a 1").assert_shows("0 files changed");
}
