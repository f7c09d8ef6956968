//! Seeded chi-squared tests that cards, strips and draws favour nothing.

use std::collections::HashMap;
use std::hash::Hash;

use bingo::{Ball, Caller, Card, Cell, Deck, Variant, VariantBuilder};

use crate::{numbers, seeded};

fn counted<T: Hash + Eq>(seen: impl IntoIterator<Item = T>) -> HashMap<T, f64> {
    let mut counts = HashMap::new();
    for outcome in seen {
        *counts.entry(outcome).or_default() += 1.0;
    }
    counts
}

/// Whether all the outcomes came up, each about equally often. The bound is 4.5 standard
/// deviations of Wilson and Hilferty's cube root of chi-squared.
fn is_uniform<T: Hash + Eq>(outcomes: u32, seen: impl IntoIterator<Item = T>) -> bool {
    let counts = counted(seen);
    let expected = counts.values().sum::<f64>() / f64::from(outcomes);
    let freedom = f64::from(outcomes - 1);
    assert!(expected >= 15.0, "too few samples");
    let chi: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let variance = 2.0 / (9.0 * freedom);
    counts.len() == outcomes as usize
        && (chi / freedom).cbrt() - (1.0 - variance) < 4.5 * variance.sqrt()
}

fn deal(variant: &Variant, count: usize) -> Vec<Card> {
    Deck::deal(variant, count, &mut seeded(9)).unwrap().cards().collect()
}

fn at(card: &Card, row: usize, column: usize) -> Option<Ball> {
    card.number(Cell::new(row, column))
}

#[test]
fn the_test_notices_a_bias_of_one_in_twenty() {
    assert!(is_uniform(15, (0..600_000).map(|i| i % 15)));
    assert!(!is_uniform(15, (0..600_000).map(|i| i % 15).chain([0; 2000])));
}

#[test]
fn any_ball_is_as_likely_at_any_call_and_after_any_other() {
    let mut rng = seeded(9);
    let draws: Vec<Vec<Ball>> =
        (0..5000).map(|_| Caller::new(&Variant::us75(), &mut rng).collect()).collect();
    assert!(is_uniform(75 * 75, draws.iter().flat_map(|draw| draw.iter().enumerate())));
    assert!(is_uniform(75 * 74, draws.iter().flat_map(|draw| draw.windows(2))));
}

#[test]
fn every_order_of_five_balls_is_as_likely() {
    let variant = VariantBuilder::new(1, 1, 1..=5).build().unwrap();
    let mut rng = seeded(9);
    assert!(is_uniform(
        120,
        (0..60_000).map(|_| Caller::new(&variant, &mut rng).collect::<Vec<_>>())
    ));
}

#[test]
fn any_number_is_as_likely_in_any_cell_and_beside_any_other() {
    for (variant, size) in [(Variant::us75(), 15), (Variant::ball80(), 20), (Variant::ball30(), 10)]
    {
        let cards = deal(&variant, 30_000);
        let cells = u32::try_from(variant.numbers()).unwrap();
        assert!(is_uniform(
            cells * size,
            cards.iter().flat_map(|c| numbers(c).into_iter().enumerate())
        ));
        assert!(is_uniform(size * (size - 1), cards.iter().map(|c| (at(c, 0, 0), at(c, 1, 0)))));
        assert!(is_uniform(size * size, cards.iter().map(|c| (at(c, 0, 0), at(c, 0, 1)))));
    }
}

#[test]
fn a_strip_favours_no_row_number_or_place() {
    let tickets = deal(&Variant::uk90(), 60_000);
    let places = || (0..6).cycle().zip(&tickets);
    assert!(is_uniform(
        6 * 90,
        places().flat_map(|(i, t)| numbers(t).into_iter().map(move |n| (i, n)))
    ));

    for column in 0..9 {
        let filled = |ticket| [0, 1, 2].map(|row| at(ticket, row, column).is_some());
        for (count, layouts) in [(1, 3), (2, 3), (3, 1)] {
            let columns = places().map(|(place, ticket)| (place, filled(ticket)));
            let of_count =
                columns.filter(|(_, rows)| rows.iter().filter(|&&is| is).count() == count);
            assert!(is_uniform(6 * layouts, of_count), "{count} in column {column}");
        }
    }
    // The seven columns of ten numbers are alike, and so is each pair of numbers in one.
    let is_full = |ticket, column| (0..3).all(|row| at(ticket, row, column).is_some());
    assert!(is_uniform(7, tickets.iter().flat_map(|t| (1..8).filter(move |&c| is_full(t, c)))));
    let pairs = tickets.iter().map(|t| (0..3).filter_map(|row| at(t, row, 4)).collect::<Vec<_>>());
    assert!(is_uniform(45, pairs.filter(|numbers| numbers.len() == 2)));
}

/// Three rows, where the counts of a ticket's columns decide how many layouts it has.
#[test]
fn every_ticket_of_a_small_variant_is_as_likely() {
    let builder = VariantBuilder::new(3, 3, 1..=10).column_ranges([1..=3, 4..=6, 7..=10]);
    let variant = builder.numbers_per_row(2).build().unwrap();
    let mut rng = seeded(9);
    // Two in each column: 6 layouts of 3 × 3 × 6 sets. Three, two and one: 3 layouts of 132 sets.
    let tickets = 6 * 54 + 3 * 132;
    assert!(is_uniform(tickets, (0..60_000).map(|_| Card::random(&variant, &mut rng).to_string())));
}

#[test]
fn every_strip_of_a_small_variant_is_as_likely() {
    let builder = VariantBuilder::new(3, 3, 1..=12).column_ranges([1..=4, 5..=8, 9..=12]);
    let variant = builder.numbers_per_row(2).strip(2).build().unwrap();
    let mut rng = seeded(9);
    // The first ticket has 2, 2, 2 or an order of 3, 2, 1, and leaves the second its numbers.
    let strips = 6 * 6 * (6 * 6 * 6) + 6 * (3 * 3) * (4 * 6 * 4);
    let strip = |_| {
        let deck = Deck::deal(&variant, 2, &mut rng).unwrap();
        deck.cards()
            .map(|card| card.rows().flatten().copied().collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    assert!(is_uniform(strips, (0..260_000).map(strip)));
}
