use bingo::{CardOdds, Estimate, HallOdds, Pattern, Simulation, Tally, Variant};

use crate::{pattern, seeded};

fn play(pattern: &Pattern, cards: usize, games: u64, seed: u64) -> Tally {
    let simulation = Simulation::new(pattern, cards, games, &mut seeded(seed)).unwrap();
    simulation.play(0..simulation.batches()).unwrap()
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low()..=estimate.high()).contains(&truth)
}

/// Twice the 95% interval: about four standard errors.
#[track_caller]
fn assert_near(estimate: Estimate, truth: f64) {
    let leeway = estimate.high() - estimate.low();
    assert!((estimate.value() - truth).abs() <= leeway, "{estimate:?} is not {truth}");
    assert!(leeway < 0.02 * truth.max(1.0), "{estimate:?} says little");
}

#[test]
fn a_simulated_hall_agrees_with_the_exact_odds() {
    for (variant, name, cards) in [
        (Variant::us75(), "line", 100),
        (Variant::ball80(), "x", 30),
        (Variant::ball30(), "blackout", 5),
    ] {
        let pattern = pattern(&variant, name);
        let tally = play(&pattern, cards, 100_000, 1);
        let exact = HallOdds::new(&pattern, cards as u64).unwrap();
        assert_near(tally.mean_calls(), exact.mean_calls());
        assert_near(tally.shared_by_at_least(2), exact.shared());
        assert_near(tally.mean_winners(), exact.mean_winners());
        (0..=80).for_each(|calls| assert_near(tally.within(calls), exact.within(calls)));
    }
}

#[test]
fn a_simulated_ticket_agrees_with_its_exact_odds() {
    let line = pattern(&Variant::uk90(), "line");
    let mean = CardOdds::new(&line).unwrap().mean_calls().to_f64();
    assert_near(play(&line, 1, 50_000, 1).mean_calls(), mean);
}

#[test]
fn the_tickets_of_one_strip_never_tie() {
    let tally = play(&pattern(&Variant::uk90(), "full-house"), 6, 5000, 1);
    assert_eq!([1, 2].map(|cards| tally.shared_by_at_least(cards).value().to_string()), ["1", "0"]);
}

#[test]
fn however_the_batches_are_shared_out_the_tally_is_the_same() {
    let line = pattern(&Variant::us75(), "line");
    let simulation = Simulation::new(&line, 20, 5003, &mut seeded(1)).unwrap();
    let part = |batches| simulation.play(batches).unwrap();
    let whole = part(0..u64::MAX);
    assert_eq!(whole.games(), 5003);
    let parts = [700..simulation.batches(), 0..1, 5..5, 1..700].map(part);
    assert_eq!(parts.into_iter().fold(Tally::default(), Tally::merge), whole);
    assert_ne!(play(&line, 20, 5003, 2), whole);
}

#[test]
fn the_intervals_hold_the_true_value_about_95_times_in_100() {
    let house = pattern(&Variant::ball30(), "full-house");
    let exact = HallOdds::new(&house, 2).unwrap();
    let tallies: Vec<Tally> = (0..200).map(|seed| play(&house, 2, 20_000, seed)).collect();
    let hits = |estimate: fn(&Tally) -> Estimate, truth| {
        tallies.iter().filter(|tally| covers(estimate(tally), truth)).count()
    };
    for hits in [
        hits(Tally::mean_calls, exact.mean_calls()),
        hits(|tally| tally.shared_by_at_least(2), exact.shared()),
        hits(|tally| tally.within(27), exact.within(27)),
    ] {
        assert!((181..=198).contains(&hits), "{hits} of 200");
    }
}

#[test]
fn a_few_games_claim_no_precision() {
    let tally = play(&pattern(&Variant::us75(), "line"), 1, 1, 1);
    assert!(covers(tally.mean_calls(), 4.0) && covers(tally.mean_calls(), 71.0));
    assert!(covers(tally.within(75), 0.5));
}

#[test]
fn in_a_large_hall_a_row_wins_far_more_often_than_a_column() {
    let tally = play(&pattern(&Variant::us75(), "line"), 500, 40_000, 1);
    let top_row = tally.won_with(0);
    let first_column = tally.won_with(5);
    assert!(top_row.low() > first_column.high(), "{top_row:?} {first_column:?}");
    assert!(tally.won_with(2).low() > top_row.high(), "the free space helps the middle row");
}

#[test]
fn a_simulation_that_cannot_be_played_is_refused_at_once() {
    let line = pattern(&Variant::us75(), "line");
    for (cards, games) in [(0, 1), (1, 0), (1_000_001, 1), (1, Simulation::MAX_GAMES + 1)] {
        assert!(Simulation::new(&line, cards, games, &mut seeded(1)).is_err());
    }
}

#[test]
fn every_winner_has_the_only_shape_that_there_is() {
    let tally = play(&pattern(&Variant::ball30(), "x"), 9, 50, 1);
    assert_eq!(tally.won_with(0).value().to_string(), "1");
}
