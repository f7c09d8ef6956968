//! Damaged files are refused with a line, or play to an end.

use jelly_cli::files::fight::Fighters;
use jelly_cli::files::level::Level;
use jelly_cli::files::{Source, plan};
use jelly_vs_tower::{Roll, ScriptedSource};
use kata_testing::{check_accepted, damaged};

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

/// Whether the game ends, if both files can be read.
fn play(level: &str, orders: &str) -> Option<bool> {
    let level = assert_placed(Level::read(&Source::new("level", level)))?;
    let file =
        assert_placed(plan::read(&Source::new("plan", orders), assert_placed(level.stage())?))?;
    let played = file.plan.start().finish(&mut ScriptedSource::new([Roll::Max]).unwrap());
    Some(played.game().ending().is_some())
}

#[test]
fn a_damaged_level_is_refused_with_a_line_or_plays_to_an_end() {
    check_accepted(&damaged(LEVEL), |level| play(level, PLAN), |has_ended| assert!(has_ended));
}

#[test]
fn a_damaged_plan_is_refused_with_a_line_or_plays_to_an_end() {
    check_accepted(&damaged(PLAN), |plan| play(LEVEL, plan), |has_ended| assert!(has_ended));
}

#[test]
fn a_damaged_fight_is_read_or_refused_with_a_line() {
    let read = |fight: &String| assert_placed(Fighters::read(&Source::new("fight", fight)));
    check_accepted(&damaged(FIGHT), read, drop);
}
