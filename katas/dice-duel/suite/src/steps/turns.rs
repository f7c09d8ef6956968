//! Turns and health, before there are any dice.

use kata_harness::{Check, Step};

use crate::builder::{ANN, BOB, Expectation};
use crate::contract::Outcome::{Draw, FirstWins, Playing, SecondWins};
use crate::contract::{Error, Request, Turn, TurnsRequest};
use crate::drawing;

const WAIT: (i32, i32) = (0, 0);

pub(crate) fn turns() -> Step {
    let waits = |count: usize, last: &[(i32, i32)]| [&vec![WAIT; count], last].concat();
    Step::new(
        "turns",
        "Take turns, and keep health in bounds",
        "Two fighters start at 50 health and take turns, side 0 first. Health never goes below 0 or \
         above 50. At 0 a fighter loses. With no result after 200 turns, 100 each, it is a draw.\n\
         `turns` lists each turn's `damage` to the other fighter and `heal` for the mover. Answer both \
         sides' `health`, the `mover` whose turn is next, and the `outcome`: `playing`, `first-wins`, \
         `second-wins` or `draw`. A turn after the end is the error `battle-over`.",
    )
    .hint("Make health a value of its own, so that nothing else has to remember 0 and 50.")
    .hint("Keep only the healths and the number of turns played. The mover and the outcome follow from them.")
    .scenario("a new battle has full health, and the first side starts", [after(&[]).health(50, 50).mover(ANN).outcome(Playing).check()])
    .scenario(
        "the sides take turns to hurt each other",
        [after(&[(7, 0)]).health(50, 43).mover(BOB).check(), after(&[(7, 0), (4, 0), (1, 0)]).health(46, 42).mover(BOB).check()],
    )
    .scenario("healing is for the mover", [after(&[(7, 0), (4, 2)]).health(46, 45).mover(ANN).check()])
    .scenario(
        "healing stops at 50, and the rest is lost",
        [after(&[(3, 0), (0, 9)]).health(50, 50).check(), after(&[(0, 9), (4, 0)]).health(46, 50).check()],
    )
    .scenario("at 1 health a fighter is still in it", [after(&[(49, 0)]).health(50, 1).outcome(Playing).check()])
    .scenario(
        "at 5 health, 5 damage ends the game",
        [after(&[(45, 0), WAIT, (5, 0)]).health(50, 0).outcome(FirstWins).check(), after(&[WAIT, (50, 0)]).health(0, 50).outcome(SecondWins).check()],
    )
    .scenario("at 3 health, 5 damage leaves 0", [after(&[(47, 0), WAIT, (5, 0)]).health(50, 0).outcome(FirstWins).check()])
    .scenario(
        "200 turns with no result are a draw, whoever is ahead",
        [after(&waits(199, &[])).outcome(Playing).check(), after(&waits(199, &[(9, 0)])).health(41, 50).outcome(Draw).check()],
    )
    .scenario("the last turn can still win", [after(&waits(199, &[(50, 0)])).outcome(SecondWins).check()])
    .scenario(
        "a finished battle takes no more turns",
        [&[(50, 0), (0, 9)], &waits(201, &[])[..]].map(|turns| Check::refusal(given(turns), &request(turns), &Error::BattleOver)),
    )
}

/// Each turn is its damage and its healing.
fn after(turns: &[(i32, i32)]) -> Expectation {
    Expectation::new(given(turns), request(turns))
}

fn request(turns: &[(i32, i32)]) -> Request {
    Request::Turns(TurnsRequest {
        turns: turns.iter().map(|&(damage, heal)| Turn { damage, heal }).collect(),
    })
}

fn given(turns: &[(i32, i32)]) -> String {
    let line = |(index, (damage, heal)): (usize, &(i32, i32))| {
        format!("side {} deals {damage} and heals {heal}", index % 2)
    };
    if turns.is_empty() {
        "no turns".to_owned()
    } else {
        drawing::abridged(turns.iter().enumerate().map(line).collect())
    }
}
