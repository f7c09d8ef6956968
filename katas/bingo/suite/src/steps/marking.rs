//! Marking called numbers, and refusing impossible ones.

use kata_harness::Step;

use crate::builder::CardBuilder;
use crate::lines;

pub(crate) fn marks() -> Step {
    let card = CardBuilder::new;
    Step::new(
        "marks",
        "Mark the card",
        "Calling a number marks it, if the card has it. The free space in the centre has no number \
         and is always marked. A number that is not on the card, or is marked already, changes \
         nothing.\n\
         `play` gives you a `card` and its `calls`. Answer `marked`: five rows of five booleans.",
    )
    .hint("The smallest test needs no calls at all: what is marked on a new card?")
    .hint("A card can keep a grid of marks, or only the numbers called. Either will do.")
    .scenario("a new card has only its free space marked", [card().has_only_those_marked()])
    .scenario("a called number is marked", [card().call([22]).has_only_those_marked()])
    .scenario(
        "a number is marked in its own cell, wherever that is",
        lines::numbered_cells().map(|cell| card().call_cells([cell]).has_only_those_marked()),
    )
    .scenario("earlier marks stay", [card().call([22, 61, 1, 38]).has_only_those_marked()])
    .scenario(
        "a number that is not on the card changes nothing",
        [card().call([2]), card().call([22, 33, 61]), card().call_all_misses()]
            .map(CardBuilder::has_only_those_marked),
    )
    .scenario(
        "a number that is called again stays marked",
        [card().call([22, 22]), card().call([22, 7, 22, 22, 64])]
            .map(CardBuilder::has_only_those_marked),
    )
    .scenario(
        "calling every number marks the whole card",
        [card().call(1..=75).has_only_those_marked()],
    )
    .scenario(
        "other cards are marked by their own numbers",
        (0..20)
            .map(|seed| CardBuilder::dealt(seed).call_at_random(40, seed).has_only_those_marked()),
    )
}

pub(crate) fn range() -> Step {
    let card = CardBuilder::new;
    let refused = |number: i32| card().call([number]).refused_as_out_of_range();
    Step::new(
        "range",
        "Refuse impossible numbers",
        "The numbers run from 1 to 75. Calling any other is an error: \"called number must be \
         between 1 and 75\".\n\
         If any of the `calls` is out of range, answer the error `number-out-of-range`.",
    )
    .hint("A range has two ends, and each end has a number just inside and one just outside.")
    .hint("Check the number before you make it smaller: in a byte, 259 looks like 3.")
    .scenario("0 is out of range", [refused(0)])
    .scenario("76 is out of range", [refused(76)])
    .scenario(
        "1 and 75 are in range",
        [1, 75].map(|number| card().call([number]).has_only_those_marked()),
    )
    .scenario("a negative number is out of range", [-1, -22, -253, i32::MIN].map(refused))
    .scenario(
        "a large number is out of range",
        [77, 90, 100, 255, 259, 65_539, i32::MAX].map(refused),
    )
    .scenario(
        "one bad call among good ones is refused",
        [[76, 3, 22], [3, 0, 22], [3, 22, 76]]
            .map(|calls| card().call(calls).refused_as_out_of_range()),
    )
    .scenario(
        "a full card still refuses a bad call",
        [card().call(1..=76).refused_as_out_of_range()],
    )
}
