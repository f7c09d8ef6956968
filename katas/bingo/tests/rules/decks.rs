use std::collections::HashSet;

use bingo::{Ball, Card, Deck, DeckError, Variant, VariantBuilder};

use crate::{numbers, seeded, variants};

fn deal(variant: &Variant, count: usize) -> Vec<Card> {
    Deck::deal(variant, count, &mut seeded(4)).unwrap().cards().collect()
}

fn sets(cards: &[Card]) -> HashSet<Vec<u8>> {
    let sorted = |card| {
        let mut numbers = numbers(card);
        numbers.sort_unstable();
        numbers
    };
    cards.iter().map(sorted).collect()
}

#[test]
fn every_card_of_every_variant_is_legal() {
    for variant in variants() {
        for card in deal(&variant, 300) {
            let rows: Vec<Vec<Option<i32>>> = card
                .rows()
                .map(|row| row.iter().map(|ball| ball.map(i32::from)).collect())
                .collect();
            assert_eq!(Card::new(&variant, &rows), Ok(card));
        }
    }
}

#[test]
fn each_strip_holds_every_ball_once() {
    for variant in variants().into_iter().filter(|variant| variant.strip() > 1) {
        for strip in deal(&variant, 50 * variant.strip()).chunks(variant.strip()) {
            let mut held: Vec<u8> = strip.iter().flat_map(numbers).collect();
            held.sort_unstable();
            assert_eq!(held, variant.balls().map(Ball::number).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_smaller_deck_is_the_start_of_a_larger_one() {
    for variant in variants() {
        assert_eq!(deal(&variant, 13), deal(&variant, 100)[..13]);
    }
}

#[test]
fn cards_are_numbered_from_one() {
    let deck = Deck::deal(&Variant::uk90(), 7, &mut seeded(4)).unwrap();
    assert_eq!((deck.len(), deck.card(0), deck.card(8)), (7, None, None));
    assert!(deck.cards().eq((1..=7).map(|number| deck.card(number).unwrap())));
}

#[test]
fn no_set_of_numbers_is_repeated_where_chance_would_repeat_one() {
    let mut rng = seeded(4);
    let loose: Vec<Card> =
        (0..20_000).map(|_| Card::random(&Variant::ball30(), &mut rng)).collect();
    assert!(sets(&loose).len() < 20_000);
    assert_eq!(sets(&deal(&Variant::ball30(), 20_000)).len(), 20_000);
}

#[test]
fn a_deck_can_hold_every_card_that_exists_and_no_more() {
    let thirds = || VariantBuilder::new(2, 3, 1..=12).column_ranges([1..=4, 5..=8, 9..=12]);
    for (builder, exist) in [
        (VariantBuilder::new(2, 2, 1..=8), 70),
        (thirds(), 6 * 6 * 6),
        (thirds().numbers_per_row(2), 3 * 6 * 4 * 4),
        (thirds().strip(2), 6 * 6 * 6),
    ] {
        let variant = builder.build().unwrap();
        assert_eq!(sets(&deal(&variant, exist)).len(), exist);
        assert_eq!(
            Deck::deal(&variant, exist + 1, &mut seeded(4)).unwrap_err().to_string(),
            format!("there are only {exist} cards with different numbers, not {}", exist + 1)
        );
    }
}

#[test]
fn more_than_a_million_cards_are_refused() {
    let refusal = Deck::deal(&Variant::us75(), Deck::MAX_CARDS + 1, &mut seeded(4));
    assert_eq!(refusal.unwrap_err().to_string(), "a deck has at most 1000000 cards, not 1000001");
}

#[test]
fn dealing_ends_when_the_sets_that_are_left_make_no_strip() {
    let variant = VariantBuilder::new(1, 3, 1..=9).strip(3).build().unwrap();
    assert!(matches!(Deck::deal(&variant, 84, &mut seeded(4)), Err(DeckError::RanOut { .. })));
}

#[test]
fn a_deck_may_be_empty() {
    let is_empty = |count| Deck::deal(&Variant::us75(), count, &mut seeded(1)).unwrap().is_empty();
    assert_eq!([0, 1].map(is_empty), [true, false]);
}
