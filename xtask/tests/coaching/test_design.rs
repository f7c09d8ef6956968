use crate::common::attempt::Attempt;
use crate::common::home::Home;

#[test]
fn the_solution_comes_without_its_tests_and_all_of_it_is_unguarded() {
    let attempt = Attempt::planned(bingo_suite::kata(), "rust");
    let run = attempt.once(&["--from-solution"]);
    assert_eq!((run.code, run.distinct("verdict")), (Some(1), vec!["pass".to_owned()]));
    assert_eq!(run.json()["tests"]["verdict"], "no-tests");
    let screen = attempt.live(&[]).until("changes\n");
    assert!(screen.contains("src/lib.rs:") && screen.contains("Write a first test"), "{screen}");
}

#[test]
fn each_green_run_shows_what_is_still_unguarded() {
    let home = crate::tests_only("pub fn is_over(is_won: bool) -> bool { is_won }");
    home.edit("a/dojo.toml", "tests_only", "from_solution = true\ntests_only");
    let mut live = home.live("practice a");
    live.until("Unguarded   2 of 2 changes");
    home.write("a/tests/rules.rs", "#[test] fn won() { assert!(coins::is_over(true)) }");
    assert!(live.until("Unguarded   1 of 2 changes").contains("replace is_won with true"));
    home.edit("a/tests/rules.rs", "(true)", "(true) && !coins::is_over(false)");
    assert!(live.until("Unguarded   0 of 2 changes").contains("notice every change"));
}

#[test]
fn a_solution_that_does_not_exist_is_refused_and_writes_nothing() {
    let home = Home::with(&[]);
    home.dojo("practice tennis --from-solution --dir a").assert_refused("no worked solution");
    assert!(!home.path("a").exists());
    home.dojo("practice bingo --dir a --once");
    home.dojo("practice a --from-solution").assert_refused("--fresh");
}
