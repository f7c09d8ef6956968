use std::fs;
use std::process::Command;

use kata_testing::Run;

use crate::{jelly, lane, piped};

#[test]
fn it_finds_a_plan_that_wins_each_built_in_level() {
    for name in ["meadow", "summit", "spiral"] {
        let plan = jelly(&format!("solve {name} --games 4000 --seed a -o -"));
        let other_dice = format!("balance {name} --plan - --games 100 --seed b --format json");
        assert!(piped(&other_dice, plan.text()).json()["wins"].as_u64() >= Some(95), "{name}");
    }
}

/// A blue-red tower of level 1 always hits for 2. With no gold for another, it hits 17 times.
fn exact(health: u32) -> String {
    format!(
        "road = [[0, 300], [700, 300]]\nslots = [[200, 240]]\nlives = 1\ngold = 50\n[[waves]]\ngap = 100\n\
         jellies = [{{ color = 'blue', health = {health}, speed = 10 }}, {{ color = 'red', health = {health}, speed = 10 }}]"
    )
}

#[test]
fn the_slack_is_how_much_more_health_the_jellies_could_have() {
    // 172% of 20 is 34.4, which rounds to 34.
    piped("solve - --games 400 --seed a", exact(20))
        .says("found a winning plan")
        .says("Slack: +72%");
    piped("solve - --games 400 --seed a", exact(2)).says("Slack: at least +900%");
}

#[test]
fn with_no_win_it_exits_1_says_what_is_missing_and_writes_no_plan() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_jelly"));
    command.args("solve - --games 400 --seed a -o plan.toml".split(' ')).current_dir(&folder);
    let run = Run::of(command, exact(40));
    assert!(run.code == 1 && run.out.contains("Slack: -"), "{run:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    let no_slots = piped("solve - --games 1", exact(1).replace("[[200, 240]]", "[]"));
    assert!(no_slots.code == 1 && no_slots.out.contains("Slack: none"), "{no_slots:?}");
    jelly("solve level-v1.toml -o level-v1.toml --force").refuses("the level itself");
}

#[test]
fn the_threads_change_no_result() {
    let on = |threads| {
        piped(&format!("solve - --games 400 --seed a --format json --threads {threads}"), lane())
            .out
    };
    assert!(on(1) == on(3) && on(1).contains("build = "));
}

#[test]
fn it_builds_a_destroyed_tower_again() {
    let level = "road = [[0, 300], [700, 300]]\nslots = [[200, 240]]\nlives = 3\ngold = 1000\ntower_health = 1
        [[waves]]\njellies = [{ color = 'blue', health = 5000, speed = 100, strike = 1 }]
        [[waves]]\ndelay = 50\njellies = [{ color = 'blue', count = 5, health = 2, speed = 10 }]";
    piped("solve - --games 400 --seed a", level).says("won 400 of 400 games");
}
