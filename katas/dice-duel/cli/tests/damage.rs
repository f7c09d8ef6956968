//! Damaged heroes and saves are refused with a reason, or play to an end.

use dice_duel::{Battle, Greedy, ScriptedDice, play_out};
use duel_cli::hero_file;
use duel_cli::save::Save;
use kata_testing::{check_accepted, damaged};
use proptest::prelude::*;

#[test]
fn a_damaged_hero_is_refused_with_a_line_or_plays_to_an_end() {
    let read = |text: &String| {
        let entry = hero_file::read("hero", text).inspect_err(|error| {
            let message = format!("{error:#}");
            assert!(message.contains("line ") || message.contains("version"), "{message}");
        });
        entry.ok()
    };
    check_accepted(&damaged(include_str!("samples/hero-v1.toml")), read, |entry| {
        let heroes = [&entry.hero; 2];
        let greedy = Greedy::new(heroes);
        let mut battle = Battle::between(heroes);
        let mut dice = ScriptedDice::new((1..=6).cycle().take(4000)).unwrap();
        assert_eq!(play_out(&mut battle, heroes, [&greedy; 2], &mut dice), Ok(()));
    });
}

#[test]
fn a_damaged_save_is_refused_or_can_be_saved_again() {
    // Few slips leave a legal battle, so the fighters' health is changed within its limits too.
    let real = include_str!("samples/battle-v1.json");
    let healths = (0..=60).prop_map(|health| real.replace("[31,", &format!("[{health},")));
    let saves = prop_oneof![9 => damaged(real), 1 => healths];
    check_accepted(
        &saves,
        |text| Save::parse(text).ok(),
        |save| {
            let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
            save.store(&file).unwrap();
            assert_eq!(Save::load(&file).unwrap(), save);
        },
    );
}
