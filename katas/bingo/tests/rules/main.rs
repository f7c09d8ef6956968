//! What the scenario suite cannot see: typed errors, the game loop, properties and frozen outputs.

mod card;
mod claims;
mod decks;
mod fairness;
mod frozen;
mod game;
mod hall;
mod odds;
mod patterns;
mod properties;
mod simulation;
mod tambola;
mod variants;

use bingo::{Ball, Card, Cell, Draw, Pattern, Variant, VariantBuilder};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Rows whose columns count up from `shift` past their lowest number.
fn rows(shift: i32) -> Vec<Vec<Option<i32>>> {
    let number = |row, column| ((row, column) != (2, 2)).then_some(15 * column + row + 1 + shift);
    (0..5).map(|row| (0..5).map(|column| number(row, column)).collect()).collect()
}

fn card(shift: i32) -> Card {
    Card::new(&Variant::us75(), &rows(shift)).unwrap()
}

fn balls(numbers: &[i32]) -> Vec<Ball> {
    numbers.iter().map(|&number| Variant::us75().ball(number).unwrap()).collect()
}

fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Rows from text such as `1 . 3 / 4 5 .`.
fn grid(text: &str) -> Vec<Vec<Option<i32>>> {
    text.split('/').map(|row| row.split_whitespace().map(|n| n.parse().ok()).collect()).collect()
}

fn numbers(card: &Card) -> Vec<u8> {
    card.rows().flatten().flatten().map(|ball| ball.number()).collect()
}

fn draw(numbers: &[i32]) -> Draw {
    Draw::new(&Variant::us75(), numbers.iter().copied()).unwrap()
}

fn pattern(variant: &Variant, text: &str) -> Pattern {
    Pattern::new(variant, text).unwrap()
}

/// The built-in variants, and a custom one of each kind.
fn variants() -> Vec<Variant> {
    let ranges = |count: i32, size: i32| (0..count).map(move |i| size * i + 1..=size * (i + 1));
    let custom = [
        VariantBuilder::new(8, 8, 0..=250).free([Cell::new(0, 0), Cell::new(7, 6)]),
        VariantBuilder::new(2, 3, 0..=40).column_ranges([24..=40, 0..=15, 24..=40]),
        VariantBuilder::new(3, 9, 1..=90).column_ranges(ranges(9, 10)).numbers_per_row(5).strip(6),
        VariantBuilder::new(4, 5, 1..=250).column_ranges(ranges(5, 50)).numbers_per_row(3),
        VariantBuilder::new(5, 5, 1..=75).column_ranges(ranges(5, 15)).free(
            [(0, 0), (0, 4), (2, 2), (4, 0), (4, 4)].map(|(row, column)| Cell::new(row, column)),
        ),
        VariantBuilder::new(4, 4, 1..=80).column_ranges(ranges(4, 20)).strip(5),
    ];
    let built_in = built_in();
    built_in.chain(custom.map(|builder| builder.build().unwrap())).collect()
}

fn built_in() -> impl Iterator<Item = Variant> {
    Variant::NAMES.iter().map(|name| Variant::named(name).unwrap())
}
