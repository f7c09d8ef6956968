use std::fs;

use crate::common::attempt::Attempt;

#[test]
fn the_bingo_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(bingo_suite::kata(), "rust").assert_finished();
}

#[test]
fn the_jelly_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(jelly_vs_tower_suite::kata(), "rust").assert_finished();
}

#[test]
fn the_dice_duel_solution_passes_its_own_tests_and_every_step() {
    Attempt::solved(dice_duel_suite::kata(), "rust").assert_finished();
}

#[test]
fn finishing_a_kata_points_to_its_solution() {
    let pointer = " solution bingo --language rust --dir bingo-solution";
    let attempt = Attempt::bingo_after(8);
    let unfinished = attempt.dojo(&["practice", "bingo", "--once"]);
    assert!(!unfinished.stdout.contains(pointer), "{unfinished:?}");
    attempt.dojo(&["practice", "bingo", "--once", "--core"]).assert_shows(pointer);

    let screen = attempt.live(&["--core"]).verdict();
    assert!(screen.contains("Every step passes") && screen.contains(pointer), "{screen}");
}

#[test]
fn a_solution_overwrites_nothing() {
    let attempt = Attempt::solved(bingo_suite::kata(), "python");
    attempt.write("bingo.py", "# Mine.");
    let before = attempt.sources();
    attempt
        .dojo(&["solution", "bingo", "--dir", "attempts/bingo"])
        .assert_refused("holds an attempt already");
    attempt.dojo(&["solution", "bingo", "--dir", "attempts"]).assert_refused("is not empty");
    assert_eq!(attempt.sources(), before);
}

#[test]
fn a_solution_that_does_not_exist_is_refused_and_writes_nothing() {
    let attempt = Attempt::planned(bingo_suite::kata(), "python");
    attempt.dojo(&["solution", "bingo", "--language=pyton", "--dir=new"]).assert_refused("python");
    attempt.dojo(&["solution", "bongo", "--dir=new"]).assert_refused("bingo");
    assert_eq!(fs::read_dir(attempt.home.path()).unwrap().count(), 0);
}
