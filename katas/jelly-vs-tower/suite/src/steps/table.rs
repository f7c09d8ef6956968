//! The damage table: every cell, at both ends.

use kata_harness::{Check, Step};

use super::{jelly, tower};
use crate::builder::FightBuilder;
use crate::contract::Color::{self, Blue, BlueRed, Red};
use crate::contract::Roll::{Max, Min};
use crate::drawing;

/// A row of the table: the level, the least damage and the most.
pub(super) type Row = [(i32, i32, i32); 4];

pub(super) const OWN_COLOR: Row = [(1, 2, 5), (2, 5, 9), (3, 9, 12), (4, 12, 15)];
pub(super) const OTHER_COLOR: Row = [(1, 0, 0), (2, 1, 1), (3, 2, 2), (4, 3, 3)];
pub(super) const BLUE_RED_TOWER: Row = [(1, 2, 2), (2, 2, 4), (3, 4, 6), (4, 6, 8)];

fn duel(tower_color: Color, level: i32, jelly_color: Color) -> FightBuilder {
    tower(tower_color).level(level).against(jelly(jelly_color))
}

/// Adds a scenario for each cell, which checks both of its ends.
fn with_cells(
    mut step: Step,
    tower_color: Color,
    jelly_color: Color,
    cells: &[(i32, i32, i32)],
) -> Step {
    for &(level, low, high) in cells {
        let tower = drawing::color(tower_color);
        let jelly = drawing::color(jelly_color);
        let damage = if low == high { low.to_string() } else { format!("{low} to {high}") };
        let fight = || duel(tower_color, level, jelly_color);
        step = step.scenario(
            format!("a level {level} {tower} tower does {damage} to a {jelly} jelly"),
            [fight().rolls([Min]).deals(&[low]), fight().rolls([Max]).deals(&[high])],
        );
    }
    step
}

pub(crate) fn other_color() -> Step {
    let step = Step::new(
        "other-color",
        "Hit the other colour",
        "A blue tower is weak against a red jelly, and a red tower against a blue one. At levels \
         1, 2, 3 and 4 it does 0, 1, 2 and 3 damage. A hit for 0 is logged like any other, and the \
         fight still plays all its rounds.",
    )
    .hint("Damage now depends on two colours and a level. Could that be a function of its own?")
    .hint("What ends your loop over the rounds if the jelly never dies?");
    let step = with_cells(step, Blue, Red, &OTHER_COLOR);
    with_cells(step, Red, Blue, &OTHER_COLOR).scenario(
        "a tower that cannot hurt logs a hit for 0 in every round",
        [duel(Blue, 1, Red).deals(&[0; 12])],
    )
}

pub(crate) fn own_color() -> Step {
    let step = Step::new(
        "own-color",
        "Roll for damage",
        "Against its own colour, a blue or red tower draws its damage from a range: 2-5, 5-9, 9-12 \
         and 12-15 at levels 1 to 4, both ends included.\n\
         For now the dice are scripted by `rolls`. Each draw takes the next word: `min` is the low \
         end of the range and `max` the high end. When the list runs out it starts again.",
    )
    .hint(
        "Do not call a random function from the rules. Pass in something that draws from a range.",
    )
    .hint(
        "A scripted source needs only the list and its place in it. Make a new one for each fight.",
    );
    let step = with_cells(step, Blue, Blue, &OWN_COLOR);
    with_cells(step, Red, Red, &OWN_COLOR)
        .scenario(
            "each draw takes the next roll",
            [duel(Blue, 1, Blue).rolls([Max, Min, Min, Max, Min]).deals(&[5, 2, 2, 5, 2])],
        )
        .scenario(
            "the rolls start again when they run out",
            [duel(Red, 2, Red).rolls([Max, Min, Min]).deals(&[9, 5, 5, 9, 5, 5, 9])],
        )
        .scenario(
            "each fight starts at the first roll",
            [1, 2].map(|_| duel(Blue, 3, Blue).rolls([Max, Min]).deals(&[12])),
        )
}

pub(crate) fn blue_red_tower() -> Step {
    let step = Step::new(
        "blue-red-tower",
        "The blue-red tower",
        "A blue-red tower does the same to blue and to red jellies: 2 at level 1, then 2-4, 4-6 \
         and 6-8.",
    )
    .hint("That is the third row of numbers. It may be time for a table in place of branches.")
    .hint("A fixed value is a range whose ends are equal.");
    let step = with_cells(step, BlueRed, Blue, &BLUE_RED_TOWER[1..]);
    with_cells(step, BlueRed, Red, &BLUE_RED_TOWER[1..]).scenario(
        "a blue-red tower draws once against a jelly of one colour",
        [Blue, Red]
            .map(|color| duel(BlueRed, 2, color).rolls([Min, Max, Min]).deals(&[2, 4, 2, 2])),
    )
}

pub(crate) fn blue_red_jelly() -> Step {
    let step = Step::new(
        "blue-red-jelly",
        "The blue-red jelly",
        "Against a blue-red jelly, work out the damage as for a blue jelly, then as for a red one, \
         and keep the higher. A range takes a draw each time, and a fixed value takes none.",
    )
    .hint("No new numbers are needed. Use what you have, twice.")
    .hint("A blue-red tower of level 2 draws twice. How many times does a blue tower draw?");
    let step = with_cells(step, Blue, BlueRed, &OWN_COLOR);
    let step = with_cells(step, Red, BlueRed, &OWN_COLOR);
    let twice = |check: fn(FightBuilder, i32, i32) -> Check| {
        BLUE_RED_TOWER[1..]
            .iter()
            .map(move |&(level, low, high)| check(duel(BlueRed, level, BlueRed), low, high))
    };
    with_cells(step, BlueRed, BlueRed, &BLUE_RED_TOWER)
        .scenario(
            "of two draws the first is kept if it is higher",
            twice(|fight, _, high| fight.rolls([Max, Min]).deals(&[high])),
        )
        .scenario(
            "of two draws the second is kept if it is higher",
            twice(|fight, _, high| fight.rolls([Min, Max]).deals(&[high])),
        )
        .scenario(
            "a blue-red tower draws twice, even if the first draw is the highest",
            twice(|fight, low, high| {
                fight.rolls([Max, Max, Min, Min, Min, Max]).deals(&[high, low, high])
            }),
        )
        .scenario(
            "a blue or red tower draws once, because the other colour is a fixed value",
            [Blue, Red].into_iter().flat_map(|color| {
                OWN_COLOR.map(|(level, low, high)| {
                    duel(color, level, BlueRed).rolls([Min, Max, Min]).deals(&[low, high, low, low])
                })
            }),
        )
}
