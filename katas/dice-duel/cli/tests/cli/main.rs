//! The real program, run as its users run it.

mod extras;
mod formats;
mod heroes;
mod manual;
mod odds;
mod play;
mod solving;

use std::path::Path;
use std::process::Command;

use kata_testing::Run;

const MOTH: &str = include_str!("../samples/hero-v1.toml");

/// Runs a command line of plain words.
fn duel(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: &str) -> Run {
    within(Path::new("."), line, input)
}

fn within(folder: &Path, line: &str, input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duel"));
    command.args(line.split(' ')).current_dir(folder);
    command.env("DUEL_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("duel-cache"));
    Run::of(command, input)
}

#[test]
fn a_table_is_solved_again_only_for_a_hero_that_has_changed() {
    let home = tempfile::tempdir().unwrap();
    let hero = |id: &str, damage: u8| {
        let text = include_str!("../../heroes/anvil.toml").replacen("anvil", id, 1);
        let text = text.replace("damage = 4", &format!("damage = {damage}"));
        std::fs::write(home.path().join(format!("{id}.toml")), text).unwrap();
    };
    let table = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_duel"));
        command.args(["table", "a.toml", "b.toml", "--format=json"]).current_dir(home.path());
        command.env("DUEL_CACHE", "cache");
        let json = Run::of(command, "").json();
        let kept = std::fs::read_dir(home.path().join("cache")).unwrap();
        (json, kept.map(|entry| entry.unwrap().metadata().unwrap().modified().unwrap()).max())
    };
    hero("a", 4);
    hero("b", 4);
    let first = table();
    assert_eq!(table(), first);
    hero("b", 9);
    assert!(table().0["heroes"][1]["overall"].as_f64() > Some(0.6));
}
