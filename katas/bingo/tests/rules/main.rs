//! What the scenario suite cannot see: typed errors, the game loop, properties and frozen outputs.

mod card;
mod frozen;
mod game;
mod properties;

use bingo::{Ball, Card, Variant};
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
