use std::fs::{self, File};

use crate::common::attempt::Attempt;
use kata_testing::eventually;

const LIBRARY: &str = "src/lib.rs";
const TESTS: &str = "tests/rules.rs";
const RED: &str = "#[test] fn red() { assert_eq!(1, 2) }";

#[test]
fn scenarios_wait_for_a_save_with_green_tests_or_a_request() {
    let attempt = Attempt::bingo_after(0);
    let mut live = attempt.live(&[]);
    assert!(!live.verdict().contains("a called number is marked"));
    live.send("s");
    assert!(live.verdict().contains("not yet  a called number is marked"));
    live.quit();

    attempt.do_step(0);
    let mut live = attempt.live(&[]);
    live.verdict();
    live.send("next");
    let screen = live.verdict();
    assert!(
        screen.contains("The numbers run from 1 to 75") && !screen.contains("0 is out of range"),
        "{screen}"
    );
    attempt.append(TESTS, RED);
    assert!(!live.verdict().contains("0 is out of range"));
    attempt.edit(TESTS, "1, 2", "2, 2");
    assert!(live.verdict().contains("fail     0 is out of range"));
}

#[test]
fn hints_come_one_by_one_and_end_with_a_worked_example() {
    let attempt = Attempt::bingo_after(0);
    let mut live = attempt.live(&[]);
    live.verdict();
    for hint in ["Hint 1 of 3", "Hint 2 of 3"] {
        live.send("h");
        assert_eq!(live.until(hint).matches("Hint").count(), 1);
    }
    live.send("H");
    let last = live.until("fn play(");
    assert!(last.contains("#[test]") && last.contains("connect it, in driver/main.rs"), "{last}");
}

#[test]
fn an_earlier_step_that_breaks_blocks_the_way() {
    let attempt = Attempt::bingo_after(2);
    let mut live = attempt.live(&[]);
    assert!(live.verdict().contains("Step 3 of 12"));
    attempt.edit(LIBRARY, "is_none_or", "is_some_and");
    assert!(live.verdict().contains("Step 1 is broken, and your tests did not notice"));
    live.send("n");
    live.until("must both pass first");
}

#[test]
fn a_hang_in_the_current_step_fails_no_earlier_one() {
    let attempt = Attempt::bingo_after(2);
    let mut live = attempt.live(&[]);
    assert!(live.verdict().contains("Step 3 of 12"));
    let hang = "if card.marks().iter().filter(|row| row.iter().all(|&is| is)).count() == 1 && card.marks().concat().iter().filter(|&&is| is).count() < 9 { loop {} }";
    attempt.edit("driver/main.rs", "let answer = ", &format!("{hang}\nlet answer = "));
    let screen = live.verdict();
    assert!(screen.contains("2 of 12 steps done"), "{screen}");
    assert!(!screen.contains("is broken") && !screen.contains("not compile"), "{screen}");
}

#[test]
fn a_jump_skips_steps_until_the_end_and_is_remembered() {
    let attempt = Attempt::bingo_after(1);
    attempt.write_solution(11);
    attempt.connect(11);
    let mut live = attempt.live(&[]);
    live.verdict();
    live.send("j 13");
    live.until("The steps are 1 to 12.");
    live.send("12");
    assert!(live.verdict().contains("press n for step 2, which you skipped"));
    live.quit();

    let mut live = attempt.live(&[]);
    assert!(live.verdict().contains("Bonus step 12 of 12"));
    live.send("l");
    assert!(live.until("To jump").contains("   1  done     Mark the card\n   2  skipped "));
    live.send("n");
    assert!(live.verdict().contains("Step 2 of 12"));
}

#[test]
fn one_save_runs_once_however_the_editor_does_it() {
    for flags in [&[][..], &["--poll"]] {
        let attempt = Attempt::bingo_after(1);
        let mut live = attempt.live(flags);
        live.verdict();

        let tests = attempt.read(TESTS);
        attempt.write("tests/.rules.rs.swp", "swap");
        attempt.write("tests/rules.rs~", &tests);
        attempt.write("tests/rules.rs.tmp", &format!("{tests}{RED}"));
        fs::rename(attempt.path("tests/rules.rs.tmp"), attempt.path(TESTS)).unwrap();
        assert!(live.verdict().contains("RED  1 of 2 tests failed"));
        attempt.write(TESTS, &tests);
        assert!(live.verdict().contains("GREEN"));
        fs::create_dir(attempt.path("tests/more")).unwrap();
        attempt.write("tests/more/main.rs", RED);
        assert!(live.verdict().contains("RED"));
        live.quit();

        // The first two are the start of the attempt and of the session.
        assert_eq!(
            attempt.dojo(&["history", "--format=json"]).json()["runs"].as_array().unwrap().len(),
            5
        );
    }
}

#[test]
fn a_save_or_quitting_ends_a_run_that_hangs_and_the_keys_answer_meanwhile() {
    let attempt = Attempt::bingo_after(1);
    let tests = attempt.read(TESTS);
    let hang = "#[test] fn hang() { let f = std::fs::File::create(\".lock\").unwrap(); f.lock().unwrap(); loop {} }";
    let is_hanging =
        || File::open(attempt.path(".lock")).is_ok_and(|file| file.try_lock().is_err());
    attempt.append("dojo.toml", "test_timeout = 3600");
    attempt.append(TESTS, hang);
    let mut live = attempt.live(&[]);
    assert!(eventually(is_hanging));
    live.send("h");
    live.until("Hint 1");

    attempt.write(TESTS, &tests);
    assert!(live.verdict().contains("Your tests  GREEN"));
    assert!(!is_hanging());

    attempt.append(TESTS, hang);
    assert!(eventually(is_hanging));
    live.quit();
    assert!(!is_hanging());
    assert_eq!(attempt.dojo(&["history"]).stdout.matches("not finished").count(), 2);

    if cfg!(target_os = "linux") {
        let killed = attempt.live(&[]);
        assert!(eventually(is_hanging));
        drop(killed);
        assert!(eventually(|| !is_hanging()));
    }
}

#[test]
fn with_no_input_the_session_moves_on_by_itself() {
    let attempt = Attempt::bingo_after(0);
    let mut live = attempt.live(&[]);
    live.close_input();
    live.verdict();
    attempt.do_step(0);
    live.until("Step 2 of 12");
}

#[test]
fn damaged_settings_are_explained_and_the_session_goes_on() {
    let attempt = Attempt::bingo_after(1);
    let mut live = attempt.live(&[]);
    live.verdict();
    attempt.dojo(&["practice", "bingo"]).assert_refused("is open in another practice session");
    attempt.append("dojo.toml", "colour = 1");
    assert!(live.verdict().contains("there is no key \"colour\""));
    attempt.edit("dojo.toml", "colour = 1", "");
    assert!(live.verdict().contains("GREEN"));
}

#[test]
fn a_mob_takes_turns() {
    let attempt = Attempt::bingo_after(0);
    let mut live = attempt.live(&["--mob", "left, right", "--turn=0.01"]);
    live.until("At the keyboard: right");
    live.send("p");
    live.until("(paused)");
    attempt
        .dojo(&["practice", "bingo", "--mob=a,,b"])
        .assert_refused("a name is 1 to 40 characters");
}

#[test]
fn a_skipped_step_that_becomes_the_current_one_must_pass() {
    let attempt = Attempt::bingo_after(1);
    attempt.write(
        ".dojo/position.json",
        r#"{"version":1,"step":"no longer there","skipped":["range"]}"#,
    );
    let screen = attempt.live(&[]).verdict();
    assert!(screen.contains("Steps       FAIL  step 2"), "{screen}");
}

#[test]
fn tests_that_write_a_file_do_not_rerun_for_ever() {
    let attempt = Attempt::bingo_after(0);
    attempt.append(TESTS, r#"#[test] fn log() { std::fs::write("log.txt", std::process::id().to_string()).unwrap() }"#);
    let mut live = attempt.live(&[]);
    live.until("log.txt changes in every run");
    attempt.append(".gitignore", "log.txt");
    live.until("GREEN");
}

#[test]
fn a_verdict_on_the_tests_is_kept_when_the_steps_are_cut_short() {
    let attempt = Attempt::bingo_after(1);
    attempt.append("dojo.toml", "driver_timeout = 3600");
    attempt.append(TESTS, RED);
    attempt.edit(
        "driver/main.rs",
        "let mut card",
        r#"std::fs::write(".asked", ""); loop {} let mut card"#,
    );
    let live = attempt.live(&[]);
    assert!(eventually(|| attempt.path(".asked").exists()));
    live.quit();
    assert_eq!(attempt.dojo(&["history", "--format=json"]).json()["runs"][1]["tests"], "fail");
}
