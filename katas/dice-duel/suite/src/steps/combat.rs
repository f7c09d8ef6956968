//! What abilities do, and what stops them.

use kata_harness::{Check, Step};

use crate::builder::{ANN, BOB, Duel, TierBuilder as Tier};
use crate::contract::Error::{BattleOver, NotOffered, WrongFaceCount};
use crate::contract::Outcome::{self, Draw, FirstWins, Playing, SecondWins};

/// The faces of Bob's dice, by symbol.
const THORN: i32 = 1;
const LEAF: i32 = 2;
const SHIELD: i32 = 4;
const SHIELDS: &[i32] = &[4, 5, 6];

fn ends(duel: Duel, [ann, bob]: [i32; 2], outcome: Outcome) -> Check {
    duel.expect().refused(&[]).health(ann, bob).outcome(outcome).check()
}

pub(crate) fn damage() -> Step {
    let tiers =
        || [Tier::alike(2).deals(3), Tier::alike(3).deals(8).heals(1), Tier::alike(5).deals(30)];
    Step::new(
        "damage",
        "Deal damage, and heal",
        "The tier that applies deals its `damage` to the other fighter, and its `heal` to its user. \
         Answer `health` and `outcome` for a `duel` too.",
    )
    .hint("The first step has the rules already. Join the two halves, and keep one copy.")
    .scenario("an ability deals its damage", [ends(Duel::new().attacks(ANN, 7, 0, &[]).attacks(BOB, 4, 0, &[]), [46, 43], Playing)])
    .scenario(
        "only the tier that applies counts",
        [ends(Duel::new().ability(ANN, "it", tiers()).roll([2, 2, 2, 2, 5]).uses(ANN, "it", &[]), [50, 42], Playing)],
    )
    .scenario("an ability can hurt and heal at once", [ends(Duel::new().attacks(ANN, 9, 0, &[]).attacks(BOB, 4, 5, &[]), [46, 46], Playing)])
    .scenario("an ability heals up to 50", [ends(Duel::new().attacks(ANN, 2, 6, &[]).attacks(BOB, 1, 5, &[]), [49, 50], Playing)])
    .scenario(
        "a pass and a refused ability do nothing",
        [Duel::new().ability(ANN, "it", tiers()).roll([1, 2, 3, 4, 5]).uses(ANN, "it", &[]).pass().expect().refused(&[NotOffered]).health(50, 50).check()],
    )
    .scenario(
        "a fighter who falls cannot strike back",
        [Duel::new().attacks(ANN, 60, 0, &[]).attacks(BOB, 9, 9, &[]).expect().refused(&[BattleOver; 2]).health(50, 0).outcome(FirstWins).check()],
    )
}

pub(crate) fn defence() -> Step {
    let duel = || Duel::new().guarded();
    // Two turns that leave Ann and Bob with so much health.
    let at = |ann: i32, bob: i32| {
        duel().attacks(ANN, 56 - bob, 0, SHIELDS).attacks(BOB, 50 - ann, 0, &[])
    };
    Step::new(
        "defence",
        "Defend",
        "Against damage above 0 the defender throws their `defence` `dice`, whose `faces` come with \
         `use`; any other number of faces is `wrong-face-count`. By its symbol on the defender's dice, \
         each may `prevent` damage, `heal` the defender and `hit_back`. Prevention never exceeds the \
         damage, and nothing prevents hitting back. All of the exchange is summed and applied at once, \
         and only then kept within 0 to 50. Both at 0 is a draw.",
    )
    .hint("Work out the whole exchange as plain numbers before you touch anyone's health.")
    .hint("Health needs one operation that takes damage and healing together. Two in a row clamp twice.")
    .scenario("each shield prevents damage", [ends(duel().attacks(ANN, 10, 0, SHIELDS), [50, 46], Playing)])
    .scenario("each symbol does its own thing", [ends(duel().attacks(ANN, 10, 0, &[THORN, LEAF, SHIELD]), [47, 43], Playing)])
    .scenario(
        "a symbol may do nothing, or several things",
        [ends(
            duel().defence(BOB, |defence| (defence.dice, defence.heal) = (2, [("shield".to_owned(), 3)].into())).attacks(ANN, 10, 0, &[LEAF, SHIELD]),
            [50, 45],
            Playing,
        )],
    )
    .scenario("prevention beyond the damage heals nothing", [ends(at(50, 30).attacks(ANN, 1, 0, &[SHIELD, SHIELD, LEAF]), [50, 31], Playing)])
    .scenario("a defence heals up to 50", [ends(duel().attacks(ANN, 1, 0, &[LEAF; 3]), [50, 50], Playing)])
    .scenario("healing at full health still makes up for the damage", [ends(duel().attacks(ANN, 5, 2, &[LEAF, LEAF, THORN]), [49, 47], Playing)])
    .scenario(
        "a heal can save a fighter",
        [ends(at(50, 3).attacks(ANN, 5, 0, &[LEAF; 3]), [50, 1], Playing), ends(at(2, 50).attacks(ANN, 1, 8, &[THORN; 3]), [1, 49], Playing)],
    )
    .scenario("a heal that is too small saves nobody", [ends(at(50, 3).attacks(ANN, 9, 0, &[LEAF; 3]), [50, 0], FirstWins)])
    .scenario(
        "hitting back cannot be prevented",
        [ends(
            duel().defence(ANN, |defence| (defence.dice, defence.prevent) = (5, [("sword".to_owned(), 9)].into())).attacks(ANN, 1, 0, &[THORN, THORN, SHIELD]),
            [44, 50],
            Playing,
        )],
    )
    .scenario(
        "either side can defend",
        [ends(
            duel().defence(ANN, |defence| {
                let one = |symbol: &str, amount| [(symbol.to_owned(), amount)].into();
                defence.dice = 2;
defence.heal = one("leaf", 2);
defence.hit_back = one("star", 4);
            }).waits().attacks(BOB, 9, 0, &[4, 6]),
            [43, 46],
            Playing,
        )],
    )
    .scenario("hitting back can win", [ends(at(3, 50).attacks(ANN, 9, 0, &[THORN, SHIELD, SHIELD]), [0, 45], SecondWins)])
    .scenario("both at 0 is a draw", [ends(at(3, 3).attacks(ANN, 9, 0, &[THORN; 3]), [0, 0], Draw)])
    .scenario(
        "with no damage there is no defence",
        [ends(duel().attacks(ANN, 0, 4, &[]), [50, 50], Playing), duel().attacks(ANN, 0, 4, &[THORN; 3]).expect().refused(&[WrongFaceCount]).check()],
    )
    .scenario(
        "a defence needs one face for each die",
        [&[][..], &[THORN; 2], &[THORN; 4]].map(|faces| duel().attacks(ANN, 9, 0, faces).expect().refused(&[WrongFaceCount]).health(50, 50).mover(ANN).check()),
    )
}

pub(crate) fn ultimates() -> Step {
    let tiers = [Tier::alike(2).deals(7), Tier::alike(4).deals(9).undefendable()];
    let duel = || Duel::new().guarded().ability(ANN, "it", tiers.clone());
    Step::new(
        "ultimates",
        "Break through",
        "A tier that is `undefendable` allows no defence, so its `use` has no faces. Each hero also has \
         an `ultimate`: undefendable `damage` on five sixes. It is offered by its `id`, with tier 0.",
    )
    .hint("If the ultimate is one more ability to the battle, the battle need not change for it.")
    .scenario("undefendable damage lands in full", [ends(duel().roll([2, 2, 2, 2, 5]).uses(ANN, "it", &[]), [50, 41], Playing)])
    .scenario(
        "no defence may be thrown against it",
        [duel().roll([2, 2, 2, 2, 5]).uses(ANN, "it", SHIELDS).expect().refused(&[WrongFaceCount]).health(50, 50).check()],
    )
    .scenario("a lower tier can still be defended", [ends(duel().roll([2, 2, 1, 3, 5]).uses(ANN, "it", SHIELDS), [50, 49], Playing)])
    .scenario("five sixes offer the ultimate beside the rest", [duel().roll([6; 5]).expect().offers(&[("it", 1), ("nova", 0)]).check()])
    .scenario(
        "nothing else does, not even the same symbol",
        [[6, 6, 6, 6, 5], [5; 5]].map(|dice| duel().waits().roll(dice).uses(BOB, "quake", &[]).expect().refused(&[NotOffered]).offers(&[]).check()),
    )
    .scenario(
        "an ultimate cannot be defended",
        [
            ends(duel().roll([6, 6, 1, 6, 6]).reroll(&[2], &[6]).uses(ANN, "nova", &[]), [50, 30], Playing),
            ends(duel().waits().roll([6; 5]).uses(BOB, "quake", &[]), [0, 50], SecondWins),
        ],
    )
}
