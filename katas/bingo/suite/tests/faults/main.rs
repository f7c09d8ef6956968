//! The suite on trial: it must pass right solutions, finished or not, and catch wrong ones at the
//! step that states the broken rule.

mod bonus;
mod solution;

use bingo_suite::{contract, kata};
use kata_harness::testing::{assert_well_formed, first_step_missed};
use solution::{Fault, Solution, Sweep};

fn missed(solution: &Solution) -> Option<&'static str> {
    static KATA: std::sync::LazyLock<kata_harness::Kata> = std::sync::LazyLock::new(kata);
    first_step_missed(&KATA, |line| contract::answer(solution, line))
}

fn assert_caught(step: &str, faults: impl IntoIterator<Item = Fault>) {
    for fault in faults {
        assert_eq!(missed(&Solution::with(fault)), Some(step), "{fault:?}");
    }
}

fn cells() -> impl Iterator<Item = usize> {
    (0..25).filter(|&cell| cell != 12)
}

/// Every way to get one of these lines wrong.
fn line_faults(lines: std::ops::Range<usize>) -> impl Iterator<Item = Fault> {
    lines.flat_map(|line| {
        let numbered = solution::LINES[line].into_iter().filter(|&cell| cell != 12);
        let extra = cells().filter(move |cell| !solution::LINES[line].contains(cell));
        [Fault::LineForgotten(line), Fault::LineMisnamed(line)]
            .into_iter()
            .chain(numbered.map(move |cell| Fault::LineSkipsCell(line, cell)))
            .chain(extra.map(move |cell| Fault::LineNeedsCell(line, cell)))
    })
}

#[test]
fn the_suite_is_well_formed() {
    assert_well_formed(&kata());
}

#[test]
fn a_solution_of_another_design_passes_with_any_generator() {
    for salt in 0..10 {
        assert_eq!(missed(&Solution { salt, ..Solution::default() }), None);
    }
}

#[test]
fn a_solution_of_the_first_steps_passes_exactly_those() {
    let kata = kata();
    for (steps_built, next) in kata.steps().iter().enumerate() {
        assert_eq!(missed(&Solution { steps_built, ..Solution::default() }), Some(next.name()));
    }
}

#[test]
fn wrong_marking_is_caught() {
    use Fault::*;
    assert_caught(
        "marks",
        [
            NoFreeSpace,
            Transposed,
            MarksToggle,
            OnlyLastCall,
            StopsAtAMiss,
            StopsAtAWin,
            KnowsOneCard,
        ],
    );
    assert_caught("marks", cells().map(CellNeverMarked));
    assert_caught("marks", [Range(2, 75), Range(1, 74)]);
}

#[test]
fn a_wrong_range_is_caught() {
    use Fault::*;
    assert_caught("range", [Range(0, 75), Range(1, 76), Range(i32::MIN, 75), Range(1, i32::MAX)]);
    assert_caught(
        "range",
        [RangeOfAByte, RangeOfTheMagnitude, RangeOfFirstCall, RangeOfLastCall, WrongRangeError],
    );
}

#[test]
fn every_wrong_line_is_caught() {
    assert_caught(
        "rows",
        line_faults(0..5).chain([
            Fault::FiveInReadingOrder,
            Fault::CountsRepeats,
            Fault::WinOnlyOnLastCall,
        ]),
    );
    assert_caught("columns", line_faults(5..10));
    assert_caught(
        "diagonals",
        line_faults(10..12).chain([
            Fault::CornersWin,
            Fault::WrappedDiagonalsWin,
            Fault::TwentyMarksWin,
        ]),
    );
}

#[test]
fn a_wrong_scan_order_is_caught() {
    assert_caught(
        "first-line",
        (0..11).map(Fault::SwapsLineWithNext).chain([Fault::RemembersFirstWin]),
    );
}

#[test]
fn a_wrong_caller_is_caught() {
    use Fault::*;
    assert_caught(
        "caller",
        [CallsRepeat, CallsFromZero, CallsInOrder, OneOrder, FewOrders, RandomStart, RandomStride],
    );
    assert_caught(
        "caller",
        [
            HalfShuffled,
            ShuffledInColumns,
            NoNumberStaysPut,
            LastNeverMoves,
            ShortInsteadOfError,
            RefusesSeventyFive,
        ],
    );
    assert_caught("caller", [FavouriteFirst, NextUpIfUsed]);
    assert_caught("caller", (1..=75).map(NeverFirst));
}

#[test]
fn a_wrong_dealer_is_caught() {
    use Fault::*;
    assert_caught(
        "new-cards",
        [CentreFilled, CardTransposed, CardRepeats, RangesOverlap, ColumnsSorted],
    );
    assert_caught("new-cards", [OneCard, FewCards, OneShuffleForAll, ColumnsCountOn]);
    assert_caught("new-cards", [ColumnsAreRuns, FifteenIsRare]);
    assert_caught("new-cards", (1..=75).map(NeverDealt));
}

#[test]
fn swapping_each_place_with_any_other_is_caught_with_any_generator() {
    use Sweep::*;
    let sweeps = [Up, Down, DownToOne, UpThenDealFromTheEnd, FirstFive];
    let dealers =
        sweeps.map(Fault::ColumnsSwapWithAny).into_iter().chain([Fault::ChosenFiveSwapWithAny]);
    let callers = sweeps.map(|sweep| (Fault::CallsSwapWithAny(sweep), "caller"));
    for (fault, step) in callers.into_iter().chain(dealers.map(|fault| (fault, "new-cards"))) {
        for salt in 0..4 {
            assert_eq!(
                missed(&Solution { salt, ..Solution::with(fault) }),
                Some(step),
                "{fault:?}"
            );
        }
    }
}

#[test]
fn a_wrong_game_loop_is_caught() {
    use Fault::*;
    assert_caught(
        "game-loop",
        [
            GameKnowsOnlyRows,
            WinsForEachLine,
            OneWinner,
            PlaysOn,
            CountsFromZero,
            MissesLastCall,
            ForgetsUnwonCalls,
        ],
    );
}

#[test]
fn wrong_patterns_are_caught() {
    use Fault::*;
    assert_caught(
        "patterns",
        [
            StampOnAnEdge,
            AnyLineWillDo,
            CornersAndNoMore,
            EitherDiagonal,
            LinesMayNotCross,
            ExactlyTwoLines,
        ],
    );
    assert_caught("patterns", [0, 3, 15, 18].map(StampForgotten));
    assert_caught("patterns", cells().map(PatternSkipsCell));
}

#[test]
fn wrong_tickets_and_strips_are_caught() {
    use Fault::*;
    assert_caught(
        "uk-ticket",
        [
            OneTicket,
            ColumnsOfTen,
            ColumnsUnsorted,
            FirstColumnFromTheTop,
            RowsUneven,
            ColumnsMayBeEmpty,
            NoColumnOfThree,
        ],
    );
    assert_caught("uk-ticket", [1, 9, 10, 80, 90].map(NeverOnATicket));
    assert_caught("strip", [OneStrip, SixLooseTickets, LowestGoFirst]);
}
