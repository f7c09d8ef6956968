//! Tambola's patterns, and prizes that are open together.

use bingo::Admission::InPlay;
use bingo::{
    Card, CardOdds, Draw, Hall, HouseRule, Pattern, Referee, Refusal, Simulation, Variant,
};

use crate::{card, draw, grid, pattern, seeded};

const TOP: [i32; 5] = [13, 20, 56, 75, 83];

fn ticket() -> Card {
    let rows = ". 13 20 . . 56 . 75 83 / . 15 . 33 49 . . 78 86 / 6 16 28 . . 57 65 . .";
    Card::new(&Variant::uk90(), &grid(rows)).unwrap()
}

fn won_at(name: &str, calls: &[i32]) -> Option<usize> {
    let uk90 = Variant::uk90();
    pattern(&uk90, name)
        .standing(&ticket(), &Draw::new(&uk90, calls.iter().copied()).unwrap())
        .unwrap()
        .won_at()
}

fn referee(names: &[&str], rule: HouseRule, calls: &[i32]) -> Referee {
    let uk90 = Variant::uk90();
    let mut referee = Referee::new(&uk90, names.iter().map(|name| pattern(&uk90, name)), rule)
        .unwrap()
        .together();
    for &number in calls {
        referee.call(number).unwrap();
    }
    referee
}

#[test]
fn each_pattern_is_won_on_the_ball_that_completes_it() {
    assert_eq!(won_at("early-five", &[6, 1, 33, 83, 2, 57, 20, 13]), Some(7));
    assert_eq!(won_at("early-five", &[6, 1, 33, 83, 2, 57]), None);
    assert_eq!(won_at("corners", &[13, 83, 6, 20, 57, 86, 65]), Some(7));
    assert_eq!(
        ["top-line", "middle-line", "bottom-line"].map(|name| won_at(name, &TOP)),
        [Some(5), None, None]
    );
    assert_eq!(won_at("middle-line", &[15, 33, 49, 78, 86]), Some(5));
    assert_eq!(won_at("bottom-line", &[6, 16, 28, 57, 65]), Some(5));
}

#[test]
fn a_pattern_whose_cells_differ_by_ticket_stands_alone() {
    let error = |variant: Variant, text| Pattern::new(&variant, text).unwrap_err().to_string();
    assert!(error(Variant::uk90(), "line or corners").contains("a prize of its own"));
    assert!(error(Variant::uk90(), "early-five or line").contains("a prize of its own"));
    assert!(error(Variant::us75(), "corners").contains("four-corners"));
}

#[test]
fn the_exact_odds_match_a_formula_and_a_simulation() {
    // The kth of n numbers among 90 comes on call 91k / (n + 1) on average.
    for (name, mean) in [("early-five", "455/16"), ("corners", "364/5"), ("top-line", "455/6")] {
        let pattern = pattern(&Variant::uk90(), name);
        let odds = CardOdds::new(&pattern).unwrap();
        assert_eq!(odds.mean_calls().to_string(), mean);
        let simulation = Simulation::new(&pattern, 1, 4000, &mut seeded(1)).unwrap();
        let tally = simulation.play(0..simulation.batches()).unwrap();
        assert!((tally.mean_calls().value() - odds.mean_calls().to_f64()).abs() < 0.7, "{name}");
        assert!((tally.within(40).value() - odds.within(40).to_f64()).abs() < 0.02, "{name}");
        assert!(tally.won_with(0).value() > 0.999);
    }
}

#[test]
fn prizes_that_are_together_are_each_won_once_and_ties_are_shared() {
    let mut referee = referee(&["corners", "top-line", "early-five"], HouseRule::AnyTime, &TOP);
    assert!(referee.open_prizes().eq([0, 1, 2]));
    assert!(matches!(referee.claim_prize(0, 1, &ticket(), InPlay), Err(Refusal::Needs { .. })));
    for (prize, id) in [(1, 1), (2, 1), (1, 2)] {
        assert_eq!(referee.claim_prize(prize, id, &ticket(), InPlay).unwrap().call(), 5);
    }
    assert!(referee.is_held());
    referee.call(1).unwrap();
    assert!(referee.open_prizes().eq([0]));
    assert_eq!(referee.claim_prize(2, 3, &ticket(), InPlay), Err(Refusal::NotOpen));
    assert_eq!(referee.claim_prize(9, 3, &ticket(), InPlay), Err(Refusal::NotOpen));
}

#[test]
fn under_the_last_ball_rule_a_sixth_number_is_too_late_for_early_five() {
    let mut referee =
        referee(&["corners", "early-five"], HouseRule::LastBall, &[13, 20, 56, 75, 83, 6]);
    assert!(matches!(
        referee.judge_prize(1, 1, &ticket(), InPlay),
        Err(Refusal::TooLate { call: 5, .. })
    ));
    assert_eq!(referee.backdate_prize(1, 1, &ticket(), InPlay, 5).unwrap().call(), 5);
}

#[test]
fn a_second_prize_for_a_pattern_waits_and_goes_to_another_card() {
    let mut referee = referee(&["top-line", "top-line"], HouseRule::AnyTime, &TOP);
    assert!(referee.open_prizes().eq([0]));
    referee.claim(1, &ticket(), InPlay).unwrap();
    referee.close().unwrap();
    assert_eq!(referee.claim(1, &ticket(), InPlay), Err(Refusal::WonThePattern));
    assert_eq!(referee.backdate(1, &ticket(), InPlay, 5), Err(Refusal::WonThePattern));
    assert!(referee.clone().claim_again(1, 1, &ticket(), InPlay).is_ok());
    assert!(referee.claim(2, &ticket(), InPlay).is_ok());
}

#[test]
fn a_hall_gives_a_second_prize_for_a_pattern_to_the_next_card() {
    let us75 = Variant::us75();
    let prizes = vec![pattern(&us75, "line"); 3];
    let hall = Hall::new(&us75, [card(5), card(0)]).unwrap();
    let awards = hall.award(&prizes, &draw(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).unwrap();
    let awards: Vec<_> = awards.iter().map(|award| (award.call(), award.indices())).collect();
    assert_eq!(awards, [(5, &[1][..]), (10, &[0])]);
}
