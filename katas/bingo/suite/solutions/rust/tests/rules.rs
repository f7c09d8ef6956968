//! The tests, in the order in which they were written.

use bingo::*;

// Step 1: mark the card.

fn card() -> Card {
    Card::new([
        [Some(3), Some(22), Some(41), Some(50), Some(68)],
        [Some(15), Some(16), Some(31), Some(60), Some(75)],
        [Some(7), Some(29), None, Some(46), Some(61)],
        [Some(1), Some(30), Some(45), Some(55), Some(72)],
        [Some(11), Some(19), Some(38), Some(52), Some(64)],
    ])
}

#[test]
fn a_called_number_is_marked() {
    let mut card = card();
    let _ = card.mark(22);
    assert!(card.marks()[0][1]);
    assert!(!card.marks()[1][0]);
}

#[test]
fn only_the_free_space_starts_marked() {
    let mut expected = [[false; 5]; 5];
    expected[2][2] = true;
    assert_eq!(card().marks(), expected);
}

#[test]
fn a_number_that_is_not_on_the_card_changes_nothing() {
    let mut marked = card();
    marked.mark(2).unwrap();
    assert_eq!(marked.marks(), card().marks());
}

// Step 2: refuse impossible numbers.

#[test]
fn the_numbers_end_at_75() {
    assert_eq!(card().mark(75), Ok(()));
    assert_eq!(card().mark(76), Err(OutOfRange(76)));
}

#[test]
fn the_numbers_start_at_1() {
    assert_eq!(card().mark(1), Ok(()));
    let refusal = card().mark(0).unwrap_err();
    assert_eq!(refusal.to_string(), "called number must be between 1 and 75, not 0");
}

// Step 3: win with a row.

fn card_after(calls: &[i32]) -> Card {
    let mut card = card();
    for &number in calls {
        card.mark(number).unwrap();
    }
    card
}

fn win_after(calls: &[i32]) -> Option<Line> {
    winning_line(&card_after(calls))
}

#[test]
fn a_row_wins_on_its_last_number() {
    assert_eq!(win_after(&[11, 19, 38, 52]), None);
    assert_eq!(win_after(&[11, 19, 38, 52, 64]), Some(Line::Row(4)));
}

#[test]
fn the_middle_row_needs_only_four_numbers() {
    assert_eq!(win_after(&[7, 29, 46, 61]), Some(Line::Row(2)));
}

// Step 4: win with a column.

#[test]
fn a_column_wins_on_its_last_number() {
    assert_eq!(win_after(&[22, 16, 29, 30]), None);
    assert_eq!(win_after(&[22, 16, 29, 30, 19]), Some(Line::Column(1)));
}

// Step 5: win with a diagonal.

#[test]
fn each_diagonal_wins_under_its_own_name() {
    assert_eq!(win_after(&[3, 16, 55, 64]), Some(Line::MainDiagonal));
    assert_eq!(win_after(&[68, 60, 30, 11]), Some(Line::AntiDiagonal));
}

// Step 6: report the first line.

#[test]
fn a_row_comes_before_a_column_that_was_filled_earlier() {
    let column = [41, 31, 45, 38];
    let row = [7, 29, 46, 61];
    assert_eq!(win_after(&[column, row].concat()), Some(Line::Row(2)));
}

#[test]
fn a_column_comes_before_a_diagonal() {
    let diagonal = [3, 16, 55, 64];
    let column = [41, 31, 45, 38];
    assert_eq!(win_after(&[diagonal, column].concat()), Some(Line::Column(2)));
}

// Step 7: call the numbers.

fn seeded(seed: u64) -> rand::rngs::StdRng {
    rand::SeedableRng::seed_from_u64(seed)
}

#[test]
fn a_game_calls_every_number_once() {
    let mut calls: Vec<i32> = Caller::new(&mut seeded(1)).collect();
    calls.sort();
    assert_eq!(calls, Vec::from_iter(1..=75));
}

#[test]
fn the_order_depends_on_the_generator_alone() {
    let order = |seed| Vec::from_iter(Caller::new(&mut seeded(seed)));
    assert_eq!(order(1), order(1));
    assert_ne!(order(1), order(2));
}

// Step 8: deal new cards.

#[test]
fn each_column_shows_all_of_its_range_and_nothing_else() {
    for (column, range) in [1..=15, 16..=30, 31..=45, 46..=60, 61..=75].into_iter().enumerate() {
        let top_cell = |seed| deal_card(&mut seeded(seed)).numbers()[0][column];
        let seen: std::collections::BTreeSet<i32> = (0..500).filter_map(top_cell).collect();
        assert_eq!(seen, range.collect());
    }
}

#[test]
fn a_new_card_has_24_different_numbers_round_the_free_space() {
    let numbers = deal_card(&mut seeded(1)).numbers();
    let different: std::collections::BTreeSet<_> = numbers.iter().flatten().flatten().collect();
    assert_eq!(different.len(), 24);
    assert_eq!(numbers[2][2], None);
}

// Step 9: play until somebody wins.

#[test]
fn a_tie_has_two_winners_and_ends_the_game() {
    let result = play_game(&mut [card(), card()], &[7, 29, 46, 61, 3]);
    assert_eq!(result, Ok(GameResult { called: 4, winners: vec![0, 1] }));
}

#[test]
fn nobody_wins_if_the_calls_run_out() {
    let result = play_game(&mut [card()], &[7, 29]);
    assert_eq!(result, Ok(GameResult { called: 2, winners: vec![] }));
}

// Step 10: win with other patterns.

#[track_caller]
fn assert_wins_on_the_last_call(pattern: Pattern, calls: &[i32]) {
    assert!(!has_pattern(&card_after(&calls[..calls.len() - 1]), pattern));
    assert!(has_pattern(&card_after(calls), pattern));
}

#[test]
fn four_corners_win_on_the_fourth() {
    assert_wins_on_the_last_call(Pattern::FourCorners, &[3, 68, 11, 64]);
}

#[test]
fn an_x_needs_both_diagonals() {
    assert_wins_on_the_last_call(Pattern::X, &[3, 16, 55, 64, 68, 60, 30, 11]);
}

#[test]
fn a_postage_stamp_may_be_in_any_corner() {
    for stamp in [[3, 22, 15, 16], [50, 68, 60, 75], [1, 30, 11, 19], [55, 72, 52, 64]] {
        assert_wins_on_the_last_call(Pattern::PostageStamp, &stamp);
    }
}

#[test]
fn two_lines_may_cross() {
    assert_wins_on_the_last_call(Pattern::TwoLines, &[7, 29, 46, 61, 41, 31, 45, 38]);
}

#[test]
fn a_blackout_needs_every_number() {
    let numbers: Vec<i32> = card().numbers().into_iter().flatten().flatten().collect();
    assert_wins_on_the_last_call(Pattern::Blackout, &numbers);
}

// Step 11: deal a UK ticket.

#[test]
fn every_row_of_a_ticket_has_five_numbers() {
    for row in (0..100).flat_map(|seed| deal_ticket(&mut seeded(seed))) {
        assert_eq!(row.iter().flatten().count(), 5);
    }
}

#[test]
fn every_column_of_a_ticket_has_rising_numbers_of_its_own_ten() {
    for ticket in (0..100).map(|seed| deal_ticket(&mut seeded(seed))) {
        for column in 0..9 {
            let numbers: Vec<i32> = ticket.iter().filter_map(|row| row[column]).collect();
            assert!(!numbers.is_empty());
            assert!(numbers.is_sorted());
            // 90 goes with the eighties.
            assert!(numbers.iter().all(|&number| number.min(89) / 10 == column as i32));
        }
    }
}

// Step 12: deal a strip of six.

#[test]
fn a_strip_holds_every_number_once() {
    let rows = deal_strip(&mut seeded(1)).concat();
    let mut numbers: Vec<i32> = rows.concat().into_iter().flatten().collect();
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(1..=90));
}
