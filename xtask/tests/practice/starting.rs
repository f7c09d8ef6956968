use std::fs;
use std::process::Command;

use crate::common::attempt::Attempt;
use crate::common::{DOJO, run};

#[test]
fn bingo_can_be_played_from_nothing_on_the_hints() {
    let attempt = Attempt::planned(bingo_suite::kata(), "rust");
    attempt.walk();
    // The solution does steps 1 and 2 together, and 3 to 6, so four steps have no failing test.
    let page = attempt.dojo(&["retro", "--output=-"]).stdout;
    assert_eq!(
        (page.matches("✓ test first").count(), page.matches("⚠ no new test").count()),
        (8, 4)
    );
}

#[test]
fn jelly_vs_tower_can_be_played_on_the_hints() {
    Attempt::planned(jelly_vs_tower_suite::kata(), "rust").walk();
}

#[test]
fn an_attempt_is_an_ordinary_project_that_git_passes_over() {
    let attempt = Attempt::bingo_after(1);
    attempt.append("driver/main.rs", "this does not compile");
    let mut cargo = Command::new("cargo");
    let output = cargo
        .args(["test", "--locked", "--offline", "--target-dir=target"])
        .current_dir(attempt.path(""))
        .output()
        .unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"),
        "{output:?}"
    );
    assert_eq!([attempt.read("../.gitignore"), attempt.read(".dojo/.gitignore")], ["*\n", "*\n"]);
}

#[test]
fn a_folder_that_holds_something_else_is_left_alone() {
    let attempt = Attempt::planned(bingo_suite::kata(), "none");
    fs::create_dir_all(attempt.path("")).unwrap();
    attempt.write("Cargo.toml", "mine");
    attempt.once(&[]).assert_refused("is not empty (it holds Cargo.toml)");
    attempt.once(&["--fresh"]).assert_refused("is not empty");
    attempt
        .once(&["--dir", "attempts/bingo/Cargo.toml"])
        .assert_refused("cannot start an attempt in");
    assert_eq!(
        (attempt.read("Cargo.toml").as_str(), fs::read_dir(attempt.path("")).unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn another_kata_or_language_does_not_replace_an_attempt() {
    let attempt = Attempt::bingo_after(0);
    attempt.once(&["--language=python"]).assert_refused("is an attempt in rust; add --fresh");
    let other = ["practice", "jelly-vs-tower", "--fresh", "--dir=attempts/bingo"];
    attempt.dojo(&other).assert_refused("holds an attempt at bingo, not jelly-vs-tower");
    attempt.once(&["--dir=new", "--language=pyhton"]).assert_refused(r#"did you mean "python"?"#);
    assert!(!attempt.home.path().join("new").exists());
}

#[test]
fn any_language_works_by_naming_two_commands() {
    let attempt = Attempt::planned(bingo_suite::kata(), "none");
    let test = format!("\"{DOJO}\" list");
    let driver = format!("\"{DOJO}\" drive bingo");
    let run =
        attempt.once(&["--language=cobol", "--test-command", &test, "--driver-command", &driver]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(1), vec!["pass".to_owned()]));
    run.assert_shows(r#""verdict": "no-tests""#).assert_shows("did not say that it ran a test");

    attempt.append("dojo.toml", "tests_ran = 'Mark the card'");
    assert_eq!(attempt.once(&[]).code, Some(0));
    attempt.append("dojo.toml", &format!("build_driver = '\"{DOJO}\" explode'"));
    attempt
        .once(&[])
        .assert_shows(r#""verdict": "pass""#)
        .assert_shows("the driver does not compile");
    attempt.edit("dojo.toml", " list", " list chess");
    assert_eq!(attempt.own_tests().0, "fail");
    attempt.append("dojo.toml", &format!("build = '\"{DOJO}\" explode'"));
    assert_eq!(attempt.own_tests().0, "does-not-compile");
}

#[test]
fn grading_needs_tests() {
    Attempt::bingo_after(0)
        .dojo(&["grade"])
        .assert_refused("must be green to be graded, and they are: no tests");
}

#[test]
fn inside_an_attempt_damaged_settings_do_not_start_another() {
    let attempt = Attempt::bingo_after(0);
    let inside = || {
        run(attempt.command(&["practice", "bingo", "--once"]).current_dir(attempt.path("")), b"")
    };
    inside().assert_shows("NO TESTS");
    attempt.append("dojo.toml", "[");
    inside().assert_refused("dojo.toml is not TOML: TOML parse error at line");
    assert!(!attempt.path("attempts").exists());
}

#[test]
fn the_dice_duel_can_be_played_on_the_hints() {
    Attempt::planned(dice_duel_suite::kata(), "rust").walk();
}

#[test]
fn an_attempt_is_resumed_by_its_folder() {
    let attempt = Attempt::bingo_after(1);
    let folder = attempt.path("");
    for flags in [&[][..], &["--dir"]] {
        let args = [&["practice", "--once"], flags, &[folder.to_str().unwrap()]].concat();
        crate::common::dojo(&args).assert_shows("Step 2 of 12");
    }
}

#[test]
fn a_second_attempt_gets_the_first_ones_libraries_and_none_of_its_code() {
    let mut first = Attempt::bingo_after(1);
    let mut second = Attempt::planned(bingo_suite::kata(), "rust");
    first.cache = first.home.path().join("cache");
    second.cache = first.cache.clone();
    assert_eq!(first.own_tests().0, "pass");
    std::fs::write(first.cache.join("builds/rust/target/kept"), "").unwrap();
    // As if the second had been saved while the first was being built.
    let record = std::fs::File::options()
        .write(true)
        .open(first.cache.join("builds/rust/target/dojo-sources.json"));
    record.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();

    let run = second.once(&[]);
    assert_eq!(
        (&run.json()["tests"]["verdict"], run.distinct("verdict")),
        (&"no-tests".into(), vec!["not-yet".into()])
    );
    assert!(second.path("target/kept").exists());
}
