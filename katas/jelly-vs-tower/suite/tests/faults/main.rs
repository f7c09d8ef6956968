//! The suite on trial: it must pass right solutions, finished or not, and catch wrong ones at the
//! step that states the broken rule.

mod game;
mod solution;

use std::sync::LazyLock;

use jelly_vs_tower_suite::contract::Color::{self, Blue, BlueRed, Red};
use jelly_vs_tower_suite::{contract, kata};
use kata_harness::Kata;
use kata_harness::testing::{assert_well_formed, first_step_missed};
use solution::{Fault, Solution};

static KATA: LazyLock<Kata> = LazyLock::new(kata);

fn missed(solution: &Solution) -> Option<&'static str> {
    first_step_missed(&KATA, |line| contract::answer(solution, line))
}

fn assert_caught(step: &str, faults: impl IntoIterator<Item = Fault>) {
    for fault in faults {
        assert_eq!(
            missed(&Solution { fault: Some(fault), ..Solution::default() }),
            Some(step),
            "{fault:?}"
        );
    }
}

/// Each end of each of these cells, one too low and one too high.
fn off_by_one(tower: Color, levels: &[i32], jelly: Color) -> Vec<Fault> {
    let ends = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    levels
        .iter()
        .flat_map(|&level| ends.map(|by| Fault::CellOff((tower, level, jelly), by)))
        .collect()
}

#[test]
fn the_suite_is_well_formed() {
    assert_well_formed(&KATA);
}

#[test]
fn a_solution_of_another_design_passes_with_any_generator() {
    for salt in 0..10 {
        assert_eq!(missed(&Solution { salt, ..Solution::default() }), None);
    }
}

#[test]
fn a_solution_of_the_first_steps_passes_exactly_those() {
    for (steps_built, next) in KATA.steps().iter().enumerate() {
        assert_eq!(missed(&Solution { steps_built, ..Solution::default() }), Some(next.name()));
    }
}

#[test]
fn a_wrong_log_or_health_is_caught() {
    use Fault::*;
    assert_caught("hits", [RoundsFromZero, OneRoundTooMany, AtLeastOneRound]);
    assert_caught(
        "health",
        [LogsHealthLost, AliveAtZero, DeadAtOne, HealthIsAByte, KeepsHittingTheDead],
    );
}

#[test]
fn every_wrong_cell_of_the_table_is_caught() {
    let all = [1, 2, 3, 4];
    assert_caught(
        "other-color",
        [off_by_one(Blue, &all, Red), off_by_one(Red, &all, Blue)].concat(),
    );
    assert_caught("own-color", [off_by_one(Blue, &all, Blue), off_by_one(Red, &all, Red)].concat());
    assert_caught(
        "blue-red-tower",
        [Blue, Red].map(|jelly| off_by_one(BlueRed, &all[1..], jelly)).concat(),
    );
    assert_caught(
        "blue-red-jelly",
        [Blue, Red, BlueRed].map(|tower| off_by_one(tower, &all, BlueRed)).concat(),
    );
    for fault in [Blue, Red].map(|jelly| off_by_one(BlueRed, &[1], jelly)).concat() {
        assert!(
            missed(&Solution { fault: Some(fault), ..Solution::default() }).is_some(),
            "{fault:?}"
        );
    }
}

#[test]
fn wrong_draws_are_caught() {
    use Fault::*;
    assert_caught("other-color", [ZeroNotLogged, StopsAtStalemate]);
    assert_caught("own-color", [FirstRollOnly, LastRollSticks, ScriptRestartsEachRound]);
    assert_caught(
        "blue-red-jelly",
        [
            KeepsBlue,
            KeepsRed,
            KeepsLower,
            AddsBoth,
            DrawsOnce,
            SkipsSecondAfterMax,
            FixedValuesDraw,
        ],
    );
    assert_caught("arena", [ScriptPerTower, PlainFixedValuesDraw]);
}

#[test]
fn a_wrong_arena_is_caught() {
    use Fault::*;
    assert_caught(
        "arena",
        [TargetsWeakest, TargetsStrongest, TargetsLast, SkipsTheUnhurtable, TargetChosenOnceARound],
    );
    assert_caught(
        "arena",
        [
            TowersSortedById,
            TowersSortedByLevel,
            AliveSortedById,
            SwapRemovesTheDead,
            DamageSpillsOver,
        ],
    );
}

#[test]
fn wrong_dice_are_caught() {
    use Fault::*;
    assert_caught(
        "real-dice",
        [
            TopLeftOut,
            OneOverTheTop,
            OnlyTheEnds,
            RoundsAFraction,
            Cycles,
            SameSeedAlways,
            RealDiceDrawOnce,
            RolledAgainForTheLog,
            GeneratorPerTower,
        ],
    );
}

#[test]
fn missing_refusals_are_caught() {
    use Fault::*;
    assert_caught(
        "refusals",
        [
            Levels(0, 4),
            Levels(1, 5),
            Levels(i32::MIN, 4),
            LevelIsAByte,
            ChecksOnlyTheFirst,
            ChecksNothingWithoutRounds,
        ],
    );
    assert_caught(
        "refusals",
        [TowerHealthUnchecked, JellyHealthUnchecked, ZeroHealthAllowed, NegativeHealthAllowed],
    );
    assert_caught(
        "refusals",
        [ChecksOnlyTheLast, ChecksNothingWithoutTowers, ChecksNothingWithoutJellies],
    );
    assert_caught("refusals", [IdsCheckedByKind, IdsCheckedInNeighbours, IdsIgnoreCase]);
}

#[test]
fn slips_in_the_game_are_caught() {
    use game::Slip::*;
    let caught =
        |step, slips: &[game::Slip]| assert_caught(step, slips.iter().copied().map(Fault::Game));
    caught(
        "targeting",
        &[
            FirstIsEarliest,
            TieIgnoresProgress,
            TieGoesToTheLatest,
            TieGoesToTheWeakest,
            RoundsDistances,
        ],
    );
    caught(
        "movement",
        &[
            WaitsOnEntering,
            StopsAtCorners,
            LeaksOnlyPastTheEnd,
            LeaksSorted,
            StopsWhenTheRoadIsEmpty,
        ],
    );
    caught(
        "movement",
        &[
            RangeExcludesTheEdge,
            RangeIsSquare,
            OneRangeForAll,
            FirstIsNearestTheEnd,
            GoesByStartingHealth,
            ShootsTheDead,
        ],
    );
    caught(
        "upgrades",
        &[
            UpgradesLate,
            UpgradesEveryTower,
            UpgradeKeepsTheRange,
            UpgradeResetsPriority,
            TopLevelIgnored,
        ],
    );
    caught("kill-counts", &[CountsHits, CountsOnlyExactKills, UpgradeResetsKills]);
    caught(
        "gate",
        &[
            GateIsAPointToTheField,
            GateTurned,
            RingsAreSquare,
            MayNotTouch,
            StepsBack,
            OnlyTheLastLeg,
            OnlyTheFirstRing,
            FixedSizes,
        ],
    );
}
