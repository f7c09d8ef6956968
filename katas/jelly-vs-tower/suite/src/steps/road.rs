//! The steps on the road: jellies that walk, tower ranges, upgrades and kill counts.

use kata_harness::Step;

use crate::contract::Color::{Blue, BlueRed, Red};
use crate::contract::Error;
use crate::contract::Priority::{Closest, Strongest, Weakest};
use crate::contract::Roll::{Max, Min};
use crate::defence::Defence;

const SHORT: &[[i32; 2]] = &[[0, 0], [100, 0]];

/// Out along the top, and back along the bottom.
const HAIRPIN: &[[i32; 2]] = &[[0, 0], [100, 0], [100, 40], [0, 40]];

fn on(road: &[[i32; 2]]) -> Defence {
    Defence::new().road(road)
}

/// A tower `t` that reaches from 10 to 90 along the straight road.
fn guarded() -> Defence {
    Defence::new().tower("t", [50, 30])
}

pub(crate) fn movement() -> Step {
    let step = Step::new(
        "movement",
        "Walk the road, and shoot what is in range",
        "In a round, the jellies that are due enter at the road's start. Then every jelly walks its \
         `speed`, round any corners. Those that have reached the road's end leak, and are gone. Then \
         each tower in turn picks a living jelly by its priority and hits it, if one is within the \
         range for its level, edge included. Progress is distance along the road.\n\
         `defend` gives you `rounds`, `rolls`, a `road` of points, four `ranges`, `towers` and \
         `jellies`. Answer `log`, as in a fight; `walking`, the `id` and point `at` of each jelly on \
         the road; and `leaked`, the ids by the round in which they leaked. Within a round, and \
         in `walking`, jellies keep the request's order.",
    )
    .bonus()
    .hint("Start with a road that answers one question: which point is so far along it?")
    .hint("Keep only a jelly's progress. Its point follows from that, and corners take care of themselves.");
    shooting(walking(step))
}

fn walking(step: Step) -> Step {
    let hairpin = || on(HAIRPIN).jelly("j", 30);
    step.scenario(
        "a jelly walks in the round in which it enters",
        [on(SHORT).jelly("j", 7.5).leaves(&[("j", [7.5, 0.0])], &[])],
    )
    .scenario(
        "each jelly enters in its own round and walks at its own speed",
        [on(SHORT)
            .jelly("z", 5)
            .jelly("a", 20)
            .entering(2)
            .jelly("late", 1)
            .entering(4)
            .rounds(3)
            .leaves(&[("z", [15.0, 0.0]), ("a", [40.0, 0.0])], &[])],
    )
    .scenario(
        "a road may start anywhere and run at any angle",
        [on(&[[70, 90], [10, 10]]).jelly("j", 25).leaves(&[("j", [55.0, 70.0])], &[])],
    )
    .scenario(
        "distance that is left over at a corner carries on round it",
        [
            hairpin().rounds(4).leaves(&[("j", [100.0, 20.0])], &[]),
            hairpin().rounds(5).leaves(&[("j", [90.0, 40.0])], &[]),
            on(HAIRPIN).jelly("j", 150).leaves(&[("j", [90.0, 40.0])], &[]),
        ],
    )
    .scenario(
        "a repeated point is harmless",
        [on(&[[0, 0], [0, 0], [10, 0], [10, 0], [10, 50]])
            .jelly("a", 10)
            .jelly("b", 15)
            .leaves(&[("a", [10.0, 0.0]), ("b", [10.0, 5.0])], &[])],
    )
    .scenario(
        "a jelly leaks when it reaches the end, and not before",
        [on(SHORT)
            .jelly("a", 49.75)
            .jelly("b", 50)
            .rounds(2)
            .leaves(&[("a", [99.5, 0.0])], &["b"])],
    )
    .scenario(
        "jellies leak once each, round by round",
        [on(SHORT)
            .jelly("slow", 25)
            .jelly("z", 60)
            .jelly("a", 90)
            .rounds(9)
            .leaves(&[], &["z", "a", "slow"])],
    )
    .scenario(
        "an empty road waits for a jelly that is still to come",
        [on(SHORT)
            .jelly("a", 100)
            .jelly("b", 10)
            .entering(5)
            .rounds(5)
            .leaves(&[("b", [10.0, 0.0])], &["a"])],
    )
}

fn shooting(step: Step) -> Step {
    step.scenario(
        "a tower fires after the jellies walk, and its range includes the edge",
        [
            guarded().jelly("j", 10).logs(&[(1, "t", "j", 2)]),
            guarded().jelly("j", 45).rounds(3).logs(&[(1, "t", "j", 2), (2, "t", "j", 2)]),
        ],
    )
    .scenario("a range is round", [guarded().jelly("a", 9.75).jelly("b", 90.25).logs(&[])])
    .scenario(
        "each level has its own range",
        [(1, 11, 2), (2, 22, 2), (3, 33, 4), (4, 44, 6)].map(|(level, range, damage)| {
            let tower =
                Defence::new().ranges([11, 22, 33, 44]).tower("t", [100, 0]).of(BlueRed, level);
            tower.jelly("in", 100 + range).jelly("out", 101 + range).logs(&[(1, "t", "in", damage)])
        }),
    )
    .scenario(
        "a jelly that leaks is not shot",
        [on(SHORT).tower("t", [100, 10]).jelly("j", 100).logs(&[])],
    )
    .scenario(
        "first means furthest along the road, not nearest to its end",
        [on(HAIRPIN)
            .ranges([200; 4])
            .tower("t", [50, 20])
            .jelly("near", 10)
            .jelly("far", 120)
            .logs(&[(1, "t", "far", 2)])],
    )
    .scenario(
        "a tower picks afresh in each round",
        [
            guarded()
                .aiming(Closest)
                .jelly("a", 45)
                .jelly("b", 25)
                .rounds(2)
                .logs(&[(1, "t", "a", 2), (2, "t", "b", 2)]),
            guarded()
                .aiming(Strongest)
                .jelly("a", 10)
                .health(9)
                .jelly("b", 20)
                .health(8)
                .rounds(2)
                .logs(&[(1, "t", "a", 2), (2, "t", "b", 2)]),
        ],
    )
    .scenario(
        "a tower sees what the one before it did",
        [
            guarded()
                .tower("a", [50, 30])
                .jelly("x", 20)
                .jelly("y", 30)
                .health(2)
                .logs(&[(1, "t", "y", 2), (1, "a", "x", 2)]),
            guarded()
                .tower("a", [50, 30])
                .aiming(Weakest)
                .jelly("x", 20)
                .health(9)
                .jelly("y", 30)
                .health(10)
                .logs(&[(1, "t", "y", 2), (1, "a", "y", 2)]),
        ],
    )
    .scenario(
        "a dead jelly leaves the road and does not leak",
        [on(SHORT).tower("t", [50, 30]).jelly("j", 50).health(2).rounds(3).leaves(&[], &[])],
    )
    .scenario(
        "the damage table and the dice are the arena's",
        [
            guarded()
                .of(Blue, 2)
                .rolls(&[Max, Min])
                .jelly("j", 20)
                .rounds(2)
                .logs(&[(1, "t", "j", 9), (2, "t", "j", 5)]),
            guarded().of(Red, 1).jelly("j", 20).logs(&[(1, "t", "j", 0)]),
        ],
    )
}

pub(crate) fn upgrades() -> Step {
    let red = || guarded().of(Red, 1).jelly("j", 10);
    Step::new(
        "upgrades",
        "Upgrade a tower",
        "`defend` also gives you `upgrades`. Each raises the `tower` with that id by one level, just \
         before its `round`. The new damage and range count at once. To upgrade a tower of level 4 is \
         the error `top-level`.",
    )
    .bonus()
    .hint("If the range is looked up from the level whenever it is needed, there is only one thing to change.")
    .hint("Let the game be told to upgrade between rounds. The list of upgrades belongs in the driver.")
    .scenario(
        "an upgrade counts from its round on",
        [red().upgraded_before(2).rounds(3).logs(&[(1, "t", "j", 0), (2, "t", "j", 1), (3, "t", "j", 1)])],
    )
    .scenario(
        "an upgrade widens the range",
        [Defence::new().tower("t", [20, 55]).upgraded_before(2).jelly("j", 10).rounds(2).logs(&[(2, "t", "j", 2)])],
    )
    .scenario(
        "a tower can rise to level 4, and twice before one round",
        [red().upgraded_before(1).upgraded_before(2).upgraded_before(2).rounds(2).logs(&[(1, "t", "j", 1), (2, "t", "j", 3)])],
    )
    .scenario(
        "only the named tower rises",
        [red().tower("u", [50, 30]).of(Red, 2).upgraded_before(1).logs(&[(1, "t", "j", 0), (1, "u", "j", 2)])],
    )
    .scenario(
        "a tower keeps its priority",
        [red().aiming(Weakest).jelly("k", 20).health(200).upgraded_before(1).logs(&[(1, "t", "j", 1)])],
    )
    .scenario(
        "level 4 is the top",
        [
            red().of(Red, 4).upgraded_before(1).refused_with(Error::TopLevel),
            red().of(Red, 3).upgraded_before(1).upgraded_before(2).rounds(2).refused_with(Error::TopLevel),
        ],
    )
}

pub(crate) fn kill_counts() -> Step {
    let two = || guarded().of(Blue, 4).tower("a", [50, 30]);
    Step::new(
        "kill-counts",
        "Count each tower's kills",
        "The hit that takes a jelly's last health gets the kill. A tower keeps its count when it is \
         upgraded. Answer `kills` too: a count for each tower, in the request's order.",
    )
    .bonus()
    .hint("Who knows that a hit killed? Count it there, not by reading the log afterwards.")
    .hint("If an upgrade makes a new tower, the count must move across.")
    .scenario(
        "a wound is no kill, and nor is a leak",
        [guarded().jelly("j", 50).health(3).counts_kills(&[0]), on(SHORT).tower("t", [50, 30]).jelly("j", 50).rounds(2).counts_kills(&[0])],
    )
    .scenario(
        "each kill counts once, however hard the hit",
        [guarded().jelly("a", 10).health(2).jelly("b", 10).health(1).rounds(5).counts_kills(&[2])],
    )
    .scenario(
        "the killing hit gets the kill, whoever did more",
        [two().jelly("j", 10).health(13).counts_kills(&[0, 1]), two().jelly("j", 10).health(12).counts_kills(&[1, 0])],
    )
    .scenario(
        "a tower keeps its count through an upgrade",
        [guarded().upgraded_before(2).jelly("a", 10).health(2).jelly("b", 10).health(2).rounds(2).counts_kills(&[2])],
    )
}
