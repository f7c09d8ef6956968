//! The throws of a turn, and the abilities that they meet.

use kata_harness::{Check, Step};

use crate::builder::{ANN, BOB, Duel, TierBuilder as Tier};
use crate::contract::Error::{
    self, AlreadyRolled, BadPositions, BattleOver, NoThrowsLeft, NotOffered, NotRolled,
    WrongFaceCount, WrongHero,
};

const DICE: [i32; 5] = [5, 1, 4, 2, 2];

fn rolled() -> Duel {
    Duel::new().roll(DICE)
}

fn shows(duel: Duel, refused: &[Error], dice: &[i32]) -> Check {
    duel.expect().refused(refused).dice(dice).check()
}

pub(crate) fn roll() -> Step {
    let thrice = || rolled().reroll(&[0], &[3]).reroll(&[1], &[6]);
    Step::new(
        "roll",
        "Roll, and reroll twice",
        "`duel` gives you `commands`, each with the `faces` that were thrown. A turn starts with one \
         `roll` of five dice. A `reroll` gives new faces to any `positions`, from 0. There are three \
         throws at most. `pass` ends the turn.\n\
         A refused command changes nothing, and the next goes on. The codes are `already-rolled`, \
         `not-rolled` (a reroll or a pass before the roll), `no-throws-left`, `bad-positions` (none, \
         repeated or unknown), `wrong-face-count`, and for any command after the end \
         `battle-over`, whatever else is wrong. Answer `refused`, the codes in \
         order; `dice`, which is empty before a turn's roll; and `mover`.",
    )
    .hint("Roll and reroll are two intents. Give them two names.")
    .hint("Keep the dice and the count of throws in one value, which is absent before the roll. Check everything before you change it.")
    .scenario("a roll shows five dice", [shows(Duel::new(), &[], &[]), shows(rolled(), &[], &DICE)])
    .scenario("a reroll changes only its positions, in the order given", [shows(rolled().reroll(&[4, 0], &[6, 3]), &[], &[3, 1, 4, 2, 6])])
    .scenario(
        "a die that was kept can be thrown again",
        [shows(rolled().reroll(&[0], &[3]).reroll(&[0, 1, 2, 3, 4], &[1, 2, 3, 4, 6]), &[], &[1, 2, 3, 4, 6])],
    )
    .scenario("there is no fourth throw", [shows(thrice().reroll(&[2], &[1]), &[NoThrowsLeft], &[3, 6, 4, 2, 2])])
    .scenario("there is one roll in a turn", [shows(rolled().roll([1; 5]), &[AlreadyRolled], &DICE)])
    .scenario(
        "rolling again in mid-turn earns no more throws",
        [shows(rolled().reroll(&[0], &[3]).roll([1; 5]).reroll(&[1], &[6]).reroll(&[2], &[1]), &[AlreadyRolled, NoThrowsLeft], &[3, 6, 4, 2, 2])],
    )
    .scenario(
        "nothing comes before the roll",
        [Duel::new().reroll(&[0], &[3]).pass().expect().refused(&[NotRolled; 2]).dice(&[]).mover(ANN).check()],
    )
    .scenario(
        "positions must be some, different, and from 0 to 4",
        [&[][..], &[1, 3, 1], &[0, 5], &[-1]].map(|positions| shows(rolled().reroll(positions, &vec![6; positions.len()]), &[BadPositions], &DICE)),
    )
    .scenario(
        "each position needs one face",
        [&[6][..], &[6, 6, 6]].map(|faces| shows(rolled().reroll(&[0, 1], faces), &[WrongFaceCount], &DICE)),
    )
    .scenario(
        "a refused reroll is not a throw",
        [shows(rolled().reroll(&[9], &[1]).reroll(&[0], &[]).reroll(&[0], &[3]).reroll(&[1], &[6]), &[BadPositions, WrongFaceCount], &[3, 6, 4, 2, 2])],
    )
    .scenario(
        "a pass gives the other side a fresh turn",
        [
            rolled().pass().expect().refused(&[]).dice(&[]).mover(BOB).check(),
            shows(thrice().pass().roll([1; 5]).reroll(&[0], &[2]).reroll(&[1], &[3]), &[], &[2, 3, 1, 1, 1]),
        ],
    )
    .scenario(
        "after 200 passes every command is refused",
        [shows((0..200).fold(Duel::new(), |duel, _| duel.waits()).roll(DICE).reroll(&[0], &[1]).pass(), &[BattleOver; 3], &[])],
    )
}

pub(crate) fn abilities() -> Step {
    let with = |tier: Tier| Duel::new().ability(ANN, "it", [tier]);
    let meets = |tier: Tier, yes: &[[i32; 5]], no: &[[i32; 5]]| -> Vec<Check> {
        let check = |dice: &[i32; 5], offers: &[(&str, i32)]| {
            with(tier.clone()).roll(*dice).expect().offers(offers).check()
        };
        yes.iter()
            .map(|dice| check(dice, &[("it", 0)]))
            .chain(no.iter().map(|dice| check(dice, &[])))
            .collect()
    };
    let swords = |count| Tier::symbols(&[("sword", count)]);
    let leafy = || {
        Duel::new().ability(BOB, "grow", [Tier::symbols(&[("leaf", 2)])]).ability(
            ANN,
            "pair",
            [Tier::alike(2)],
        )
    };
    Step::new(
        "abilities",
        "Meet an ability",
        "A hero's `faces` are the symbols on 1 to 6. Each of an ability's `tiers` asks for at least so \
         many of some `symbols`, or a `straight`, or so many numbers `alike`; the other two are empty or \
         0. The last listed tier that is met applies. Answer `offers`: for each of the mover's abilities \
         that the dice meet, its id and that tier's index.\n\
         After any throw, `use` picks an `ability` and ends the turn. It is refused as `not-rolled`, as \
         `wrong-hero` if `hero` is not the mover's, or as `not-offered`.",
    )
    .hint("Let the hero answer what some dice can do. A new hero should need no new code.")
    .hint("Keep only the heroes' ids in the battle. Hand it the hero when a rule needs one, and let it check the id.")
    .scenario("with no dice nothing is offered", [with(Tier::alike(2)).expect().offers(&[]).check()])
    .scenario("symbols count across the faces that have them", meets(swords(3), &[[1, 2, 3, 4, 6], [3, 3, 1, 1, 2]], &[[1, 2, 4, 4, 6]]))
    .scenario(
        "every symbol that is asked for must be there",
        meets(Tier::symbols(&[("sword", 2), ("leaf", 2)]), &[[1, 4, 3, 5, 6]], &[[1, 2, 3, 3, 4], [1, 4, 4, 5, 5]]),
    )
    .scenario(
        "a straight of four may be anywhere, in any order",
        meets(Tier::straight(4), &[[4, 3, 2, 1, 6], [2, 3, 3, 4, 5], [1, 6, 5, 4, 3], [1, 2, 3, 4, 5]], &[[1, 2, 3, 5, 6], [2, 3, 3, 4, 4]]),
    )
    .scenario("a straight of five has no gap", meets(Tier::straight(5), &[[5, 3, 1, 2, 4], [2, 3, 4, 5, 6]], &[[1, 3, 4, 5, 6], [1, 2, 3, 4, 4]]))
    .scenario("alike means numbers, not symbols", meets(Tier::alike(3), &[[5, 1, 5, 2, 5], [2, 2, 2, 2, 1]], &[[1, 1, 2, 2, 3]]))
    .scenario(
        "the last listed tier that is met applies",
        [
            Duel::new().ability(ANN, "it", [swords(2), swords(3), swords(5)]).roll([1, 2, 3, 3, 6]).expect().offers(&[("it", 1)]).check(),
            Duel::new().ability(ANN, "it", [swords(3).deals(9), swords(5), swords(2)]).roll([1, 2, 3, 3, 6]).expect().offers(&[("it", 2)]).check(),
        ],
    )
    .scenario(
        "every ability that the latest dice meet is offered",
        [with(swords(3)).ability(ANN, "pair", [Tier::alike(2)]).roll([1, 2, 4, 5, 6]).reroll(&[4], &[1]).expect().offers(&[("it", 0), ("pair", 0)]).check()],
    )
    .scenario("each hero has their own dice and abilities", [leafy().waits().roll([2, 3, 1, 1, 6]).expect().offers(&[("grow", 0)]).check()])
    .scenario(
        "an ability ends the turn, after any throw",
        [leafy().roll(DICE), leafy().roll(DICE).reroll(&[0], &[1]).reroll(&[0], &[1])].map(|duel| duel.uses(ANN, "pair", &[]).expect().refused(&[]).dice(&[]).mover(BOB).check()),
    )
    .scenario(
        "only what is offered can be used",
        [
            shows(leafy().uses(ANN, "pair", &[]), &[NotRolled], &[]),
            shows(with(swords(4)).roll(DICE).uses(ANN, "it", &[]).uses(ANN, "other", &[]), &[NotOffered; 2], &DICE),
        ],
    )
    .scenario("the other side's hero is refused", [shows(leafy().roll(DICE).uses(BOB, "grow", &[]), &[WrongHero], &DICE)])
}
