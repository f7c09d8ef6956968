use std::fs;
use std::path::Path;

use crate::common::attempt::Attempt;

const LIBRARY: &str = "src/lib.rs";

#[test]
fn any_run_can_be_restored_and_so_can_what_it_replaced() {
    let attempt = Attempt::bingo_after(0);
    let empty = attempt.read(LIBRARY);
    attempt.do_step(0);
    attempt.once(&[]);
    attempt.write("notes.txt", "never run");
    attempt.write(".secret", "not in any snapshot");

    attempt
        .dojo(&["restore", "bingo", "1"])
        .assert_shows("4 files changed. The files as they were are run 3.");
    assert_eq!((attempt.read(LIBRARY), attempt.path("notes.txt").exists()), (empty, false));
    assert_eq!(attempt.own_tests().0, "no-tests");
    attempt.dojo(&["restore", "3"]);
    assert_eq!(
        [attempt.read("notes.txt"), attempt.read(".secret")],
        ["never run", "not in any snapshot"]
    );
    assert_eq!(attempt.own_tests().0, "pass");
    attempt.dojo(&["restore", "0"]).assert_refused("there is no run 0");
}

#[test]
fn a_restore_that_would_lose_something_or_is_damaged_changes_nothing() {
    let attempt = Attempt::bingo_after(1);
    let library = attempt.read(LIBRARY);
    attempt.write("BRIEF.md", "now \0 binary");
    attempt
        .dojo(&["restore", "1"])
        .assert_refused("BRIEF.md is now a link, a folder or a file that snapshots leave out");
    for object in fs::read_dir(attempt.path(".dojo/objects")).unwrap() {
        fs::write(object.unwrap().path(), "rot").unwrap();
    }
    attempt.dojo(&["restore", "1"]).assert_refused("is damaged");
    assert_eq!(attempt.read(LIBRARY), library);
}

#[test]
fn a_history_that_was_cut_short_carries_on_and_a_newer_one_is_refused() {
    let attempt = Attempt::bingo_after(0);
    attempt
        .write(".dojo/runs.jsonl", &(attempt.read(".dojo/runs.jsonl") + r#"{"version":1,"at":1"#));
    attempt.once(&[]);
    let run = attempt.dojo(&["history", "--format=json"]);
    assert!(
        run.json()["runs"].as_array().unwrap().len() == 2
            && run.stderr.contains("line 2 is damaged"),
        "{run:?}"
    );
    assert_eq!(run.json()["runs"][1]["run"], 3);
    attempt.write(".dojo/position.json", r#"{"version":2,"place":[]}"#);
    attempt.dojo(&["practice", "bingo"]).assert_refused("has version 2");
    attempt.append(".dojo/runs.jsonl", r#"{"version":2}"#);
    attempt.dojo(&["history"]).assert_refused("has version 2");
}

#[test]
fn starting_afresh_archives_the_attempt_and_keeps_its_build_and_repository() {
    let attempt = Attempt::bingo_after(1);
    let library = attempt.read(LIBRARY);
    fs::create_dir(attempt.path(".git")).unwrap();
    attempt.write(".git/mine", "");
    attempt.write("target/warm", "");
    for _ in 0..2 {
        attempt.once(&["--fresh"]).assert_shows(r#""verdict": "no-tests""#);
    }
    assert_eq!(attempt.read(".dojo/archive/1/src/lib.rs"), library);
    assert!(
        [".git/mine", "target/warm", ".dojo/archive/2/dojo.toml"]
            .iter()
            .all(|path| attempt.path(path).exists())
    );
    attempt.dojo(&["retro", "--archived", "-o-"]).assert_shows("3 attempts, side by side");
}

#[test]
fn an_attempt_works_when_moved_and_when_cloned_without_its_history() {
    let attempt = Attempt::bingo_after(2);
    attempt.once(&[]);
    let moved = attempt.home.path().join("elsewhere");
    fs::rename(attempt.path(""), &moved).unwrap();
    attempt.once(&["--dir=elsewhere"]).assert_shows(r#""ran": 2"#);
    assert_eq!(attempt.dojo(&["restore", "elsewhere", "2"]).code, Some(0));

    for unshared in [".dojo", "target"] {
        fs::remove_dir_all(moved.join(unshared)).unwrap();
    }
    let screen = attempt.live(&["--dir=elsewhere"]).verdict();
    assert!(screen.contains("Step 3 of 12") && screen.contains("GREEN  2 tests"), "{screen}");
}

/// `formats/v1` was written by the first version. Never change it.
#[test]
fn an_attempt_stored_in_version_1_opens_whole() {
    let attempt = Attempt::planned(bingo_suite::kata(), "none");
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/v1");
    fs::create_dir_all(attempt.path(".dojo/objects")).unwrap();
    for (from, to) in [("", ""), ("state", ".dojo"), ("state/objects", ".dojo/objects")] {
        for file in fs::read_dir(stored.join(from))
            .unwrap()
            .map(Result::unwrap)
            .filter(|file| file.path().is_file())
        {
            fs::copy(file.path(), attempt.path(to).join(file.file_name())).unwrap();
        }
    }
    let runs = attempt.dojo(&["history", "--format=json"]).json();
    let tests: Vec<_> =
        runs["runs"].as_array().unwrap().iter().map(|run| run["tests"].as_str().unwrap()).collect();
    assert_eq!(tests, ["no-tests", "fail", "pass", "pass"]);
    attempt
        .dojo(&["retro", "-o-"])
        .assert_shows("Failed: test_sum")
        .assert_shows("<ins>+ echo 1 passed</ins>");
    assert!(attempt.live(&[]).until("Step ").contains("Step 3 of 12"));
    attempt.dojo(&["restore", "2"]);
    assert_eq!(attempt.read("tests.sh"), "echo '--- FAIL: test_sum (0s)'; exit 1\n");
}

#[test]
fn an_attempt_whose_files_were_all_deleted_can_be_restored() {
    let attempt = Attempt::bingo_after(1);
    attempt.once(&[]);
    for entry in fs::read_dir(attempt.path(""))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.file_name() != ".dojo")
    {
        fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).unwrap();
    }
    attempt.once(&[]).assert_refused("has lost its dojo.toml, but not its history");
    attempt.dojo(&["restore", "bingo", "2"]).assert_shows("Restored run 2");
    assert_eq!(attempt.own_tests().0, "pass");
}

#[test]
fn a_single_check_does_not_write_history_beside_a_live_session() {
    let attempt = Attempt::bingo_after(0);
    let mut live = attempt.live(&[]);
    live.verdict();
    let runs = attempt.runs();
    attempt.once(&[]).assert_refused("is open in another practice session");
    assert_eq!(attempt.runs(), runs);
}

/// An attempt whose `--fresh` was killed when it had moved only `src`.
fn half_archived() -> Attempt {
    let attempt = Attempt::bingo_after(1);
    fs::create_dir_all(attempt.path(".dojo/fresh/old")).unwrap();
    fs::rename(attempt.path("src"), attempt.path(".dojo/fresh/old/src")).unwrap();
    attempt
}

#[test]
fn a_file_saved_after_an_interrupted_start_is_kept_beside_the_one_that_comes_back() {
    let attempt = half_archived();
    let library = attempt.read(".dojo/fresh/old/src/lib.rs");
    fs::create_dir(attempt.path("src")).unwrap();
    let saved = [LIBRARY, "src/lib.rs.saved-1", "src/new.rs"];
    for file in saved {
        attempt.write(file, file);
    }

    let run = attempt.dojo(&["history"]);
    assert!(run.stderr.contains("lib.rs.saved-2"), "{run:?}");
    assert_eq!(attempt.read(LIBRARY), library);
    let kept = ["src/lib.rs.saved-2", "src/lib.rs.saved-1", "src/new.rs"];
    assert_eq!(kept.map(|file| attempt.read(file)), saved);
}

#[test]
fn a_start_that_is_still_going_is_left_alone() {
    let attempt = half_archived();
    let lock = fs::File::create(attempt.path(".dojo/session.lock")).unwrap();
    lock.lock().unwrap();
    attempt.dojo(&["restore", "1"]).assert_refused("is open in another practice session");
    assert!(attempt.path(".dojo/fresh/old/src/lib.rs").exists());
}
