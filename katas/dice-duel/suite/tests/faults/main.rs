//! The suite on trial: it must pass right solutions, finished or not, and catch wrong ones at the
//! step that states the broken rule.

mod solution;

use dice_duel_suite::{contract, kata};
use kata_harness::testing::{assert_well_formed, first_step_missed};
use solution::Fault::{self, *};
use solution::Solution;

fn missed(fault: Option<Fault>, steps_built: usize) -> Option<&'static str> {
    static KATA: std::sync::LazyLock<kata_harness::Kata> = std::sync::LazyLock::new(kata);
    first_step_missed(&KATA, |line| contract::answer(&Solution { fault, steps_built }, line))
}

#[test]
fn the_suite_is_well_formed() {
    assert_well_formed(&kata());
}

#[test]
fn a_solution_of_the_first_steps_passes_exactly_those() {
    let names = ["turns", "roll", "abilities", "damage", "defence", "ultimates", "saving"];
    for steps_built in 0..=names.len() {
        assert_eq!(missed(None, steps_built), names.get(steps_built).copied());
    }
}

#[test]
fn each_fault_is_caught_by_its_own_step() {
    let faults: [(&str, &[Fault]); 7] = [
        ("turns", &[NoFloor, NoCap, Limit(199), Limit(201), LimitBeforeResult, PlaysOn]),
        (
            "roll",
            &[
                FourThrows,
                RollResetsThrows,
                RefusalCountsAsThrow,
                RepeatsAllowed,
                SparesIgnored,
                PositionsSorted,
                PassesUnrolled,
            ],
        ),
        ("abilities", &[ExactSymbols, AnySymbol, StraightCountsDifferent, FirstTier, AnyHero]),
        ("damage", &[UseHealsNobody]),
        (
            "defence",
            &[
                PreventionHeals,
                DamageThenHeal,
                HealThenDamage,
                AttackersSymbols,
                DefendsNoDamage,
                AttackerWinsTies,
            ],
        ),
        ("ultimates", &[AllDefendable, UltimateOnAnyFive, UltimateOnSymbols]),
        ("saving", &[OneBattle, UnknownIdStarts, ChangesInPlace, SavesRefusals, ForgetsThrows]),
    ];
    for (step, faults) in faults {
        for &fault in faults {
            assert_eq!(missed(Some(fault), 7), Some(step), "{fault:?}");
        }
    }
}
