//! Damaged heroes and saves are refused with a reason, or play to an end.

use dice_duel::{Battle, Greedy, ScriptedDice, play_out};
use duel_cli::hero_file;
use duel_cli::save::Save;
use kata_testing::damaged;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 600, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_hero(text in damaged(include_str!("samples/hero-v1.toml"))) {
        match hero_file::read("hero", &text) {
            Ok(entry) => {
                let (heroes, greedy) = ([&entry.hero; 2], Greedy::new([&entry.hero; 2]));
                let mut battle = Battle::new(heroes.map(|hero| hero.id().clone()));
                prop_assert_eq!(play_out(&mut battle, heroes, [&greedy; 2], &mut ScriptedDice::new((1..=6).cycle().take(4000)).unwrap()), Ok(()));
            }
            Err(error) => {
                let message = format!("{error:#}");
                prop_assert!(message.contains("line ") || message.contains("version"), "{}", message);
            }
        }
    }

    #[test]
    fn a_damaged_save(text in damaged(include_str!("samples/battle-v1.json"))) {
        if let Ok(save) = Save::parse(&text) {
            let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
            save.store(&file).unwrap();
            prop_assert_eq!(Save::load(&file).unwrap(), save);
        }
    }
}
