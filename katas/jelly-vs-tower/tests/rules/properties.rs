use std::collections::HashMap;

use jelly_vs_tower::{Arena, Color, Damage, Level, Outcome, RngSource, roll_damage};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{jelly, tower};

fn seeded(seed: u64) -> RngSource<ChaCha8Rng> {
    RngSource::new(ChaCha8Rng::seed_from_u64(seed))
}

fn arenas() -> impl Strategy<Value = Arena> {
    let towers = prop::collection::vec((select(&Color::ALL), 1..=4), 0..5);
    let jellies = prop::collection::vec((select(&Color::ALL), 1..60), 0..8);
    (towers, jellies).prop_map(|(towers, jellies)| {
        let towers =
            (0..).zip(towers).map(|(i, (color, level))| tower(&format!("t{i}"), color, level));
        let jellies =
            (0..).zip(jellies).map(|(i, (color, health))| jelly(&format!("j{i}"), color, health));
        Arena::new(towers, jellies).unwrap()
    })
}

fn healths(arena: &Arena) -> HashMap<String, u32> {
    arena.jellies().map(|jelly| (jelly.id().to_string(), jelly.health())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damage_stays_in_range(seed: u64, tower in select(&Color::ALL), level in 0..4usize, jelly in select(&Color::ALL)) {
        let range = match (tower, jelly) {
            (Color::BlueRed, _) => [2..=2, 2..=4, 4..=6, 6..=8],
            (Color::Blue, Color::Red) | (Color::Red, Color::Blue) => [0..=0, 1..=1, 2..=2, 3..=3],
            _ => [2..=5, 5..=9, 9..=12, 12..=15],
        }[level].clone();
        let mut source = seeded(seed);
        for _ in 0..50 {
            prop_assert!(range.contains(&roll_damage(tower, Level::ALL[level], jelly, &mut source).points()));
        }
    }

    #[test]
    fn health_never_rises(start in 1..=i32::MAX, blows in prop::collection::vec(prop_oneof![0..20u32, any::<u32>()], 0..10)) {
        let mut jelly = jelly("j", Color::Red, start);
        for blow in blows {
            let before = jelly.health();
            jelly.take_damage(Damage::new(blow));
            prop_assert_eq!(jelly.health(), before.saturating_sub(blow));
            prop_assert_eq!(jelly.is_alive(), jelly.health() > 0);
        }
    }

    #[test]
    fn a_round_takes_away_exactly_the_health_that_it_logs(seed: u64, mut arena in arenas()) {
        let mut source = seeded(seed);
        for _ in 0..20 {
            let mut expected = healths(&arena);
            for hit in arena.round(&mut source) {
                let health = expected.get_mut(hit.jelly.as_str()).unwrap();
                prop_assert!(*health > 0);
                *health = health.saturating_sub(hit.damage.points());
            }
            expected.retain(|_, health| *health > 0);
            prop_assert_eq!(healths(&arena), expected);
        }
    }

    #[test]
    fn a_fight_ends_only_when_no_round_could_change_anything(seed: u64, mut arena in arenas()) {
        let mut source = seeded(seed);
        let outcome = arena.fight(&mut source).outcome;
        let after = healths(&arena);
        prop_assert_eq!(outcome == Outcome::Cleared, after.is_empty());
        arena.round(&mut source);
        prop_assert_eq!(healths(&arena), after);
    }
}
