use std::collections::BTreeMap;

use jelly_vs_tower::{
    Color, Damage, DamageRange, Level, RandomSource, RngSource, ScriptedSource, roll_damage,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn every_damage_in_a_range_is_equally_likely() {
    let mut source = RngSource::new(ChaCha8Rng::seed_from_u64(1));
    for (color, level, range) in [
        (Color::BlueRed, Level::Two, 2..=4),
        (Color::Blue, Level::One, 2..=5),
        (Color::Blue, Level::Two, 5..=9),
    ] {
        let mut counts: BTreeMap<u32, u32> = BTreeMap::new();
        for _ in 0..1_000_000 * range.clone().count() {
            *counts
                .entry(roll_damage(color, level, Color::Blue, &mut source).points())
                .or_default() += 1;
        }
        assert!(counts.keys().copied().eq(range));
        // Five standard deviations.
        assert!(counts.values().all(|count| count.abs_diff(1_000_000) < 4_500), "{counts:?}");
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
fn a_draw_outside_the_range_counts_as_its_nearer_end() {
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

#[test]
fn a_range_takes_one_draw_from_the_generator_and_a_fixed_value_takes_none() {
    let mut same_rng = ChaCha8Rng::seed_from_u64(1);
    let mut source = RngSource::new(same_rng.clone());
    for _ in 0..1000 {
        let fixed = roll_damage(Color::Red, Level::Two, Color::Blue, &mut source);
        assert_eq!(fixed.points(), 1);
        let drawn = roll_damage(Color::Blue, Level::Two, Color::Blue, &mut source);
        assert_eq!(drawn.points(), same_rng.random_range(5..=9));
    }
}
