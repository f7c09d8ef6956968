use bingo::{
    Card, CardOdds, Cell, Deck, Draw, HallOdds, NotExactError, Pattern, Variant, VariantBuilder,
};

use crate::{built_in, pattern, seeded};

fn one_card(name: &str) -> CardOdds {
    CardOdds::new(&pattern(&Variant::us75(), name)).unwrap()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

#[test]
fn one_card_has_the_known_odds_of_a_line() {
    let odds = one_card("line");
    assert_eq!(format!("{:.6}", odds.mean_calls().to_f64()), "41.368574");
    assert_eq!(format!("{:.6e}", odds.within(4).to_f64()), "3.290962e-6");
    assert_eq!(format!("{:.8}", odds.within(20).to_f64()), "0.02287445");
    assert_eq!(format!("{:.8}", odds.within(40).to_f64()), "0.44563111");
    assert!(odds.within(70).to_f64() < 1.0);
    let fractions = [0, 3, 4, 71, 75, 1000].map(|calls| odds.within(calls).to_string());
    assert_eq!(fractions, ["0/1", "0/1", "2/607725", "1/1", "1/1", "1/1"]);
}

#[test]
fn one_card_has_the_known_odds_of_other_patterns() {
    assert_eq!(format!("{:.0}", 1.0 / one_card("blackout").within(48).to_f64()), "799399");
    assert_eq!(format!("{:.7}", one_card("two-lines").on(18).to_f64()), "0.0000391");
    assert_eq!(format!("{:.8}", one_card("hard-way").on(18).to_f64()), "0.00109972");
    assert_eq!(format!("{:.8}", one_card("six-pack").on(18).to_f64()), "0.00177471");
    assert_eq!([0, 76].map(|call| one_card("line").on(call).to_string()), ["0/1", "0/1"]);
}

#[test]
fn a_ticket_has_five_numbers_in_each_row() {
    let odds = |name| CardOdds::new(&pattern(&Variant::uk90(), name)).unwrap();
    // Three of the C(90, 5) sets of five balls are rows. The last of 15 numbers comes on call
    // 15 × 91 / 16 on average.
    assert_eq!(odds("line").within(5).to_string(), "1/14649756");
    assert_eq!(odds("full-house").mean_calls().to_string(), "1365/16");
}

#[test]
fn many_cards_have_the_known_mean() {
    let mean =
        |cards| HallOdds::new(&pattern(&Variant::us75(), "line"), cards).unwrap().mean_calls();
    assert_eq!(format!("{:.4} {:.4}", mean(50), mean(100)), "18.4873 16.1519");
}

#[test]
fn every_built_in_pattern_is_exact_and_the_two_methods_agree_on_one_card() {
    for variant in built_in() {
        let names = Pattern::names().flat_map(|name| [name.to_owned(), format!("crazy-{name}")]);
        for pattern in names.filter_map(|name| Pattern::new(&variant, &name).ok()) {
            let exact = CardOdds::new(&pattern).unwrap();
            if variant == Variant::uk90() || pattern.to_string().starts_with("crazy") {
                assert_eq!(exact.within(90).to_string(), "1/1");
                continue;
            }
            let hall = HallOdds::new(&pattern, 1).unwrap();
            for calls in 0..=80 {
                let chance = exact.within(calls).to_f64();
                assert_close(hall.within(calls), chance, 1e-10 * chance);
            }
            assert_close(hall.mean_calls(), exact.mean_calls().to_f64(), 1e-9);
            assert_close(hall.shared(), 0.0, 1e-10);
            assert_close(hall.mean_winners(), 1.0, 1e-10);
        }
    }
}

fn orders(balls: &[i32]) -> Vec<Vec<i32>> {
    if balls.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |&first: &i32| {
        let rest: Vec<i32> = balls.iter().copied().filter(|&ball| ball != first).collect();
        orders(&rest).into_iter().map(move |order| [vec![first], order].concat())
    };
    balls.iter().flat_map(starting_with).collect()
}

/// Ball 7 is in no column.
#[test]
fn two_cards_of_a_small_variant_have_the_odds_that_counting_every_game_gives() {
    let builder = VariantBuilder::new(2, 2, 1..=7).column_ranges([1..=3, 4..=6]);
    let variant = builder.free([Cell::new(0, 0)]).build().unwrap();
    let pattern = pattern(&variant, "two-lines");
    let pairs = [(4, 5), (5, 4), (4, 6), (6, 4), (5, 6), (6, 5)];
    let rows = (1..=3).flat_map(|a| pairs.map(|(b, c)| [[None, Some(b)], [Some(a), Some(c)]]));
    let cards: Vec<Card> = rows.map(|rows| Card::new(&variant, &rows).unwrap()).collect();

    let mut ends = [0.0; 8];
    let mut ties = 0.0;
    let mut games = 0.0;
    for order in orders(&[1, 2, 3, 4, 5, 6, 7]) {
        let draw = Draw::new(&variant, order).unwrap();
        let won_at = |card| pattern.standing(card, &draw).unwrap().won_at().unwrap();
        let calls: Vec<usize> = cards.iter().map(won_at).collect();
        for (a, b) in calls.iter().flat_map(|a| calls.iter().map(move |b| (a, b))) {
            ends[*a.min(b)] += 1.0;
            ties += f64::from(a == b);
            games += 1.0;
        }
    }
    let odds = HallOdds::new(&pattern, 2).unwrap();
    for calls in 0..=7 {
        assert_close(odds.within(calls), ends[..=calls].iter().sum::<f64>() / games, 1e-12);
    }
    assert_close(odds.shared(), ties / games, 1e-12);
    assert_close(odds.mean_winners(), 1.0 + ties / games, 1e-12);
}

#[test]
fn with_endless_cards_somebody_wins_as_soon_as_anybody_could() {
    let odds = HallOdds::new(&pattern(&Variant::ball30(), "row"), u64::MAX).unwrap();
    assert_close(odds.within(2), 0.0, 0.0);
    assert_close(odds.within(3), 1000.0 / 4060.0, 1e-12);
    assert_close(odds.shared(), 1.0, 1e-12);
}

#[test]
fn what_is_not_exact_says_why() {
    let uk90 = Variant::uk90();
    assert_eq!(HallOdds::new(&pattern(&uk90, "line"), 6), Err(NotExactError::Strips));
    let column = pattern(&uk90, "X......../X......../X........");
    assert_eq!(CardOdds::new(&column), Err(NotExactError::Blanks));
    assert_eq!(HallOdds::new(&pattern(&Variant::us75(), "x"), 0), Err(NotExactError::NoCards));

    let ranges = (0..8).map(|column| 30 * column + 1..=30 * column + 30);
    let large = VariantBuilder::new(8, 8, 1..=240).column_ranges(ranges).build().unwrap();
    assert!(Deck::deal(&large, 1, &mut seeded(1)).is_ok());
    assert!(CardOdds::new(&pattern(&large, "line")).is_ok());
    assert_eq!(CardOdds::new(&pattern(&large, "two-lines")), Err(NotExactError::TooMuchWork));
    assert_eq!(HallOdds::new(&pattern(&large, "row"), 2), Err(NotExactError::TooMuchWork));
}
