//! A seed gives the same cards and the same calls for ever. Never update these numbers.

use bingo::{Ball, Caller, Card, Deck, Variant};

use crate::{seeded, variants};

#[test]
fn seed_one_deals_this_card() {
    let card = Card::random(&Variant::us75(), &mut seeded(1));
    let numbers: Vec<u8> = card.rows().flatten().flatten().map(|ball| ball.number()).collect();
    assert_eq!(
        numbers,
        [
            9, 24, 44, 56, 71, 7, 22, 41, 49, 62, 15, 20, 48, 69, 4, 28, 39, 59, 75, 2, 23, 33, 51,
            61
        ]
    );
}

#[test]
fn seed_one_calls_in_this_order() {
    let calls: Vec<u8> = Caller::new(&Variant::us75(), &mut seeded(1)).map(Ball::number).collect();
    assert_eq!(
        calls,
        [
            42, 31, 74, 9, 19, 47, 33, 22, 64, 28, 70, 57, 44, 1, 58, 25, 5, 68, 10, 59, 8, 48, 72,
            54, 67, 30, 3, 40, 50, 29, 51, 13, 34, 75, 4, 23, 16, 73, 21, 32, 43, 53, 49, 20, 26,
            12, 27, 39, 11, 2, 46, 56, 38, 65, 36, 61, 52, 17, 45, 15, 60, 7, 24, 55, 37, 63, 66,
            35, 69, 6, 14, 41, 71, 18, 62
        ]
    );
}

#[test]
fn seed_one_deals_this_ticket_first() {
    let deck = Deck::deal(&Variant::uk90(), 1, &mut seeded(1)).unwrap();
    let ticket = deck.card(1).unwrap().to_string();
    assert_eq!(
        ticket.lines().collect::<Vec<_>>(),
        [
            "  .  11  21  38   .  56  66   .   . ",
            "  .   .  26   .  45  57   .  75  90 ",
            "  2   .  29   .  48  58  68   .   . "
        ]
    );
}

/// 6,000 cards of `30` are enough for a repeated set to be skipped.
#[test]
fn seed_one_deals_these_decks() {
    let fingerprint = |variant: Variant| {
        let deck = Deck::deal(&variant, 6000, &mut seeded(1)).unwrap();
        let cells = |card: Card| {
            card.rows().flatten().map(|cell| cell.map_or(255, Ball::number)).collect::<Vec<_>>()
        };
        deck.cards()
            .flat_map(cells)
            .fold(0_u32, |sum, byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte))
    };
    assert_eq!(
        variants().into_iter().map(fingerprint).collect::<Vec<_>>(),
        [
            3_159_927_418,
            1_872_698_660,
            1_291_395_946,
            2_808_395_632,
            2_903_044_827,
            2_183_906_751,
            477_715_988,
            2_312_367_960,
            3_574_149_910,
            2_628_444_844
        ]
    );
}
