//! One tower that always does 2 damage, and what that does to a jelly.

use kata_harness::Step;

use super::{jelly, tower};
use crate::contract::Color::{Blue, BlueRed, Red};

pub(crate) fn hits() -> Step {
    let fight = || tower(BlueRed).against(jelly(Blue));
    Step::new(
        "hits",
        "A tower hits a jelly",
        "In each round, a tower hits a jelly once. A blue-red tower of level 1 does 2 damage to a \
         blue or a red jelly.\n\
         `fight` gives you one of each in `towers` and `jellies`, and a number of `rounds`. Answer \
         `log`: for each hit its `round` (from 1), the `tower`'s id, the `jelly`'s id and the `damage`.",
    )
    .hint("Returning 2 is enough for now. Later steps will push you to a table.")
    .hint("Let a round return its hits. Then a test can look at them, and nothing needs printing.")
    .scenario("a level 1 blue-red tower hits a blue jelly for 2", [fight().logs(&[(1, "t", "j", 2)])])
    .scenario("a level 1 blue-red tower hits a red jelly for 2", [tower(BlueRed).against(jelly(Red)).logs(&[(1, "t", "j", 2)])])
    .scenario(
        "the log names the tower and the jelly",
        [tower(BlueRed).id("North Keep").against(jelly(Blue).id("wobble-2")).logs(&[(1, "North Keep", "wobble-2", 2)])],
    )
    .scenario("each round adds a hit", [fight().rounds(3).logs(&[(1, "t", "j", 2), (2, "t", "j", 2), (3, "t", "j", 2)])])
    .scenario("a fight of no rounds has no hits", [fight().rounds(0).logs(&[])])
}

pub(crate) fn health() -> Step {
    let jelly_of = |health: i32| tower(BlueRed).against(jelly(Blue).health(health));
    Step::new(
        "health",
        "Jellies die",
        "Damage lowers a jelly's health. At 0 it is dead, and the fight stops early. The log shows \
         the damage rolled, even if the jelly had less health than that.\n\
         Add `alive` to your answer: the `id` and `health` of each jelly that is left.",
    )
    .hint("Three cases matter: health above the damage, equal to it, and below it.")
    .hint("If health is a type of its own, only one place has to know that it stops at 0.")
    .scenario(
        "a hit lowers a jelly's health",
        [jelly_of(10).goes(&[(1, "t", "j", 2)], &[("j", 8)])],
    )
    .scenario("damage adds up over the rounds", [jelly_of(10).deals(&[2, 2, 2])])
    .scenario("a jelly that is not hit keeps its health", [jelly_of(10).deals(&[])])
    .scenario(
        "a jelly with 1 health left is alive",
        [jelly_of(3).goes(&[(1, "t", "j", 2)], &[("j", 1)])],
    )
    .scenario("a jelly at 0 health is dead", [jelly_of(2).goes(&[(1, "t", "j", 2)], &[])])
    .scenario(
        "the log shows the full damage of a killing hit",
        [jelly_of(1).goes(&[(1, "t", "j", 2)], &[])],
    )
    .scenario(
        "a dead jelly is not attacked",
        [3, 4].map(|health| {
            jelly_of(health).rounds(9).goes(&[(1, "t", "j", 2), (2, "t", "j", 2)], &[])
        }),
    )
    .scenario(
        "health can be large",
        [300, 70_000, i32::MAX].map(|health| jelly_of(health).deals(&[2])),
    )
    .scenario(
        "jellies do not hit back",
        [tower(BlueRed).health(1).against(jelly(Red).health(1000)).deals(&[2; 15])],
    )
}
