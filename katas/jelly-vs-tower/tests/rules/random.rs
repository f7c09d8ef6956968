use std::collections::BTreeMap;
use std::convert::Infallible;

use jelly_vs_tower::{
    Color, Damage, DamageRange, Level, RandomSource, RngSource, ScriptedSource, roll_damage,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// A generator whose bytes count from 0 to 255, over and over.
struct EveryByte(u8);

impl rand::TryRng for EveryByte {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        rand::rand_core::utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        rand::rand_core::utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        for byte in bytes {
            *byte = self.0;
            self.0 = self.0.wrapping_add(1);
        }
        Ok(())
    }
}

#[test]
fn every_damage_in_a_range_comes_from_as_many_bytes_as_any_other() {
    for (color, level, low, high) in [
        (Color::BlueRed, Level::Two, 2, 4),
        (Color::Blue, Level::One, 2, 5),
        (Color::Blue, Level::Two, 5, 9),
    ] {
        let width = high - low + 1;
        let each = 3 * (256 / width);
        let mut source = RngSource::new(EveryByte(0));
        let mut counts = BTreeMap::new();
        for _ in 0..each * width {
            *counts
                .entry(roll_damage(color, level, Color::Blue, &mut source).points())
                .or_insert(0) += 1;
        }
        assert_eq!(counts, (low..=high).map(|damage| (damage, each)).collect());
    }
}

#[test]
fn the_higher_of_two_draws_averages_thirty_one_ninths() {
    let mut source = RngSource::new(ChaCha8Rng::seed_from_u64(1));
    let total: u32 = (0..90_000)
        .map(|_| roll_damage(Color::BlueRed, Level::Two, Color::BlueRed, &mut source).points())
        .sum();
    // Five standard deviations.
    assert!(total.abs_diff(310_000) < 1_030, "{total}");
}

#[test]
fn an_empty_script_is_refused() {
    assert_eq!(
        ScriptedSource::new([]).unwrap_err().to_string(),
        "a script needs at least one roll"
    );
}

#[test]
fn a_source_that_strays_is_held_to_the_range() {
    struct Always(u32);
    impl RandomSource for Always {
        fn draw(&mut self, _: DamageRange) -> Damage {
            Damage::new(self.0)
        }
    }
    let roll = |source: &mut dyn RandomSource| {
        roll_damage(Color::Red, Level::Two, Color::Red, source).points()
    };
    assert_eq!([0, 7, 99].map(|points| roll(&mut Always(points))), [5, 7, 9]);
}
