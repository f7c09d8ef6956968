use bingo::{Admission, HouseRule, Referee, Refusal, RulingError, Split, Variant, Win, WinPattern};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{balls, card, pattern};

/// The top two rows of `card(0)`. `card(1)` has the second of them as its top row.
const TOP: [i32; 5] = [1, 16, 31, 46, 61];
const SECOND: [i32; 5] = [2, 17, 32, 47, 62];

fn referee(rule: HouseRule, prizes: &[&str], calls: &[i32]) -> Referee {
    let variant = Variant::us75();
    let prizes = prizes.iter().map(|name| pattern(&variant, name));
    let mut referee = Referee::new(&variant, prizes, rule).unwrap();
    call(&mut referee, calls);
    referee
}

fn call(referee: &mut Referee, calls: &[i32]) {
    for &number in calls {
        referee.call(number).unwrap();
    }
}

/// A claim by the card in play whose id is its shift.
fn claim(referee: &mut Referee, shift: u8) -> Result<Win, Refusal> {
    referee.claim(shift.into(), &card(shift.into()), Admission::InPlay).cloned()
}

fn winners(referee: &Referee, prize: usize) -> Vec<usize> {
    referee.prizes()[prize].wins().iter().map(Win::id).collect()
}

fn numbers(referee: &Referee) -> Vec<i32> {
    referee.draw().calls().iter().map(|&ball| ball.into()).collect()
}

#[test]
fn a_good_claim_names_its_shape_and_the_call_that_completed_it() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &[&TOP[..], &[75]].concat());
    let win = claim(&mut referee, 0).unwrap();
    assert_eq!((win.call(), win.claimed_after(), win.card()), (5, 6, &card(0)));
    assert_eq!(win.shapes()[0].line(), Some(WinPattern::Row(0)));
    assert!(referee.is_held());
}

#[test]
fn a_false_claim_says_what_is_missing_and_changes_nothing() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &TOP[..3]);
    let before = referee.clone();
    let refusal = claim(&mut referee, 0).unwrap_err();
    assert!(matches!(&refusal, Refusal::Needs { numbers, .. } if *numbers == balls(&[46, 61])));
    assert_eq!(refusal.to_string(), "it still needs 46, 61");
    assert_eq!(referee, before);
    assert!(!referee.is_held());
}

#[test]
fn only_a_card_in_play_can_win() {
    let referee = referee(HouseRule::AnyTime, &["line"], &TOP);
    for (admission, refusal) in [
        (Admission::NotSold, Refusal::NotSold),
        (Admission::Void, Refusal::Void),
        (Admission::NextGame, Refusal::NextGame),
    ] {
        assert_eq!(referee.judge(0, &card(0), admission), Err(refusal));
    }
}

#[test]
fn under_the_last_ball_rule_a_claim_after_the_next_ball_is_too_late() {
    let mut referee = referee(HouseRule::LastBall, &["line"], &TOP);
    assert!(referee.judge(0, &card(0), Admission::InPlay).is_ok());
    call(&mut referee, &[75]);
    assert!(matches!(claim(&mut referee, 0), Err(Refusal::TooLate { call: 5, .. })));
}

#[test]
fn a_card_that_did_not_claim_one_line_wins_with_another_on_the_last_ball() {
    let mut referee = referee(HouseRule::LastBall, &["line"], &[TOP, SECOND].concat());
    let win = claim(&mut referee, 0).unwrap();
    let lines: Vec<_> = win.shapes().iter().map(bingo::Shape::line).collect();
    assert_eq!((win.call(), lines), (10, vec![Some(WinPattern::Row(1))]));
}

#[test]
fn further_claims_share_the_prize_each_card_once() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &SECOND);
    claim(&mut referee, 1).unwrap();
    claim(&mut referee, 0).unwrap();
    assert_eq!(claim(&mut referee, 1), Err(Refusal::AlreadyWon));
    assert_eq!(winners(&referee, 0), [1, 0]);
}

#[test]
fn the_next_ball_closes_a_prize_that_is_won_and_a_refused_ball_does_not() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &SECOND);
    claim(&mut referee, 0).unwrap();
    assert!(referee.call(2).is_err() && referee.is_held());
    call(&mut referee, &[75]);
    assert_eq!((referee.open_prize(), referee.is_held()), (None, false));
    assert_eq!(claim(&mut referee, 1), Err(Refusal::NoPrizeOpen));
    assert_eq!(referee.close(), Err(RulingError::NoPrizeOpen));
}

#[test]
fn one_ball_can_win_several_prizes() {
    // 1 completes the top row and the left column.
    let calls = [16, 31, 46, 61, 2, 3, 4, 5, 1];
    let mut referee = referee(HouseRule::LastBall, &["line", "two-lines"], &calls);
    assert_eq!(claim(&mut referee, 0).unwrap().shapes().len(), 2);
    assert_eq!(referee.close(), Ok(0));
    claim(&mut referee, 0).unwrap();
    assert_eq!((winners(&referee, 0), winners(&referee, 1)), (vec![0], vec![0]));
}

#[test]
fn a_prize_can_be_closed_with_no_winner() {
    let mut referee = referee(HouseRule::AnyTime, &["line", "x"], &[]);
    referee.close().unwrap();
    assert!(referee.prizes()[0].is_closed() && winners(&referee, 0).is_empty());
    assert_eq!(referee.open_prize(), Some(1));
    assert_eq!(referee.prizes()[1].pattern().to_string(), "x");
}

#[test]
fn a_prize_reopened_for_a_tie_is_judged_as_of_the_call_that_won_it() {
    for rule in HouseRule::ALL {
        let mut referee = referee(*rule, &["line"], &SECOND);
        claim(&mut referee, 0).unwrap();
        call(&mut referee, &[3, 18, 33, 48, 63]);
        referee.reopen(0).unwrap();
        assert_eq!(claim(&mut referee, 1).unwrap().call(), 5);
        assert!(matches!(claim(&mut referee, 2), Err(Refusal::Overtaken { won_after: 5, .. })));
    }
}

#[test]
fn once_its_award_is_withdrawn_a_prize_is_played_on() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &TOP);
    claim(&mut referee, 0).unwrap();
    call(&mut referee, &SECOND);
    assert_eq!(referee.withdraw(0, 0).unwrap().id(), 0);
    assert!(referee.prizes()[0].is_closed());
    referee.reopen(0).unwrap();
    assert!(!referee.is_held());
    assert_eq!(claim(&mut referee, 1).unwrap().call(), 10);
}

#[test]
fn an_award_to_the_wrong_card_does_not_make_the_right_one_too_late() {
    let mut referee = referee(HouseRule::LastBall, &["line"], &[&[74], &SECOND[..]].concat());
    claim(&mut referee, 0).unwrap();
    call(&mut referee, &[75]);
    referee.withdraw(0, 0).unwrap();
    referee.strike(1).unwrap();
    referee.reopen(0).unwrap();
    assert_eq!(claim(&mut referee, 1).unwrap().claimed_after(), 5);
}

#[test]
fn a_ruling_on_something_that_is_not_there_is_refused() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &TOP);
    let before = referee.clone();
    assert!(matches!(referee.reopen(0), Err(RulingError::NotClosed { prize: 0, .. })));
    assert!(matches!(referee.reopen(1), Err(RulingError::NoSuchPrize { prize: 1, .. })));
    assert!(matches!(referee.withdraw(1, 0), Err(RulingError::NoSuchPrize { prize: 1, .. })));
    assert!(matches!(referee.withdraw(0, 0), Err(RulingError::NoSuchWin { id: 0, prize: 0, .. })));
    for call in [0, 6] {
        assert!(
            matches!(referee.correct(call, 75), Err(RulingError::NoSuchCall { call: given, .. }) if given == call)
        );
        assert!(
            matches!(referee.strike(call), Err(RulingError::NoSuchCall { call: given, .. }) if given == call)
        );
    }
    for number in [76, 61] {
        assert!(matches!(referee.correct(1, number), Err(RulingError::Call(_))));
    }
    assert_eq!(referee, before);
}

#[test]
fn a_call_can_be_corrected_or_struck_out() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &[1, 70, 16, 31, 64, 61]);
    referee.correct(5, 46).unwrap();
    claim(&mut referee, 0).unwrap();
    referee.strike(2).unwrap();
    assert_eq!(numbers(&referee), TOP);
    let win = &referee.prizes()[0].wins()[0];
    assert_eq!((win.call(), win.claimed_after()), (5, 5));
}

#[test]
fn a_correction_that_would_undo_an_award_waits_until_it_is_withdrawn() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &TOP);
    claim(&mut referee, 0).unwrap();
    call(&mut referee, &[75]);
    referee.strike(6).unwrap();
    let before = referee.clone();
    for refusal in [referee.correct(2, 17), referee.strike(5)] {
        assert!(matches!(refusal, Err(RulingError::UndoesWin { id: 0, prize: 0, .. })));
    }
    assert_eq!(referee, before);
    referee.withdraw(0, 0).unwrap();
    referee.correct(2, 17).unwrap();
}

#[test]
fn cards_and_prizes_of_another_variant_are_refused() {
    let uk90 = Variant::uk90();
    assert!(Referee::new(&Variant::us75(), uk90.prizes(), HouseRule::AnyTime).is_err());
    let referee = Referee::new(&uk90, uk90.prizes(), HouseRule::LastBall).unwrap();
    assert_eq!(referee.rule(), HouseRule::LastBall);
    let refusal = referee.judge(0, &card(0), Admission::InPlay);
    assert!(matches!(refusal, Err(Refusal::OtherVariant(_))));
}

#[test]
fn the_house_rules_have_names() {
    let names: Vec<_> = HouseRule::ALL.iter().map(ToString::to_string).collect();
    assert_eq!(names, ["any-time", "last-ball"]);
    assert_eq!(["last-ball", "last"].map(HouseRule::named), [Some(HouseRule::LastBall), None]);
}

#[test]
fn money_that_nobody_wins_is_all_remainder() {
    let split = Split::new(1000, 0);
    assert_eq!((split.each(), split.remainder()), (0, 1000));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(75),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_split_loses_nothing_and_leaves_as_little_as_it_can(amount: u64, winners in 1..500_u64) {
        let split = Split::new(amount, winners.try_into().unwrap());
        prop_assert_eq!(split.each() * winners + split.remainder(), amount);
        prop_assert!(split.remainder() < winners);
    }
}

#[test]
fn while_a_win_pauses_the_calling_another_card_is_told_what_it_needs() {
    let mut referee = referee(HouseRule::AnyTime, &["line"], &TOP);
    claim(&mut referee, 0).unwrap();
    assert!(!referee.prizes()[0].is_closed());
    assert!(matches!(claim(&mut referee, 1), Err(Refusal::Needs { .. })));
}

fn backdate(referee: &mut Referee, shift: u8, call: usize) -> Result<Win, Refusal> {
    referee.backdate(shift.into(), &card(shift.into()), Admission::InPlay, call).cloned()
}

#[test]
fn a_claim_can_be_backdated_only_to_a_call_on_which_it_was_good() {
    let mut referee = referee(HouseRule::LastBall, &["line"], &[&SECOND[..], &[74, 75]].concat());
    let before = referee.clone();
    assert!(matches!(backdate(&mut referee, 0, 4), Err(Refusal::Needs { .. })));
    assert!(matches!(backdate(&mut referee, 0, 6), Err(Refusal::TooLate { call: 5, .. })));
    for never in [0, 8] {
        assert_eq!(backdate(&mut referee, 0, never), Err(Refusal::NotOpenThen));
    }
    assert_eq!(referee.backdate(0, &card(0), Admission::Void, 5), Err(Refusal::Void));
    assert_eq!(referee, before);

    assert_eq!(backdate(&mut referee, 0, 5).unwrap().claimed_after(), 5);
    assert_eq!(backdate(&mut referee, 0, 5), Err(Refusal::AlreadyWon));
    claim(&mut referee, 1).unwrap();
    assert_eq!(winners(&referee, 0), [0, 1]);
}

#[test]
fn a_backdated_claim_does_not_share_with_a_later_winner() {
    let mut referee = referee(HouseRule::LastBall, &["line"], &[TOP, SECOND].concat());
    claim(&mut referee, 1).unwrap();
    let refusal = backdate(&mut referee, 0, 5);
    assert!(matches!(refusal, Err(Refusal::WonOnAnotherCall { won_after: 10, .. })));
    referee.withdraw(0, 1).unwrap();
    backdate(&mut referee, 0, 5).unwrap();
    assert!(claim(&mut referee, 1).is_err());
}

#[test]
fn a_claim_is_not_backdated_to_before_its_prize_was_played_for() {
    let mut referee = referee(HouseRule::LastBall, &["line", "line"], &[TOP, SECOND].concat());
    claim(&mut referee, 1).unwrap();
    call(&mut referee, &[75]);
    assert_eq!(backdate(&mut referee, 0, 5), Err(Refusal::NotOpenThen));
    backdate(&mut referee, 0, 10).unwrap();
}

#[test]
fn a_claim_is_not_backdated_to_before_the_prize_before_it_was_given_up() {
    let mut referee = referee(HouseRule::LastBall, &["x", "line"], &[&TOP[..], &[75]].concat());
    referee.close().unwrap();
    assert_eq!(backdate(&mut referee, 0, 5), Err(Refusal::NotOpenThen));
}
