//! Damaged files are refused with a line, or play to an end.

use jelly_cli::files::fight::Fighters;
use jelly_cli::files::level::Level;
use jelly_cli::files::{Source, plan};
use jelly_vs_tower::{Roll, ScriptedSource};
use kata_testing::damaged;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const LEVEL: &str = include_str!("samples/level-v1.toml");
const PLAN: &str = include_str!("samples/plan-v1.toml");
const FIGHT: &str = include_str!("samples/fight-v1.toml");

fn assert_placed<T>(read: anyhow::Result<T>) -> Option<T> {
    read.inspect_err(|error| {
        let message = format!("{error:#}");
        assert!(
            ["line ", "version", "no waves"].iter().any(|word| message.contains(word)),
            "{message}"
        );
    })
    .ok()
}

fn play(level: &str, orders: &str) -> Option<()> {
    let level = assert_placed(Level::read(&Source::new("level", level)))?;
    let plan =
        assert_placed(plan::read(&Source::new("plan", orders), assert_placed(level.stage())?))?;
    let played = plan.start().finish(&mut ScriptedSource::new([Roll::Max]).unwrap());
    assert!(played.game().ending().is_some());
    Some(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_level(level in damaged(LEVEL)) {
        play(&level, PLAN);
    }

    #[test]
    fn a_damaged_plan(plan in damaged(PLAN)) {
        play(LEVEL, &plan);
    }

    #[test]
    fn a_damaged_fight(fight in damaged(FIGHT)) {
        assert_placed(Fighters::read(&Source::new("fight", &fight)));
    }
}
