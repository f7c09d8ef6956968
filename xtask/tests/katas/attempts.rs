//! Attempts at a kata that is a folder.

use std::fs;

use crate::common::home::Home;
use crate::files::DOUBLE;

const LIBRARY: &str =
    "pub fn double(number: i32) -> Option<i32> { (number >= 0).then(|| 2 * number) }
#[test] fn doubles() { assert_eq!(double(2), Some(4)); }";

const NOT_YET: &str = r#""double" => Err(Refusal::NotYet)"#;
const CONNECTED: &str = r#""double" => double::double(request.input("number")?).map(|n| json!(n)).ok_or(Refusal::Error("no".into()))"#;

fn solved() -> Home {
    let home = Home::with(&[("k/kata.toml", DOUBLE)]);
    assert_eq!(
        home.dojo("practice k --dir a --once --format=json").distinct("verdict"),
        ["not-yet"]
    );
    assert!(home.read("a/driver/main.rs").contains(r#"{"op":"double","input":{"number":2}}"#));
    home.write("a/src/lib.rs", LIBRARY);
    home.edit("a/driver/main.rs", NOT_YET, CONNECTED);
    home
}

#[test]
fn an_attempt_keeps_its_own_copy_of_the_kata() {
    let home = solved();
    fs::remove_dir_all(home.path("k")).unwrap();
    fs::rename(home.path("a"), home.path("moved")).unwrap();
    let run = home.dojo("practice moved --once --format=json");
    assert_eq!(
        (run.code, run.distinct("step")),
        (Some(0), vec!["small".into(), "negative".into()])
    );
    home.dojo("history moved").assert_shows("green");
}

#[test]
fn naming_the_folder_again_brings_its_changes_and_a_failure_shows_both_values() {
    let home = solved();
    home.edit("k/kata.toml", "expected = 4", "expected = 5");
    let run = home.dojo("practice k --dir a --once");
    run.assert_shows(r#"given     double {"number":2}"#).assert_shows("expected  5");
    assert_eq!(run.assert_shows("actual    4").code, Some(1));
}

#[test]
fn a_kata_is_sound_if_a_solution_passes_and_an_empty_attempt_does_not() {
    let home = solved();
    let run = home.dojo("check-kata k --solution a");
    run.assert_shows("The solution passes every step");
    assert_eq!(run.assert_shows("An empty attempt passes no step").code, Some(0));

    home.write("k/start/rust/src/lib.rs", LIBRARY);
    home.write("k/start/rust/driver/main.rs", home.read("a/driver/main.rs"));
    home.edit("a/src/lib.rs", "2 * number", "number");
    let run = home.dojo("check-kata k --solution a");
    run.assert_shows("The solution does not pass").assert_shows("two gives four");
    assert_eq!(run.assert_shows("passes these steps already: negative, small").code, Some(1));
}

#[test]
fn start_code_cannot_replace_the_runners_own_files() {
    let home = Home::with(&[
        ("k/kata.toml", &DOUBLE.replace("\"small\"", "\"small\"\ntitle = '<script>'")),
        ("k/start/rust/src/lib.rs", "// given\n"),
        ("k/start/rust/dojo.toml", "test = 'theirs'"),
        ("k/start/rust/.git/config", ""),
        ("k/start/rust/.dojo/runs.jsonl", "theirs"),
    ]);
    home.dojo("practice k --dir a --once").assert_shows("NO TESTS");
    assert_eq!(home.read("a/src/lib.rs"), "// given\n");
    assert!(!(home.read("a/dojo.toml") + &home.read("a/.dojo/runs.jsonl")).contains("theirs"));
    assert!(!home.path("a/.git").exists());
    home.dojo("retro a");
    assert!(home.read("a/retro.html").contains("&lt;script&gt;"));
}

#[test]
fn an_attempt_that_has_lost_its_kata_is_not_judged_by_another_of_that_name() {
    let home = Home::with(&[("k/kata.toml", &DOUBLE.replacen("double", "bowling", 1))]);
    home.dojo("practice k --dir a --once");
    fs::remove_dir_all(home.path("a/.kata")).unwrap();
    home.dojo("practice a --once").assert_refused("has lost .kata");
    home.dojo("practice k --dir a --once").assert_shows("(small)");
}
