use std::collections::BTreeSet;

use bingo::{Ball, Caller, Card, Cell, Game, Variant, WinPattern};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::seeded;

/// The full lines, found by looking at one cell after another.
fn grid_scan(card: &Card, calls: &[u8]) -> Vec<WinPattern> {
    let marked = |row, column| {
        card.number(Cell::new(row, column)).is_none_or(|ball| calls.contains(&ball.number()))
    };
    let rows = (0..5).filter(|&row| (0..5).all(|column| marked(row, column)));
    let columns = (0..5).filter(|&column| (0..5).all(|row| marked(row, column)));
    let main = (0..5).all(|i| marked(i, i)).then_some(WinPattern::DiagonalMain);
    let anti = (0..5).all(|i| marked(i, 4 - i)).then_some(WinPattern::DiagonalAnti);
    rows.map(WinPattern::Row)
        .chain(columns.map(WinPattern::Column))
        .chain(main)
        .chain(anti)
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(75),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_generated_card_is_legal(seed: u64) {
        let variant = Variant::us75();
        let card = Card::random(&variant, &mut seeded(seed));
        let rows: Vec<Vec<Option<i32>>> =
            card.rows().map(|row| row.iter().map(|ball| ball.map(i32::from)).collect()).collect();
        prop_assert_eq!(Card::new(&variant, &rows), Ok(card));
    }

    #[test]
    fn a_caller_yields_a_permutation_and_then_nothing(seed: u64) {
        let mut caller = Caller::new(&Variant::us75(), &mut seeded(seed));
        let mut calls: Vec<u8> = caller.by_ref().map(Ball::number).collect();
        calls.sort_unstable();
        prop_assert_eq!(calls, (1..=75).collect::<Vec<u8>>());
        prop_assert_eq!(caller.next(), None);
    }

    #[test]
    fn masks_agree_with_a_grid_scan_after_every_call(seed: u64, calls in prop::collection::vec(1..=75u8, 0..150)) {
        let mut card = Card::random(&Variant::us75(), &mut seeded(seed));
        for (index, &number) in calls.iter().enumerate() {
            card.mark(number).unwrap();
            let lines = grid_scan(&card, &calls[..=index]);
            prop_assert_eq!(card.win(), lines.first().copied());
            prop_assert_eq!(card.wins().collect::<Vec<_>>(), lines);
        }
    }

    #[test]
    fn a_game_names_exactly_the_cards_that_win_first(seed: u64, count in 1..60usize) {
        let variant = Variant::us75();
        let mut rng = seeded(seed);
        let cards: Vec<Card> = (0..count).map(|_| Card::random(&variant, &mut rng)).collect();
        let mut game = Game::new(cards.clone());
        let winners: BTreeSet<usize> = game.play(Caller::new(&variant, &mut rng)).iter().map(|w| w.index()).collect();

        let calls: Vec<u8> = game.calls().iter().map(|ball| ball.number()).collect();
        prop_assert!(!winners.is_empty());
        for (index, card) in cards.iter().enumerate() {
            prop_assert!(grid_scan(card, &calls[..calls.len() - 1]).is_empty());
            prop_assert_eq!(winners.contains(&index), !grid_scan(card, &calls).is_empty());
        }
    }
}
