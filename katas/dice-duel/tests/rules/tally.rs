use dice_duel::{Estimate, Outcome, Side, Tally};

use crate::{battle, pair};

/// The first side wins in 7 turns and the second in 10. A draw takes 200.
fn tally(first: usize, second: usize, draws: usize) -> Tally {
    let mut tally = Tally::default();
    for (count, health, turns) in [(first, [9, 0], 7), (second, [0, 9], 10), (draws, [9, 9], 200)] {
        (0..count).for_each(|_| tally.add(&battle(&pair(), health, turns, None)));
    }
    tally
}

fn show(estimate: Estimate) -> String {
    format!("{:.3} < {:.3} < {:.3}", estimate.low(), estimate.value(), estimate.high())
}

#[test]
fn finished_battles_are_counted_in_any_order() {
    let mut all = tally(12, 5, 3);
    all.add(&battle(&pair(), [9, 9], 4, None));
    assert_eq!(all, tally(4, 2, 1).merge(tally(8, 3, 2)));
    assert_eq!((all.battles(), all.mean_turns().to_string()), (20, "36.7".to_owned()));
}

#[test]
fn an_interval_is_wilsons_and_a_draw_scores_a_half() {
    let all = tally(12, 5, 3);
    assert_eq!(show(all.share(Outcome::Won(Side::First))), "0.387 < 0.600 < 0.781");
    assert_eq!(show(all.share(Outcome::Draw)), "0.052 < 0.150 < 0.360");
    assert_eq!(show(all.score(Side::First)), "0.457 < 0.675 < 0.837");
    assert_eq!(show(tally(20, 0, 0).score(Side::Second)), "0.000 < 0.000 < 0.161");
}
