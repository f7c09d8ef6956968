//! The dice of a seed. A saved plan and its seed must play the same game in every release, so these
//! rolls never change. `rand` does not promise that of its own ranges.

use std::iter;

use jelly_vs_tower::rand::Rng;
use jelly_vs_tower::{Damage, DamageRange, RandomSource};
use kata_console::seed::Seed;

/// The dice of a seed's game with this number, counted from 1. Each game has a stream of its own.
pub fn dice(seed: &Seed, game: u64) -> impl RandomSource + Send + use<> {
    let mut rng = seed.rng(game - 1);
    ByteDice(iter::repeat_with(move || rng.next_u32()).flat_map(u32::to_le_bytes))
}

/// Makes each roll from one of an endless run of random bytes.
struct ByteDice<Bytes>(Bytes);

impl<Bytes: Iterator<Item = u8>> RandomSource for ByteDice<Bytes> {
    fn draw(&mut self, range: DamageRange) -> Damage {
        let low = range.low().points();
        let count = range.high().points() - low + 1;
        let roll = self.0.find_map(|byte| roll_for(byte, count)).expect("the bytes never end");
        Damage::new(low + roll)
    }
}

/// A number below `count`, by Lemire's method. A few bytes give none, so that each number has as
/// many bytes as any other.
fn roll_for(byte: u8, count: u32) -> Option<u32> {
    let product = u32::from(byte) * count;
    (product % 256 >= 256 % count).then_some(product / 256)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_roll_has_as_many_bytes_as_any_other() {
        for count in 1..=20 {
            let rolls = (0..=u8::MAX).filter_map(|byte| roll_for(byte, count));
            assert!(rolls.eq((0..count).flat_map(|roll| (0..256 / count).map(move |_| roll))));
        }
    }
}
