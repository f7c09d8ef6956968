//! Grading, small steps, test design and the room.

#[path = "../common/mod.rs"]
mod common;

mod going_back;
mod grading;
mod room;
mod small_steps;
mod test_design;

use common::home::Home;

/// An attempt `a` with no steps, whose library is `code`.
fn tests_only(code: &str) -> Home {
    let home = Home::with(&[]);
    home.dojo("practice coins --tests-only --dir a --once");
    home.write(LIBRARY, code);
    home
}

const LIBRARY: &str = "a/src/lib.rs";
const GREEN: &str = "#[test] fn one() {}";
const RED: &str = "#[test] fn one() {} #[test] fn two() { panic!() }";
