//! Heroes with their own health, a full house or a poison, and the store of files.

use std::fs;

use dice_duel::{Battle, BattleId, BattleRepository, HeroId};
use duel_cli::file_store::FileStore;
use duel_cli::save::Player;
use serde_json::json;

use crate::{piped, within};

const ADDER: &str = include_str!("../samples/hero-adder.toml");

#[test]
fn the_sheet_the_json_and_the_odds_have_them() {
    piped("heroes -", ADDER)
        .says("Health: 12")
        .says("1 damage, poisons for 2 a turn, for 2 turns")
        .says("a full house");
    let hero = &piped("heroes - --format json", ADDER).json()["heroes"][0];
    assert_eq!(hero["health"], 12);
    assert_eq!(hero["abilities"][0]["tiers"][0]["poison"], json!({ "damage": 2, "turns": 2 }));
    piped("odds --hero - --format json", ADDER).says("5485535/15116544");
}

#[test]
fn each_bad_value_gets_its_cause_and_line() {
    let hero =
        ADDER.replace("= 12", "= 0").replace("turns = 2", "turn = 2").replace("true", "false");
    piped("heroes -", &hero)
        .refuses("line 3: health must be a whole number from 1 to 255, not 0")
        .refuses("line 10: turns is missing")
        .refuses("line 12: this needs exactly one requirement");
    piped("heroes -", &ADDER.replace("{ damage = 2, turns = 2 }", "2"))
        .refuses("line 10: poison must be");
}

#[test]
fn poison_is_shown_and_outlasts_a_save_and_a_changed_hero_changes_the_battle_to_fit() {
    let folder = tempfile::tempdir().unwrap();
    let play = |line: &str, moves: &str| {
        within(folder.path(), &format!("play {line}--save s --heroes adder.toml"), moves)
    };
    fs::write(folder.path().join("adder.toml"), ADDER).unwrap();
    play("adder adder --players human,human --seed a ", "roll\nbite\n")
        .says("11  human  poisoned for 2 a turn, for 2 turns");
    play("", "roll\npass\n")
        .says("adder 2 takes 2 damage from poison.")
        .says(" 9  human  poisoned");

    fs::write(folder.path().join("adder.toml"), ADDER.replace("= 12", "= 10")).unwrap();
    play("", "").notes("has changed to fit").says("10  human\n").says(" 9  human  poisoned");

    play("", &"roll\nbite\n".repeat(20)).says(" after ");
    let finished = fs::read(folder.path().join("s")).unwrap();
    fs::write(folder.path().join("adder.toml"), ADDER.replace("= 12", "= 1")).unwrap();
    play("", "").says(" after ");
    assert_eq!(fs::read(folder.path().join("s")).unwrap(), finished);
}

#[test]
fn the_solution_agrees_with_real_battles() {
    let solved = piped("solve - tempo --format json", ADDER).json()["score"].as_f64().unwrap();
    let played = piped("simulate - tempo --games 3000 --seed a --format json", ADDER).json();
    let [low, high] = [0, 1].map(|end| played["intervals"]["score"][end].as_f64().unwrap());
    assert!(0.0 < solved && (low..=high).contains(&solved), "{solved} in {played}");
}

#[test]
fn heroes_that_cannot_be_solved_are_named_and_can_still_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str, moves: &str| within(folder.path(), line, moves);
    let large = ADDER.replace("= 12", "= 200").replace("turns = 2", "turns = 20");
    fs::write(folder.path().join("a.toml"), large).unwrap();
    for command in ["solve", "simulate", "table", "play --save s"] {
        run(&format!("{command} a.toml anvil"), "").refuses("adder against anvil cannot be solved");
    }
    assert!(!folder.path().join("s").exists());
    run("play a.toml --players human,greedy", "roll\nhint\n")
        .says("there is no hint, because adder");
    run("simulate a.toml anvil --players greedy,greedy --games 5", "").says("5 battles");
}

#[test]
fn the_file_store_loads_what_another_saved_and_notices_a_change_behind_its_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("final.json");
    let open = || FileStore::new(&path, [Player::Human; 2], "a");
    let (mut mine, mut other, id) = (open(), open(), BattleId::new("final.json"));
    let battle =
        |hero| Battle::new([(); 2].map(|()| HeroId::new(hero).unwrap())).with_id(id.clone());
    assert_eq!(mine.load(&id).unwrap(), None);
    mine.save(&battle("anvil")).unwrap();
    assert_eq!(other.load(&id).unwrap(), Some(battle("anvil")));

    assert_eq!(other.load(&BattleId::default()).unwrap(), None);
    assert!(other.save(&battle("anvil").with_id(BattleId::default())).is_err());
    other.save(&battle("tempo")).unwrap();
    assert!(mine.load(&id).unwrap_err().to_string().starts_with("something else has changed"));
    fs::remove_file(&path).unwrap();
    assert_eq!(mine.load(&id).unwrap(), Some(battle("anvil")));
}
