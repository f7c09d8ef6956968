//! Many towers and many jellies.

use std::iter;

use kata_harness::{Check, Step};

use super::table::{BLUE_RED_TOWER, OTHER_COLOR};
use super::{jelly, tower};
use crate::builder::{FightBuilder, JellyBuilder, TowerBuilder};
use crate::contract::Color::{self, Blue, BlueRed, Red};
use crate::contract::Roll::{Max, Min};

/// Towers that do 2 damage.
fn towers<const N: usize>(ids: [&str; N]) -> [TowerBuilder; N] {
    ids.map(|id| tower(BlueRed).id(id))
}

fn jellies<const N: usize>(healths: [(&str, i32); N]) -> [JellyBuilder; N] {
    healths.map(|(id, health)| jelly(Blue).id(id).health(health))
}

pub(crate) fn arena() -> Step {
    let step = Step::new(
        "arena",
        "A crowded arena",
        "In a round, each tower in turn attacks the first living jelly, in the request's order. A \
         jelly killed by one tower is not attacked by the next, and with none left a tower does \
         nothing. `alive` keeps the request's order.\n\
         All the towers share the one list of `rolls`, and a fixed value takes no draw.",
    )
    .hint("Look for the target again before each shot, not once a round.")
    .hint("Give your test's towers and jellies ids that are not in alphabetical order.");
    with_shared_dice(with_targets(step))
}

fn with_targets(step: Step) -> Step {
    step.scenario(
        "towers fire in the order given",
        [FightBuilder::new(
            [
                tower(Red).id("m").level(2),
                tower(Red).id("z").level(4),
                tower(BlueRed).id("a").health(50),
            ],
            [jelly(Blue)],
        )
        .rounds(2)
        .goes(
            &[
                (1, "m", "j", 1),
                (1, "z", "j", 3),
                (1, "a", "j", 2),
                (2, "m", "j", 1),
                (2, "z", "j", 3),
                (2, "a", "j", 2),
            ],
            &[("j", 88)],
        )],
    )
    .scenario(
        "every tower attacks the first jelly, not the weakest or the strongest",
        [FightBuilder::new(towers(["t", "u"]), jellies([("m", 9), ("z", 3), ("a", 20)]))
            .goes(&[(1, "t", "m", 2), (1, "u", "m", 2)], &[("m", 5), ("z", 3), ("a", 20)])],
    )
    .scenario(
        "a jelly killed by one tower is not attacked by the next",
        [FightBuilder::new(towers(["t", "u"]), jellies([("j", 2), ("k", 9)]))
            .goes(&[(1, "t", "j", 2), (1, "u", "k", 2)], &[("k", 7)])],
    )
    .scenario(
        "a killing hit does not spill over or earn another shot",
        [FightBuilder::new(towers(["t"]), jellies([("j", 1), ("k", 9)]))
            .goes(&[(1, "t", "j", 2)], &[("k", 9)])],
    )
    .scenario(
        "the jellies that are left keep their order",
        [FightBuilder::new(
            towers(["t", "u"]),
            jellies([("j", 2), ("k", 1), ("z", 9), ("a", 9), ("m", 9)]),
        )
        .goes(&[(1, "t", "j", 2), (1, "u", "k", 2)], &[("z", 9), ("a", 9), ("m", 9)])],
    )
    .scenario(
        "a tower with no jelly left logs nothing",
        [FightBuilder::new(towers(["t", "u", "v"]), jellies([("j", 3)]))
            .rounds(5)
            .goes(&[(1, "t", "j", 2), (1, "u", "j", 2)], &[])],
    )
    .scenario(
        "a tower does not pass over a jelly that it cannot hurt",
        [FightBuilder::new([tower(Blue)], [jelly(Red), jelly(Blue).id("k")])
            .rounds(2)
            .goes(&[(1, "t", "j", 0), (2, "t", "j", 0)], &[("j", 100), ("k", 100)])],
    )
    .scenario(
        "with no towers nothing happens",
        [FightBuilder::new([], [jelly(Red)]).rounds(3).goes(&[], &[("j", 100)])],
    )
    .scenario(
        "with no jellies nothing happens",
        [FightBuilder::new([tower(Red)], []), FightBuilder::new([], [])]
            .map(|fight| fight.rounds(3).goes(&[], &[])),
    )
}

fn with_shared_dice(step: Step) -> Step {
    let fixed_cells = OTHER_COLOR
        .into_iter()
        .flat_map(|(level, damage, _)| [(Blue, level, Red, damage), (Red, level, Blue, damage)])
        .chain([Blue, Red, BlueRed].map(|color| (BlueRed, 1, color, 2)));
    step.scenario(
        "the towers share one list of rolls",
        [FightBuilder::new([tower(Blue), tower(Blue).id("u")], [jelly(Blue)])
            .rounds(2)
            .rolls([Max, Min, Min])
            .goes(
                &[(1, "t", "j", 5), (1, "u", "j", 2), (2, "t", "j", 2), (2, "u", "j", 5)],
                &[("j", 86)],
            )],
    )
    .scenario(
        "a fixed value takes no draw",
        fixed_cells.map(|(color, level, jelly, damage)| draws(0, color, level, jelly, damage)),
    )
    .scenario(
        "the next tower's roll follows both draws against a blue-red jelly",
        BLUE_RED_TOWER[1..].iter().map(|&(level, low, _)| draws(2, BlueRed, level, BlueRed, low)),
    )
    .scenario(
        "a battle of every colour",
        [FightBuilder::new(
            [
                tower(Red).id("ruby").level(2),
                tower(BlueRed).id("plum").level(3),
                tower(Blue).id("azure"),
            ],
            [
                jelly(Blue).id("sky").health(8),
                jelly(BlueRed).id("grape").health(17),
                jelly(Red).id("cherry").health(14),
                jelly(Blue).id("sea"),
            ],
        )
        .rounds(4)
        .rolls([Max, Min, Min, Max, Min])
        .goes(
            &[
                (1, "ruby", "sky", 1),
                (1, "plum", "sky", 6),
                (1, "azure", "sky", 2),
                (2, "ruby", "grape", 5),
                (2, "plum", "grape", 6),
                (2, "azure", "grape", 5),
                (3, "ruby", "grape", 5),
                (3, "plum", "cherry", 4),
                (3, "azure", "cherry", 0),
                (4, "ruby", "cherry", 9),
                (4, "plum", "cherry", 4),
                (4, "azure", "sea", 5),
            ],
            &[("sea", 95)],
        )],
    )
}

/// Checks that a tower uses exactly `count` draws. The script has `count` times `min` and then one
/// `max`, which a second tower must get.
fn draws(count: usize, color: Color, level: i32, jelly_color: Color, damage: i32) -> Check {
    let witness = tower(if jelly_color == Red { Red } else { Blue }).id("u");
    FightBuilder::new([tower(color).level(level), witness], [jelly(jelly_color)])
        .rolls(iter::repeat_n(Min, count).chain([Max, Min, Min]))
        .goes(&[(1, "t", "j", damage), (1, "u", "j", 5)], &[("j", 95 - damage)])
}
