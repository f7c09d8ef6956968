use crate::common::attempt::Attempt;
use crate::common::home::Home;
use crate::common::run;

const LIBRARY: &str = "\
pub fn damage(level: usize) -> u32 {
    [2, 5][level]
}

pub fn is_dead(health: u32, damage: u32) -> bool {
    damage >= health
}
";

fn with_tests(body: &str) -> Attempt {
    let attempt = Attempt::bingo_after(0);
    attempt.write("src/lib.rs", LIBRARY);
    attempt.append("tests/rules.rs", &format!("#[test] fn rules() {{ {body} }}"));
    attempt
}

#[test]
fn an_untested_number_and_an_untested_branch_survive() {
    let attempt = with_tests("assert_eq!(damage(0), 2); assert!(is_dead(1, 1));");
    let run = attempt.dojo(&["grade", "bingo"]);
    assert_eq!(run.code, Some(1), "{run:?}");
    run.assert_shows("src/lib.rs:2  [2, 5][level]\n    survived  replace 5 with 6 (column 9)\n    survived  replace 5 with 4")
        .assert_shows("src/lib.rs:6  damage >= health\n    survived  replace damage >= health with true");
    assert_eq!(run.stdout.matches("    survived").count(), 3);
    assert_eq!(attempt.read("src/lib.rs"), LIBRARY);
}

#[test]
fn good_tests_leave_no_survivor_even_if_a_change_never_ends() {
    let attempt = with_tests(
        "assert_eq!([0, 1].map(damage), [2, 5]); assert!(is_dead(1, 1) && !is_dead(2, 1)); assert_eq!(wait(true, 'x'), 'x');",
    );
    attempt.append(
        "src/lib.rs",
        "pub fn wait(ready: bool, mark: char) -> char { while !ready {} mark }",
    );
    let run = attempt.dojo(&["grade", "--format=json"]);
    assert_eq!(
        (run.code, run.json()["survivors"].as_array().map(Vec::len)),
        (Some(0), Some(0)),
        "{run:?}"
    );
    assert!(run.json()["caught"].as_u64() >= Some(10));
}

#[test]
fn tests_that_are_not_green_are_not_graded() {
    with_tests("assert_eq!(damage(0), 3);")
        .dojo(&["grade"])
        .assert_refused("must be green to be graded, and they are: red");
    let other = Home::with(&[("a/dojo.toml", "kata = 'a'\nlanguage = 'perl'\ntests_only = true")]);
    other.dojo("grade a").assert_refused("only code in these can be graded");
}

#[test]
fn lints_that_the_learner_denies_change_no_grade() {
    let attempt = with_tests("assert!(is_dead(1, 1)); assert_eq!(top(), u8::MAX);");
    // Some changes to these overflow, divide by zero, or loop for ever in the compiler.
    attempt.append("src/lib.rs", "pub fn top() -> u8 { 255 / 1 }");
    attempt.append("src/lib.rs", "pub const END: bool = end(true);");
    attempt.append("src/lib.rs", "const fn end(done: bool) -> bool { while !done {} done }");
    let library = attempt.read("src/lib.rs");
    let grades = ["", "#![deny(warnings)]", "#![forbid(unused)]"].map(|lints| {
        attempt.write("src/lib.rs", &format!("{lints}\n{library}"));
        attempt.dojo(&["grade", "--format=json"]).json()
    });
    assert_eq!(grades[0]["unviable"], 4);
    assert_eq!([&grades[1], &grades[2]], [&grades[0]; 2]);
}

#[test]
fn grading_leaves_the_attempt_green_when_the_user_has_one_build_folder() {
    let attempt = with_tests("assert!(is_dead(1, 1) && !is_dead(2, 1));");
    let shared = attempt.home.path().join("builds");
    let dojo =
        |args: &[&str]| run(attempt.command(args).env("CARGO_BUILD_BUILD_DIR", &shared), b"");
    dojo(&["practice", "bingo", "--once"]).assert_shows("Your tests  GREEN");
    dojo(&["grade"]).assert_shows("Your tests caught");
    dojo(&["practice", "bingo", "--once"]).assert_shows("Your tests  GREEN");
}

#[test]
fn a_file_that_a_failing_test_leaves_behind_catches_no_later_change() {
    let attempt = with_tests(
        r#"std::fs::File::create_new("out.dat").unwrap(); assert_eq!(damage(0), 2); std::fs::remove_file("out.dat").unwrap();"#,
    );
    attempt.dojo(&["grade"]).assert_shows("replace 5 with 6").assert_shows("replace >= with >");
}
