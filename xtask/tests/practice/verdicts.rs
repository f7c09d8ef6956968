use std::fs::{self, File};
use std::time::SystemTime;

use crate::common::attempt::Attempt;

const LIBRARY: &str = "src/lib.rs";
const TESTS: &str = "tests/rules.rs";

#[test]
fn each_way_of_failing_has_its_own_word_and_explanation() {
    let attempt = Attempt::bingo_after(1);
    let tests = attempt.read(TESTS);
    let cases = [
        ("assert_eq!(1 + 1, 3)", "fail", "left: 2"),
        ("missing()", "does-not-compile", "cannot find function `missing`"),
        (
            "loop { println!(\"{}\", \"x\".repeat(9999)) }",
            "timeout",
            "The test odd printed more than 8 MiB",
        ),
        (
            "fn f(n: u64) -> u64 { f(n + 1) + 1 } f(0);",
            "crash",
            "The test odd overflowed the stack",
        ),
        ("std::process::exit(0)", "crash", "The test odd ended the whole program"),
        ("loop {}", "timeout", "The test odd did not finish in 1 s"),
    ];
    for (body, verdict, words) in cases {
        if body == "loop {}" {
            attempt.append("dojo.toml", "test_timeout = 1");
        }
        attempt.write(TESTS, &format!("{tests}\n#[test] fn odd() {{ {body} }}"));
        let (actual, output) = attempt.own_tests();
        assert!(actual == verdict && output.contains(words), "{body}: {actual}\n{output}");
    }
}

#[test]
fn no_tests_is_never_green() {
    let attempt = Attempt::bingo_after(12);
    assert_eq!(attempt.once(&[]).code, Some(0));
    attempt.edit(TESTS, "#[test]", "#[test] #[ignore]");
    assert_eq!(attempt.own_tests().0, "no-tests");
    fs::remove_file(attempt.path(TESTS)).unwrap();
    let run = attempt.once(&[]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(1), vec!["pass".to_owned()]));
    attempt.append(
        LIBRARY,
        "#[test] fn a_unit_test_counts() { assert!(OutOfRange(0) != OutOfRange(76)) }",
    );
    assert_eq!(attempt.once(&[]).code, Some(0));
}

#[test]
fn a_driver_broken_by_a_rename_does_not_hide_the_tests() {
    let attempt = Attempt::bingo_after(1);
    attempt.edit(LIBRARY, "marks", "dabs");
    attempt.edit(TESTS, "marks", "dabs");
    let screen = attempt.live(&[]).verdict();
    assert!(
        screen.contains("Your tests  GREEN  1 test passed\nSteps       DRIVER DOES NOT COMPILE\n"),
        "{screen}"
    );
    assert!(
        screen.contains("no method named `marks`")
            && screen.contains("Bring driver/main.rs up to date"),
        "{screen}"
    );
}

#[test]
fn a_broken_manifest_does_not_compile() {
    let attempt = Attempt::bingo_after(1);
    attempt.append("Cargo.toml", "[oops");
    let (verdict, output) = attempt.own_tests();
    assert!(verdict == "does-not-compile" && output.contains("[oops"), "{verdict}: {output}");
}

#[test]
fn a_driver_that_runs_wild_is_stopped_and_explained() {
    let attempt = Attempt::bingo_after(1);
    let driver = attempt.read("driver/main.rs");
    attempt.append("dojo.toml", "driver_timeout = 0.5");
    for (wild, verdict, words) in [
        ("loop {}", "DRIVER TIMED OUT", "loop that never ends"),
        (
            "loop { println!(\"{}\", \"x\".repeat(9999)) }",
            "DRIVER TIMED OUT",
            "It printed and printed",
        ),
        ("self.play(request.clone());", "DRIVER CRASHED", "overflowed its stack"),
    ] {
        attempt.write(
            "driver/main.rs",
            &driver.replace("let mut card", &format!("{wild} let mut card")),
        );
        let screen = attempt.live(&[]).verdict();
        assert!(
            screen.contains("GREEN") && screen.contains(verdict) && screen.contains(words),
            "{screen}"
        );
    }
}

#[test]
fn an_older_file_moved_into_place_is_still_built() {
    let attempt = Attempt::bingo_after(1);
    assert_eq!(attempt.own_tests().0, "pass");
    attempt.edit(LIBRARY, "self.called.insert(number);", "");
    File::options()
        .write(true)
        .open(attempt.path(LIBRARY))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_eq!(attempt.own_tests().0, "fail");
}

#[test]
fn a_test_file_that_does_not_compile_counts_whatever_its_name() {
    let attempt = Attempt::bingo_after(1);
    attempt.write("tests/driver.rs", "#[test] fn t() { missing() }");
    assert_eq!(attempt.own_tests().0, "does-not-compile");
}

#[test]
fn tests_know_their_own_folder_as_under_cargo() {
    let attempt = Attempt::bingo_after(0);
    attempt.append(TESTS, r#"#[test] fn t() { std::fs::read(std::env::var("CARGO_MANIFEST_DIR").unwrap() + "/BRIEF.md").unwrap(); }"#);
    assert_eq!(attempt.own_tests().0, "pass");
}

#[test]
#[cfg(target_os = "linux")]
fn a_loop_that_allocates_is_stopped() {
    let attempt = Attempt::bingo_after(0);
    attempt.append("dojo.toml", "test_timeout = 120");
    let hoard = "let all: Vec<_> = (0..48).map(|_| vec![1u8; 64 << 20]).collect(); loop {}";
    attempt.append(TESTS, &format!("#[test] fn hoard() {{ {hoard} }}"));
    let (verdict, output) = attempt.own_tests();
    assert!(
        verdict == "crash" && output.contains("The test hoard took more than 2 GiB"),
        "{output}"
    );
}

#[test]
fn doctests_are_in_the_verdict() {
    let attempt = Attempt::bingo_after(0);
    let library =
        |line: &str| format!("/// ```\n/// {line}\n/// ```\npub fn two() -> u32 {{ 2 }}\n");
    attempt.append(TESTS, r#"#[test] fn prints() { println!("1 failed, pass 0"); }"#);
    attempt.write(LIBRARY, &library("assert_eq!(bingo::two(), 3);"));
    assert_eq!(attempt.names(), [["rules::prints"], ["doc::src/lib.rs - two"]]);
    attempt.write(LIBRARY, &library("assert_eq!(bingo::two(), 2);"));
    attempt.once(&[]).assert_shows(r#""verdict": "pass""#).assert_shows(r#""ran": 2"#);
    attempt.write(LIBRARY, &library("bingo::three();"));
    assert_eq!(attempt.own_tests().0, "does-not-compile");
}
