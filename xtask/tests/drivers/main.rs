//! The runner against drivers that misbehave. This program plays the drivers too, so the tests
//! need no shell or interpreter.

#[path = "../common/mod.rs"]
mod common;
mod unruly;

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use common::{Run, dojo};
use kata_testing::eventually;
use libtest_mimic::{Arguments, Trial};

macro_rules! trials {
    ($($(#[$attribute:meta])* $test:ident),* $(,)?) => {
        vec![$($(#[$attribute])* Trial::test(stringify!($test), || {
            $test();
            Ok(())
        })),*]
    };
}

fn main() -> ExitCode {
    if let [_, flag, manner, argument] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--act"
    {
        unruly::act(manner, argument);
        return ExitCode::SUCCESS;
    }
    let trials = trials![
        printing_is_harmless,
        a_wrong_card_is_drawn_as_a_grid,
        a_wrong_fight_is_drawn_as_a_log,
        a_hang_times_out_only_the_scenario_that_hangs,
        a_crash_fails_only_its_own_scenarios_and_shows_the_last_words,
        a_driver_that_never_reads_times_out_everywhere,
        a_slow_starter_that_hangs_at_once_is_still_given_time,
        a_flood_times_out_and_only_its_end_is_kept,
        answers_without_the_marker_are_shown_with_advice,
        nonsense_fails_and_cannot_steer_the_terminal,
        an_endless_answer_or_endless_answers_fail,
        no_grandchild_is_left_behind,
        #[cfg(unix)]
        an_interrupted_runner_ends_its_driver,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn driver(manner: &str, argument: &str) -> String {
    format!("\"{}\" --act {manner} \"{argument}\"", env::current_exe().unwrap().display())
}

fn bingo(manner: &str, argument: &str, flags: &[&str]) -> Run {
    dojo(&[&["kata", "bingo", "--driver", &driver(manner, argument)], flags].concat())
}

/// The names of the scenarios with this verdict.
fn with_verdict(run: &Run, verdict: &str) -> Vec<String> {
    run.each("name")
        .into_iter()
        .zip(run.each("verdict"))
        .filter(|(_, v)| v == verdict)
        .map(|(name, _)| name)
        .collect()
}

const JSON: &str = "--format=json";
const ONE_SCENARIO: &str = "--filter=a called number is marked";

fn printing_is_harmless() {
    let run = bingo("chatty", "", &[JSON, "--timeout=60"]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(0), vec!["pass".to_owned()]));
}

fn a_wrong_card_is_drawn_as_a_grid() {
    let run = bingo("replaces", "row 3=row 2", &[]);
    assert_eq!(run.code, Some(1));
    run.assert_shows("  fail     row 3 wins when it is full\n\n      given       B   I   N   G   O\n")
        .assert_shows("  7  29 [**] 46  61\n                [ 1][30][45][55][72]\n")
        .assert_shows("calls: 1 30 45 55 72\n      expected  a win: \"row 3\"\n      actual    a win: \"row 2\"\n      printed   thinking\n")
        .assert_shows("brief bingo --step rows\nNOT PASSED");
}

fn a_wrong_fight_is_drawn_as_a_log() {
    let run =
        dojo(&["kata", "jelly-vs-tower", "--step=hits", "--driver", &driver("replaces", ":3=:4")]);
    run.assert_shows("given     tower t: blue-red, level 1, health 10\n")
        .assert_shows("round 2: t hits j for 2\n                round 4: t hits j for 2   <- the first difference\n")
        .assert_shows("5 scenarios: 4 pass, 1 fail");
}

fn a_hang_times_out_only_the_scenario_that_hangs() {
    let run = bingo("hangs-on", ":76,", &[JSON, "--timeout=4"]);
    assert_eq!(with_verdict(&run, "timeout"), ["there is no 76th number"]);
    assert_eq!(run.distinct("verdict"), ["pass", "timeout"]);
}

fn a_crash_fails_only_its_own_scenarios_and_shows_the_last_words() {
    let run = bingo("crashes-on", "[0]", &[JSON, "--timeout=60"]);
    assert_eq!(with_verdict(&run, "crash"), ["0 is out of range"]);
    assert_eq!(run.distinct("verdict"), ["pass", "crash"]);
    run.assert_shows(": 3)").assert_shows(r#""output": "last words""#);
}

fn a_driver_that_never_reads_times_out_everywhere() {
    let run = bingo("deaf", "", &[JSON, "--timeout=0.2"]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(1), vec!["timeout".to_owned()]));
    run.assert_shows("not run: the driver broke down 3 times in a row");
}

fn a_slow_starter_that_hangs_at_once_is_still_given_time() {
    let run = bingo("slowly-hangs-on", "[]", &[JSON, "--step=marks", "--timeout=3"]);
    assert_eq!(with_verdict(&run, "timeout"), ["a new card has only its free space marked"]);
    assert_eq!(run.distinct("verdict"), ["timeout", "pass"]);
}

fn a_flood_times_out_and_only_its_end_is_kept() {
    for manner in ["flood-lines", "flood-one-line", "flood-stderr"] {
        let run = bingo(manner, "", &[ONE_SCENARIO, "--timeout=0.1"]);
        run.assert_shows("1 scenario: 1 timeout").assert_shows("bytes, which end:");
        assert!(run.stdout.len() < 10_000);
    }
}

fn answers_without_the_marker_are_shown_with_advice() {
    bingo("unmarked", "", &[ONE_SCENARIO, "--timeout=0.1"])
        .assert_shows("1 timeout")
        .assert_shows(r#""@answer", a space, the JSON and a line end, and flush."#)
        .assert_shows(r#"printed   {"ok":{"marked""#);
}

fn nonsense_fails_and_cannot_steer_the_terminal() {
    assert_eq!(bingo("nonsense", "", &[JSON]).distinct("verdict"), ["fail"]);
    bingo("nonsense", "", &[ONE_SCENARIO]).assert_shows(r"actual    \u{1b}[2J{oops");
}

fn an_endless_answer_or_endless_answers_fail() {
    let run = bingo("endless-answer", "", &[JSON, "--step=marks"]);
    assert_eq!(run.assert_shows("an answer is longer than 1 MiB").distinct("verdict"), ["fail"]);
    let run = bingo("flood-answers", "", &[JSON, "--step=marks"]);
    assert_eq!(run.distinct("verdict"), ["fail"]);
}

fn assert_lock_is_released(lock: &Path) {
    assert!(lock.with_extension("held").exists(), "the grandchild never ran");
    assert!(
        eventually(|| File::open(lock).unwrap().try_lock().is_ok()),
        "the grandchild is still running"
    );
}

fn no_grandchild_is_left_behind() {
    for (manner, verdict) in
        [("parent-answers", "pass"), ("parent-hangs", "timeout"), ("parent-crashes", "crash")]
    {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let run = bingo(manner, lock.to_str().unwrap(), &[ONE_SCENARIO, JSON, "--timeout=0.1"]);
        assert_eq!(run.each("verdict"), [verdict]);
        assert_lock_is_released(&lock);
    }
}

#[cfg(unix)]
fn an_interrupted_runner_ends_its_driver() {
    for signal in ["INT", "TERM", "HUP"] {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let driver = driver("parent-hangs", lock.to_str().unwrap());
        let mut runner = common::command(&["kata", "bingo", "--timeout=60", "--driver", &driver])
            .spawn()
            .unwrap();
        assert!(eventually(|| lock.with_extension("held").exists()));
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", runner.id())])
            .status()
            .unwrap();
        assert_eq!(runner.wait().unwrap().code(), Some(130));
        assert_lock_is_released(&lock);
    }
}
